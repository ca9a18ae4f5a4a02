// Explore: tap a thing, or its word, to see and hear it.
import { fill, h, icon } from "../../../ui/web/dom.js";
import { action, feedbackBox, pictureView, speak, taught, tell, thingAt } from "./parts.js";
import { KNOWN, UNASKED } from "./progress.js";

export function explore(page) {
  const { data, progress, t } = page;
  const card = feedbackBox();
  const chips = h(".chips");
  const done = action(t("continue"), () => page.go("menu"), "primary.large");
  let picture = data.words.find((word) => word.boxes.length)?.picture;
  const view = picture === undefined ? null : pictureView(page, pointed);

  function pointed(place) {
    const thing = thingAt(page, picture, place);
    if (thing) open(thing.index, thing.box);
  }

  function open(index, box) {
    const word = data.words[index];
    progress.record("explore", index, KNOWN);
    const heard = speak(page, word);
    tell(
      card,
      "card",
      word.closeup && h("img", { src: word.closeup, alt: "" }),
      h(
        "span",
        {},
        taught(page, word.label),
        h("span", {}, word.clue),
        !heard && h("small", {}, t("no_voice")),
      ),
    );
    picture = word.picture ?? picture;
    draw(index, box ?? word.boxes[0]);
    if (!box && word.boxes.length) view.viewer.focusOn(word.boxes[0]);
  }

  function draw(chosen, box) {
    const isNew = (index) => progress.mark("explore", index) === UNASKED;
    const chip = (word, index) =>
      h(
        "button",
        {
          type: "button",
          onclick: () => open(index),
          "data-focus": `word-${index}`,
          "aria-pressed": String(index === chosen),
        },
        !isNew(index) && icon("check"),
        taught(page, word.label),
      );
    fill(chips, data.words.map(chip));
    done.hidden = !progress.isDone("explore");
    page.count();
    view?.show(picture);
    const unseen = data.words.filter((word, index) => word.picture === picture && isNew(index));
    const marks = unseen.map((word) => ({ box: word.boxes[0], look: "missed" }));
    view?.viewer.setMarks(box ? [...marks, { box, look: "selected" }] : marks);
  }

  tell(card, "card", t("explore_hint"));
  page.show(view?.element, h(".panel", {}, card, done, chips));
  draw();
}
