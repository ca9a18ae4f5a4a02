// Pieces that several activities use. Each takes the `page` of homework.js.
import { h, icon } from "../../../ui/web/dom.js";
import { Viewer } from "../../../ui/web/viewer.js";

const SPEECH_RATE = 0.85;
// A finger is not exact: this near to a box is on it.
const FINGER_PX = 10;

export function action(label, onclick, look = "") {
  return h(`button.${look}`, { type: "button", onclick }, label);
}

export function taught(page, text) {
  return h("b", { lang: page.data.taught, dir: "auto" }, text);
}

/** Says why an answer was right or not. Screen readers read it out. */
export function feedbackBox() {
  return h(".feedback", { role: "status" });
}

export function tell(box, look, ...children) {
  box.dataset.look = look;
  box.replaceChildren(h("p", {}, children));
}

/** Only a voice of this device is used: the others would ask the network. */
export function speak(page, word) {
  const language = page.data.taught.toLowerCase().split("-")[0];
  const voices = window.speechSynthesis?.getVoices() ?? [];
  const fit = voices.filter(
    ({ lang, localService }) => localService && lang.toLowerCase().split(/[-_]/)[0] === language,
  );
  const voice = fit.find((one) => one.default) ?? fit[0];
  if (!voice) return false;
  const utterance = new SpeechSynthesisUtterance(word.label);
  Object.assign(utterance, { voice, lang: voice.lang, rate: SPEECH_RATE });
  speechSynthesis.cancel();
  speechSynthesis.speak(utterance);
  return true;
}

/** A picture to zoom. With `onPoint`, a tap or the keyboard's crosshair points at a place on it. */
export function pictureView(page, onPoint) {
  const viewer = new Viewer((type, place) => {
    const { width, height } = viewer.sheet.getBoundingClientRect();
    if (type === "point") onPoint({ ...place, dx: FINGER_PX / width, dy: FINGER_PX / height });
  });
  page.onLeave(() => viewer.destroy());
  if (onPoint) {
    viewer.setMode("point");
    // This comes after a tap has been answered, and would take the focus back from Next.
    viewer.frame.addEventListener("mousedown", (event) => event.preventDefault());
  }
  const texts = { ...page.data.texts, ...(onPoint && { viewer_keys: page.t("pointing_keys") }) };
  return {
    viewer,
    element: h(".picture", {}, viewer.element, viewer.tools),
    show: (index) => viewer.show(page.data.pictures[index], texts),
  };
}

export function isOn({ x, y, dx = 0, dy = 0 }, [left, top, right, bottom]) {
  return x >= left - dx && x <= right + dx && y >= top - dy && y <= bottom + dy;
}

/** The lesson's thing at this place, as `{index, box}`: the smallest, and a cat before "animal". */
export function thingAt(page, picture, place) {
  const area = ({ box: [left, top, right, bottom] }) => (right - left) * (bottom - top);
  const things = page.data.words
    .flatMap(({ picture: at, boxes }, index) =>
      at === picture ? boxes.map((box) => ({ index, box, count: boxes.length })) : [],
    )
    .sort((one, other) => area(one) - area(other) || one.count - other.count);
  const { x, y } = place;
  return things.find(({ box }) => isOn({ x, y }, box)) ?? things.find(({ box }) => isOn(place, box));
}

/** A box to type a word in, with keys for the letters that a keyboard may lack. */
export function answerForm(page, label, onAnswer) {
  const input = h("input", {
    id: "answer",
    lang: page.data.taught,
    maxlength: 100,
    autocomplete: "off",
    autocapitalize: "off",
    autocorrect: "off",
    spellcheck: "false",
    "data-first": true,
  });
  const letterKey = (letter) =>
    action(letter, () => {
      input.setRangeText(letter, input.selectionStart, input.selectionEnd, "end");
      input.focus();
    });
  const onsubmit = (event) => {
    event.preventDefault();
    if (input.value.trim()) onAnswer(input.value.trim());
  };
  const element = h(
    "form.answer",
    { onsubmit },
    h("label", { for: "answer" }, label),
    h(".line", {}, input, h("button.primary", { "aria-label": page.t("check") }, icon("check"))),
    page.data.keys.length > 0 && h(".keys", {}, page.data.keys.map(letterKey)),
  );
  return { element, input };
}
