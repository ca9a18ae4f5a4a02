// Find it, choose its name, type its name: one question at a time, until no word is left waiting.
import { h } from "../../../ui/web/dom.js";
import { lookUp } from "./lookup.js";
import { action, answerForm, feedbackBox, isOn, pictureView, speak, taught, tell, thingAt } from "./parts.js";
import { KNOWN, MISSED, NEARLY, UNASKED } from "./progress.js";

const MOST_RIVALS = 3;

/** `ask(question)` puts one question on the screen, and calls `question.settle` with how it went. */
function quiz(page, activity, ask) {
  const { data, progress, t } = page;
  const [index] = progress.waiting(activity);
  if (index === undefined) return page.go("menu");
  const word = data.words[index];
  const feedback = feedbackBox();
  const next = action(t("next"), () => quiz(page, activity, ask), "primary.large");
  const giveUp = action(t("give_up"), () => question.settle(MISSED), "quiet");
  const question = {
    word,
    index,
    feedback,
    again: progress.mark(activity, index) !== UNASKED && h("p.eyebrow", {}, t("again")),
    footer: [feedback, giveUp, next],
    settle(outcome, why) {
      question.settled = giveUp.hidden = true;
      progress.record(activity, index, outcome);
      page.count();
      const verdict = why ?? t(outcome === KNOWN ? "right" : "wrong");
      tell(feedback, outcome, h("span", {}, verdict), taught(page, word.label));
      speak(page, word);
      question.reveal?.();
      next.hidden = false;
      next.focus();
    },
  };
  next.hidden = true;
  ask(question);
}

export function find(page) {
  const { data, t } = page;
  let current;
  const view = pictureView(page, (place) => {
    if (current.settled) return;
    current.box = current.word.boxes.find((box) => isOn(place, box));
    const other = !current.box && thingAt(page, current.word.picture, place);
    if (other) current.settle(MISSED, t("that_was", { word: data.words[other.index].label }));
    else if (current.box) current.settle(KNOWN);
    else current.settle(MISSED, t("not_there"));
  });
  quiz(page, "find", (question) => {
    const { word } = question;
    current = question;
    question.reveal = () => {
      view.viewer.setMarks([{ box: question.box ?? word.boxes[0], label: word.label, look: "selected" }]);
      if (!question.box) view.viewer.focusOn(word.boxes[0]);
    };
    view.viewer.frame.dataset.first = "";
    view.viewer.frame.setAttribute("aria-describedby", "question");
    const prompt = h(
      "h2",
      { id: "question" },
      h("span.muted", {}, t("find_this")),
      " ",
      taught(page, word.label),
    );
    page.show(view.element, h(".panel", {}, question.again, prompt, question.footer));
    if (!question.again) tell(question.feedback, "hint", t("find_hint"));
    view.show(word.picture);
    view.viewer.setMarks([]);
    view.viewer.reset();
  });
}

export function choose(page) {
  const { data, progress } = page;
  quiz(page, "choose", (question) => {
    const { word, index } = question;
    const salt = index + (question.again ? data.words.length : 0);
    const offered = progress.shuffled(
      [index, ...progress.shuffled(word.rivals, salt).slice(0, MOST_RIVALS)],
      salt + 1,
    );
    const buttons = offered.map((choice) =>
      action(taught(page, data.words[choice].label), ({ currentTarget }) => {
        currentTarget.dataset.look = MISSED;
        question.settle(choice === index ? KNOWN : MISSED);
      }),
    );
    question.reveal = () => {
      for (const button of buttons) button.disabled = true;
      buttons[offered.indexOf(index)].dataset.look = KNOWN;
    };
    const prompt = h("h2", { tabindex: -1, "data-first": true }, page.t("which_word"));
    page.show(
      clueOf(page, word),
      h(".panel", {}, question.again, prompt, h(".choices", {}, buttons), question.footer),
    );
  });
}

export function type(page) {
  const { data, t } = page;
  quiz(page, "type", (question) => {
    const { word } = question;
    const form = answerForm(page, t(word.needsArticle ? "type_with_article" : "type_this"), (typed) => {
      if (question.settled) return;
      const verdict = lookUp(data, word, typed)?.verdict ?? "wrong";
      if (verdict === "right") question.settle(KNOWN);
      else if (verdict === "wrong") question.settle(MISSED);
      else if (verdict === "inexact")
        tell(question.feedback, NEARLY, t("inexact", { word: typed, letter: word.initial }));
      else question.settle(NEARLY, t(`fault_${verdict}`));
    });
    question.reveal = () => {
      for (const control of form.element.elements) control.disabled = true;
    };
    page.show(clueOf(page, word), h(".panel", {}, question.again, form.element, question.footer));
  });
}

function clueOf(page, word) {
  return h(
    "figure.clue",
    {},
    word.closeup && h("img", { src: word.closeup, alt: page.t("close_up") }),
    word.clue && h("figcaption", {}, word.clue),
  );
}
