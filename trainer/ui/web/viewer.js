// A picture at full resolution, to zoom, pan, point at and draw on. Places are fractions of the picture.
import { clamp, h, icon } from "./dom.js";
import { Gestures } from "./gestures.js";
import { drawMarks, placeBox, spreadLabels } from "./marks.js";

const ZOOM_STEP = 1.4;
const KEY_STEP_PX = 70;
const AIM_STEP_PX = 14;
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const ZOOM_KEYS = {
  "+": ZOOM_STEP,
  "=": ZOOM_STEP,
  PageUp: ZOOM_STEP,
  "-": 1 / ZOOM_STEP,
  PageDown: 1 / ZOOM_STEP,
};

export class Viewer {
  #view = { zoom: 1, x: 0.5, y: 0.5 }; // x and y: the place at the centre of the frame
  #aim = null; // the keyboard's crosshair
  #corner = null; // where a box begun from the keyboard starts

  /** `onEvent(type, fields)` gets point {x, y}, draw {box}, mark {id} and move {id, box}. */
  constructor(onEvent = () => {}) {
    this.onEvent = onEvent;
    this.mode = "pan";
    this.marks = [];
    this.image = h("img", { draggable: "false", onload: () => this.#loaded() });
    this.layer = h(".marks");
    this.draft = h(".mark.selected", { hidden: true });
    this.crosshair = h(".crosshair", { hidden: true });
    this.sheet = h(".sheet", {}, this.image, this.layer, this.draft, this.crosshair);
    this.frame = h(".frame", { tabindex: 0, role: "application" }, this.sheet);
    this.buttons = {
      zoom_in: h("button", { type: "button", onclick: () => this.zoomBy(ZOOM_STEP) }, icon("plus")),
      zoom_out: h("button", { type: "button", onclick: () => this.zoomBy(1 / ZOOM_STEP) }, icon("minus")),
      zoom_fit: h("button", { type: "button", onclick: () => this.reset() }, icon("fit")),
    };
    this.tools = h(".tools", {}, Object.values(this.buttons)); // may be moved off the picture
    this.element = h(".viewer", {}, this.frame, this.tools);
    this.frame.addEventListener("keydown", (event) => this.handleKey(event));
    this.gestures = new Gestures(this);
    this.resizing = new ResizeObserver(() => this.#draw());
    this.resizing.observe(this.frame);
  }

  /** `picture` is {url, title}; `texts` are the common texts. */
  show(picture, texts) {
    for (const [name, button] of Object.entries(this.buttons)) button.title = button.ariaLabel = texts[name];
    this.frame.ariaLabel = texts.viewer_keys;
    this.image.alt = picture.title;
    const failed = this.image.complete && !this.image.naturalWidth;
    if (this.url === picture.url && !failed) return;
    this.sheet.classList.remove("ready");
    this.image.src = this.url = picture.url;
  }

  setMarks(marks) {
    const signature = JSON.stringify(marks);
    if (signature === this.signature) return;
    this.signature = signature;
    this.marks = marks;
    drawMarks(this.layer, marks);
    this.#draw();
  }

  setMode(mode) {
    if (mode === this.mode) return;
    this.mode = this.frame.dataset.mode = mode;
    this.#aim = this.#corner = null;
    this.showDraft(null);
    this.#draw();
  }

  reset() {
    this.#moveTo({ zoom: 1, x: 0.5, y: 0.5 }, true);
  }

  /** Bring a box to the middle, with some of its surroundings. */
  focusOn([left, top, right, bottom]) {
    const zoom = clamp(0.3 / Math.max(right - left, bottom - top, 0.01), 1, 2.5);
    this.#moveTo({ zoom, x: (left + right) / 2, y: (top + bottom) / 2 }, true);
  }

  /** Zoom, keeping `place` (by default the centre) where it is on the screen. */
  zoomBy(factor, place) {
    const { zoom, x, y } = this.#view;
    const next = clamp(zoom * factor, 1, this.#maxZoom());
    const [atX, atY] = place ?? [x, y];
    const kept = zoom / next;
    this.#moveTo({ zoom: next, x: atX + (x - atX) * kept, y: atY + (y - atY) * kept }, !place);
  }

  panBy(dx, dy) {
    const { width, height } = this.#size();
    this.#moveTo({ ...this.#view, x: this.#view.x + dx / width, y: this.#view.y + dy / height });
  }

  /** The place under a pointer; outside 0 to 1 when it is beside the picture. */
  placeAt({ clientX, clientY }) {
    const { left, top, width, height } = this.sheet.getBoundingClientRect();
    return [(clientX - left) / width, (clientY - top) / height];
  }

  showDraft(box) {
    this.draft.hidden = !box;
    if (box) placeBox(this.draft, box);
  }

  handleKey(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const arrow = ARROWS[event.key];
    if (arrow && this.mode !== "pan") this.#moveAim(arrow, event.shiftKey ? 5 : 1);
    else if (arrow) this.panBy(arrow[0] * KEY_STEP_PX, arrow[1] * KEY_STEP_PX);
    else if (event.key in ZOOM_KEYS) this.zoomBy(ZOOM_KEYS[event.key], this.#aim ?? undefined);
    else if (event.key === "0") this.reset();
    else if ((event.key === "Enter" || event.key === " ") && this.mode !== "pan") this.#chooseAim();
    else return;
    event.preventDefault();
  }

  /** Put the crosshair in the middle and take the keyboard. */
  startAiming() {
    this.#aim = [this.#view.x, this.#view.y];
    this.frame.focus({ preventScroll: true });
    this.#draw();
  }

  destroy() {
    this.resizing.disconnect();
  }

  #moveAim([dx, dy], steps) {
    const { width, height } = this.#size();
    const [x, y] = this.#aim ?? [this.#view.x, this.#view.y];
    const distance = steps * AIM_STEP_PX;
    this.#aim = [clamp(x + (dx * distance) / width, 0, 1), clamp(y + (dy * distance) / height, 0, 1)];
    if (this.#corner) this.showDraft(Gestures.boxBetween(this.#corner, this.#aim));
    this.#moveTo({ ...this.#view, x: this.#aim[0], y: this.#aim[1] });
  }

  #chooseAim() {
    if (!this.#aim) return this.startAiming();
    if (this.mode === "point") return this.onEvent("point", { x: this.#aim[0], y: this.#aim[1] });
    if (this.#corner) this.gestures.finishBox(Gestures.boxBetween(this.#corner, this.#aim));
    this.#corner = this.#corner ? null : this.#aim;
  }

  #loaded() {
    const { naturalWidth, naturalHeight } = this.image;
    this.element.style.setProperty("--ratio", naturalWidth / naturalHeight);
    if (this.loadedUrl && this.loadedUrl !== this.url) this.#view = { zoom: 1, x: 0.5, y: 0.5 };
    this.loadedUrl = this.url;
    this.#moveTo(this.#view);
    this.sheet.classList.add("ready");
  }

  #fitScale() {
    const { naturalWidth, naturalHeight } = this.image;
    const across = this.frame.clientWidth / naturalWidth;
    if (getComputedStyle(this.frame).getPropertyValue("--fit") === "width") return across;
    return Math.min(across, this.frame.clientHeight / naturalHeight);
  }

  #maxZoom() {
    return Math.max(4, 2 / this.#fitScale() || 0);
  }

  #size() {
    const scale = this.#fitScale() * this.#view.zoom;
    return { width: this.image.naturalWidth * scale, height: this.image.naturalHeight * scale };
  }

  #moveTo(view, glide = false) {
    if (Object.values(view).every(Number.isFinite)) this.#view = view;
    this.sheet.classList.toggle("gliding", glide);
    this.#draw();
  }

  #draw() {
    const { clientWidth, clientHeight } = this.frame;
    if (!this.image.naturalWidth || !clientWidth || !clientHeight) return;
    const { width, height } = this.#size();
    const within = (centre, seen) => (seen >= 1 ? 0.5 : clamp(centre, seen / 2, 1 - seen / 2));
    const view = this.#view;
    view.x = within(view.x, clientWidth / width);
    view.y = within(view.y, clientHeight / height);
    Object.assign(this.sheet.style, {
      width: `${width}px`,
      height: `${height}px`,
      left: `${clientWidth / 2 - view.x * width}px`,
      top: `${clientHeight / 2 - view.y * height}px`,
    });
    this.frame.dataset.zoom = view.zoom.toFixed(2);
    this.frame.classList.toggle("zoomed", view.zoom > 1);
    this.crosshair.hidden = !this.#aim;
    if (this.#aim) placeBox(this.crosshair, [...this.#aim, ...this.#aim]);
    spreadLabels(this.layer, this.marks, width, height);
  }
}
