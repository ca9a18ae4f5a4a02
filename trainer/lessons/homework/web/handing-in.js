// The last screen: how it went, and the code for the teacher.
import { h } from "../../../ui/web/dom.js";
import { action, feedbackBox, taught, tell } from "./parts.js";
import { KNOWN, MISSED, NEARLY } from "./progress.js";

export function handIn(page) {
  const { data, progress, t } = page;
  const { outcomes, code, score } = progress;
  const { name } = progress.state;
  const wordsThatAre = (...kinds) => data.words.filter((_, index) => kinds.includes(outcomes[index]));
  const toLearn = wordsThatAre(NEARLY, MISSED);
  const message = `${name}: ${code}`;
  const box = h("textarea", { id: "code", readonly: true, rows: 3, onfocus: () => box.select() }, message);
  const feedback = feedbackBox();

  async function copy() {
    box.select();
    try {
      await navigator.clipboard.writeText(message);
      tell(feedback, KNOWN, t("copied"));
    } catch {
      tell(feedback, NEARLY, t("copy_yourself"));
    }
  }

  function saveFile() {
    const names = { [KNOWN]: "outcome_known", [NEARLY]: "outcome_nearly", [MISSED]: "outcome_missed" };
    const lines = data.words.map(
      ({ label }, index) => `${label}: ${t(names[outcomes[index]] ?? "outcome_unasked")}`,
    );
    const text = [data.title, message, "", ...lines, ""].join("\n");
    const href = URL.createObjectURL(new Blob([text], { type: "text/plain;charset=utf-8" }));
    h("a", { href, download: `${name} - ${data.title.slice(0, 60)}.txt` }).click();
  }

  const left = data.activities.filter((activity) => !progress.isDone(activity)).length;
  page.show(
    h(
      ".panel.alone",
      {},
      score !== null && !left && h("h2.score", {}, t("score", { score })),
      score !== null &&
        h("p", {}, t("known_words", { n: wordsThatAre(KNOWN).length, all: data.words.length })),
      left > 0 && h("p", {}, t("unfinished", { n: left })),
      h("label", { for: "code" }, t(progress.keeper.onPlatform ? "code_if_asked" : "send_code")),
      box,
      h(".line", {}, action(t("copy"), copy, "primary.large"), action(t("save_file"), saveFile, "large")),
      feedback,
      toLearn.length > 0 && [
        h("h2", {}, t("to_learn")),
        h(
          "ul.chips",
          {},
          toLearn.map((word) => h("li", {}, taught(page, word.label))),
        ),
      ],
      h("p.muted", {}, t(progress.keeper.onPlatform ? "not_a_test_on_platform" : "not_a_test")),
    ),
  );
}
