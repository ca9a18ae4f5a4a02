// The outlines and labels that a viewer lays over its picture.
import { clamp, h } from "./dom.js";

const LABEL_GAP_PX = 3;
const LEADER_DEPTH_PX = 5;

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
        mark.label && h("span.leader"),
        mark.label && h("span.label", {}, mark.label),
        mark.editable && [0, 1, 2, 3].map((corner) => h("span.handle", { "data-corner": corner })),
      );
      placeBox(element, mark.box);
      return element;
    }),
  );
}

/** Put each label beside its box, with a line into it, and off the other boxes where it can be.
 * One that has no room waits for a closer view. */
export function spreadLabels(layer, marks, width, height) {
  const labels = [...layer.querySelectorAll(".label")].map((label) => [
    label,
    label.offsetWidth,
    label.offsetHeight,
  ]);
  const taken = [];
  const meets = (a) => (b) => a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;
  const middles = marks.map(({ box }) => ({ x: ((box[0] + box[2]) / 2) * width, y: ((box[1] + box[3]) / 2) * height, w: 0, h: 0 }));
  for (const [label, w, tall] of labels) {
    const [left, top, right, bottom] = marks[label.parentElement.dataset.index].box;
    const x = clamp(((left + right) / 2) * width - w / 2, 0, width - w);
    const step = tall + LABEL_GAP_PX;
    const [above, below] = [top * height - step, bottom * height + LABEL_GAP_PX];
    const column = (at) => [above, below, above - step, below + step].map((y) => ({ x: at, y, w, h: tall }));
    const aside = [x - w, x + w].flatMap((at) => column(clamp(at, 0, width - w)));
    const spots = [...column(x), ...aside, { x, y: top * height, w, h: tall }];
    const inside = spots.filter(({ y }) => y >= 0 && y + tall <= height);
    const free = (inside.length ? inside : spots.slice(-1)).filter((spot) => !taken.some(meets(spot)));
    const own = middles[label.parentElement.dataset.index];
    const halfway = (each) => ({ x: (each.x + w / 2 + own.x) / 2, y: (each.y + tall / 2 + own.y) / 2, w: 0, h: 0 });
    const reachable = free.filter((each) => !taken.some(meets(halfway(each))));
    const spot = reachable.find((each) => !middles.some(meets(each))) ?? reachable[0] ?? free[0];
    label.style.visibility = label.previousElementSibling.style.visibility = spot ? "" : "hidden";
    if (!spot) continue;
    taken.push(spot);
    label.style.translate = `${spot.x - left * width}px ${spot.y - top * height}px`;
    const middle = [spot.x + w / 2 - left * width, spot.y + tall / 2 - top * height];
    lead(label.previousElementSibling, middle, [(right - left) * width, (bottom - top) * height]);
  }
}

/** From a point to just inside a box of this size, whose corner is the origin. */
function lead(line, from, size) {
  const [across, down] = from.map((at, axis) => {
    const depth = Math.min(LEADER_DEPTH_PX, size[axis] / 3);
    return clamp(at, depth, size[axis] - depth) - at;
  });
  Object.assign(line.style, {
    translate: `${from[0]}px ${from[1]}px`,
    rotate: `${Math.atan2(down, across)}rad`,
    width: `${Math.hypot(across, down)}px`,
  });
}
