// The timed hunt. The AI's lists come written and judged; here they are only compared with the pupil's.
import { Clock } from "../../../ui/web/clock.js";
import { fill, h } from "../../../ui/web/dom.js";
import { lookUp } from "./lookup.js";
import { action, answerForm, feedbackBox, pictureView, taught, tell } from "./parts.js";
import { KNOWN, MISSED, NEARLY, UNASKED } from "./progress.js";

// With the words' marks, these have to fit in what a platform keeps.
const MOST_REFUSED = 6;
const LONGEST_REFUSED = 20;

export function hunt(page) {
  const { data, progress } = page;
  const state = progress.state.hunt;
  const round = data.hunts[state.round];
  const view = pictureView(page);
  view.show(round.picture);

  (state.end < 0 ? huntResults : state.end ? hunting : huntRules)(page, round, view);
}

function wanted({ t }, round) {
  return round.letters ? t("hunt_letters", { letters: round.letters }) : t("hunt_any");
}

/** The round's `[word, box]` pairs that the pupil has found, or with `found` false the others. */
function huntWords({ progress }, round, found = true) {
  return round.words.filter((_, at) => (progress.state.hunt.found[at] === KNOWN) === found);
}

function huntRules(page, round, view) {
  const { data, progress, t } = page;
  const start = () => {
    const [end, found] = [Date.now() + round.seconds * 1000, UNASKED.repeat(round.words.length)];
    Object.assign(progress.state.hunt, { end, found, refused: [] });
    page.go("hunt");
  };
  const turn = t("turn_of", { turn: progress.state.hunt.round + 1, turns: data.hunts.length });
  page.show(
    view.element,
    h(
      ".panel",
      {},
      data.hunts.length > 1 && h("p.eyebrow", {}, turn),
      h("p", {}, t("hunt_rules", { seconds: round.seconds, ...data.points })),
      action(t("start_clock"), start, "primary.large"),
    ),
  );
}

function hunting(page, round, view) {
  const { data, progress, t } = page;
  const state = progress.state.hunt;
  const feedback = feedbackBox();
  const list = h("ul.chips", { "aria-label": t("your_words") });
  const form = answerForm(page, wanted(page, round), write);

  function write(typed) {
    const matches = round.words
      .map(([word], at) => ({ word, at, ...lookUp(data, data.words[word], typed) }))
      .filter(({ verdict }) => verdict && verdict !== "wrong" && verdict !== "inexact")
      .sort((one, other) => one.rank - other.rank);
    const right = matches.filter(({ verdict }) => verdict === "right");
    // Of two listed synonyms, the one that was typed is found, and typing it again does not find the other.
    const named = right.filter(({ own }) => own);
    const fresh = (named.length ? named : right.slice(0, 1)).find(({ at }) => state.found[at] === UNASKED);
    // A near miss stays in the box, to be put right.
    if (matches.length && !right.length) return tell(feedback, NEARLY, t(`fault_${matches[0].verdict}`));
    form.input.value = "";
    if (fresh) {
      state.found = state.found.slice(0, fresh.at) + KNOWN + state.found.slice(fresh.at + 1);
      progress.record("hunt", fresh.word, KNOWN);
      tell(feedback, KNOWN, taught(page, data.words[fresh.word].label));
    } else if (right.length) tell(feedback, NEARLY, t("hunt_repeat"));
    else {
      state.refused = [...state.refused, typed.slice(0, LONGEST_REFUSED)].slice(-MOST_REFUSED);
      progress.save();
      tell(feedback, MISSED, t("hunt_refused", { word: typed }));
    }
    draw();
  }

  function draw() {
    const found = huntWords(page, round);
    fill(
      list,
      found.map(([word]) => h("li", {}, taught(page, data.words[word].label))),
    );
    view.viewer.setMarks(found.map(([, box]) => ({ box })));
    page.count();
  }

  function stop() {
    if (form.input.value.trim()) write(form.input.value.trim());
    for (const [word] of huntWords(page, round, false))
      if (data.words[word].picture === round.picture) progress.record("hunt", word, MISSED);
    state.end = -1;
    page.go("hunt");
  }

  const clock = new Clock(stop);
  page.onLeave(() => clock.destroy());
  // A phone's keyboard hides all that is under the box.
  view.viewer.tools.prepend(clock.element);
  const done = action(t("hunt_stop"), stop, "large");
  page.show(view.element, h(".panel", {}, feedback, form.element, list, done));
  draw();
  clock.set(
    { remaining: (state.end - Date.now()) / 1000, seconds: round.seconds, deadline: state.end },
    data.texts,
  );
}

function huntResults(page, round, view) {
  const { data, progress, t } = page;
  const state = progress.state.hunt;
  const found = huntWords(page, round).map(([word]) => word);
  const theirs = round.lists[progress.state.seed % round.lists.length];
  const worth = (shared) => (shared ? data.points.shared : data.points.alone);
  const own = [
    ...found.map((word) => [
      data.words[word].label,
      worth(theirs.some((entry) => entry.accepted && entry.word === word)),
    ]),
    ...state.refused.map((typed) => [typed, 0]),
  ];
  const ai = theirs.map(({ word, accepted }) => [
    data.words[word].label,
    accepted ? worth(found.includes(word)) : 0,
  ]);
  const total = (entries) => entries.reduce((sum, [, points]) => sum + points, 0);
  const column = (name, entries) =>
    h(
      "section",
      {},
      h("h3", {}, name, " ", h("span.total", {}, t("points", { n: total(entries) }))),
      h(
        "ul",
        {},
        entries.map(([text, points]) => h("li", {}, taught(page, text), h("span", {}, points))),
      ),
    );
  const lead = Math.sign(total(own) - total(ai));
  const missed = huntWords(page, round, false);
  const last = state.round + 1 === data.hunts.length;
  const next = () => {
    if (!last) Object.assign(state, { round: state.round + 1, end: 0 });
    page.go(last ? "menu" : "hunt");
  };
  const chip = ([word, box]) =>
    action(taught(page, data.words[word].label), () => {
      view.viewer.setMarks([{ box, label: data.words[word].label, look: "selected" }]);
      view.viewer.focusOn(box);
      view.element.scrollIntoView({ block: "nearest" });
    });
  page.show(
    view.element,
    h(
      ".panel",
      {},
      h("h2", { tabindex: -1, "data-first": true }, t(["hunt_lost", "hunt_tied", "hunt_won"][lead + 1])),
      h(".lists", {}, column(progress.state.name, own), column(t("ai"), ai)),
      missed.length > 0 && [h("h3", {}, t("hunt_missed")), h(".chips", {}, missed.map(chip))],
      action(t("continue"), next, "primary.large"),
    ),
  );
}
