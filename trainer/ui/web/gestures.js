// Turns wheel, mouse and fingers into a viewer's moves.
import { clamp } from "./dom.js";
import { placeBox } from "./marks.js";

const TAP_PX = 6;
const SMALLEST_BOX = 0.004;

export class Gestures {
  #pointers = new Map();
  #drag = null;

  constructor(viewer) {
    this.viewer = viewer;
    const { frame } = viewer;
    frame.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    frame.addEventListener("pointerdown", (event) => this.#down(event));
    frame.addEventListener("pointermove", (event) => this.#move(event));
    frame.addEventListener("pointerup", (event) => this.#up(event));
    frame.addEventListener("pointercancel", (event) => this.#release(event));
    frame.addEventListener(
      "dblclick",
      (event) => viewer.mode === "pan" && viewer.zoomBy(2, viewer.placeAt(event)),
    );
  }

  static boxBetween([x1, y1], [x2, y2]) {
    const box = [Math.min(x1, x2), Math.min(y1, y2), Math.max(x1, x2), Math.max(y1, y2)];
    return box.map((side) => clamp(side, 0, 1));
  }

  finishBox(box) {
    this.viewer.showDraft(null);
    if (hasArea(box)) this.viewer.onEvent("draw", { box });
  }

  #wheel(event) {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode ? 30 : 1);
    const speed = event.ctrlKey ? 0.01 : 0.002; // a touchpad's pinch comes as small steps with Ctrl
    this.viewer.zoomBy(Math.exp(-clamp(pixels * speed, -0.6, 0.6)), this.viewer.placeAt(event));
  }

  #down(event) {
    if (event.button > 1) return;
    this.viewer.frame.setPointerCapture(event.pointerId);
    this.#pointers.set(event.pointerId, event);
    if (this.#pointers.size > 1) return this.#abandon();
    const element = event.target.closest(".mark[data-index]");
    const mark = element && this.viewer.marks[element.dataset.index];
    const job =
      event.button === 1 ? "pan" : mark?.editable ? "edit" : this.viewer.mode === "draw" ? "draw" : "pan";
    const from = this.viewer.placeAt(event);
    this.#drag = {
      job,
      start: event,
      from,
      element,
      mark,
      corner: event.target.dataset.corner,
      moved: false,
    };
  }

  #move(event) {
    const before = this.#pointers.get(event.pointerId);
    if (!before) return;
    const other = [...this.#pointers.values()].find(({ pointerId }) => pointerId !== event.pointerId);
    this.#pointers.set(event.pointerId, event);
    const [dx, dy] = [before.clientX - event.clientX, before.clientY - event.clientY];
    if (other) {
      const middle = {
        clientX: (event.clientX + other.clientX) / 2,
        clientY: (event.clientY + other.clientY) / 2,
      };
      this.viewer.panBy(dx / 2, dy / 2);
      this.viewer.zoomBy(
        distance(event, other) / (distance(before, other) || 1),
        this.viewer.placeAt(middle),
      );
      return;
    }
    const drag = this.#drag;
    if (drag) drag.moved ||= distance(event, drag.start) > TAP_PX;
    if (!drag || drag.job === "pan") this.viewer.panBy(dx, dy);
    else if (drag.job === "draw")
      this.viewer.showDraft(Gestures.boxBetween(drag.from, this.viewer.placeAt(event)));
    else if (drag.moved) placeBox(drag.element, editedBox(drag, this.viewer.placeAt(event)));
  }

  #up(event) {
    const drag = this.#drag;
    const { viewer } = this;
    const [x, y] = viewer.placeAt(event);
    this.#release(event);
    if (!drag) return;
    if (drag.moved && drag.job === "draw") this.finishBox(Gestures.boxBetween(drag.from, [x, y]));
    else if (drag.moved && drag.job === "edit") {
      const box = editedBox(drag, [x, y]);
      if (!hasArea(box)) return;
      placeBox(drag.element, box);
      viewer.onEvent("move", { id: drag.mark.id, box });
    } else if (drag.moved) return;
    else if (viewer.mode === "point" && x >= 0 && x <= 1 && y >= 0 && y <= 1)
      viewer.onEvent("point", { x, y });
    else if (drag.mark?.id != null) viewer.onEvent("mark", { id: drag.mark.id });
  }

  #release(event) {
    this.#pointers.delete(event.pointerId);
    this.#abandon();
  }

  #abandon() {
    if (this.#drag?.job === "edit") placeBox(this.#drag.element, this.#drag.mark.box);
    this.viewer.showDraft(null);
    this.#drag = null;
  }
}

function distance(a, b) {
  return Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
}

function hasArea([left, top, right, bottom]) {
  return right - left >= SMALLEST_BOX && bottom - top >= SMALLEST_BOX;
}

/** A dragged corner resizes the box against the opposite one; anywhere else moves it. */
function editedBox({ mark, corner, from }, [x, y]) {
  const [left, top, right, bottom] = mark.box;
  if (corner !== undefined)
    return Gestures.boxBetween([corner % 2 ? left : right, corner > 1 ? top : bottom], [x, y]);
  const dx = clamp(x - from[0], -left, 1 - right);
  const dy = clamp(y - from[1], -top, 1 - bottom);
  return Gestures.boxBetween([left + dx, top + dy], [right + dx, bottom + dy]);
}
