// The outlines and labels that a viewer lays over its picture.
import { clamp, h } from "./dom.js";

const LABEL_GAP_PX = 3;

export function placeBox(element, [left, top, right, bottom]) {
  const percent = (fraction) => `${fraction * 100}%`;
  Object.assign(element.style, {
    left: percent(left),
    top: percent(top),
    width: percent(right - left),
    height: percent(bottom - top),
  });
}

/** A mark is {box, label, look, id, editable}. */
export function drawMarks(layer, marks) {
  layer.replaceChildren(
    ...marks.map((mark, index) => {
      const element = h(
        `.mark.${mark.look ?? "found"}`,
        { "data-index": index, "data-editable": Boolean(mark.editable), "data-clickable": mark.id != null },
        mark.label && h("span.label", {}, mark.label),
        mark.editable && [0, 1, 2, 3].map((corner) => h("span.handle", { "data-corner": corner })),
      );
      placeBox(element, mark.box);
      return element;
    }),
  );
}

/** Put each label beside its box, inside the picture, and clear of the labels before it where it can be. */
export function spreadLabels(layer, marks, width, height) {
  const labels = [...layer.querySelectorAll(".label")].map((label) => [
    label,
    label.offsetWidth,
    label.offsetHeight,
  ]);
  const taken = [];
  const free = (a) =>
    !taken.some((b) => a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h);
  for (const [label, w, tall] of labels) {
    const [left, top, right, bottom] = marks[label.parentElement.dataset.index].box;
    const x = clamp(((left + right) / 2) * width - w / 2, 0, width - w);
    const step = tall + LABEL_GAP_PX;
    const [above, below] = [top * height - step, bottom * height + LABEL_GAP_PX];
    const spots = [above, below, above - step, below + step, top * height].map((y) => ({ x, y, w, h: tall }));
    const inside = spots.filter(({ y }) => y >= 0 && y + tall <= height);
    const spot = inside.find(free) ?? inside[0] ?? spots.at(-1);
    taken.push(spot);
    label.style.translate = `${spot.x - left * width}px ${spot.y - top * height}px`;
  }
}
