// Checking a key: the picture with its boxes, beside the list of its words.
import { fill, format, h, icon } from "../web/dom.js";
import { ScreenFit } from "../web/screen.js";
import { Viewer } from "../web/viewer.js";
import { widget } from "../web/widget.js";
import { Detail } from "./check-detail.js";
import { KeyList, needsPlace } from "./check-list.js";
import { iconButton, isTyping, Saving } from "./rows.js";

const MOST_LABELS = 40;
const CLICK_PX = 6;

class Check {
  tab = "words";
  selected = null; // a row's id, or an inscription's index on the lettering tab
  box = 0; // which of its boxes has the handles
  drawing = null; // what the next box is for: "new", or "selected"
  draft = null; // a box that waits for its word
  boxes = null; // whether all boxes are shown; by default, when they are few

  constructor(root, link) {
    this.link = link;
    this.viewer = new Viewer((type, fields) => (type === "draw" ? this.#drawn(fields.box) : this.#moved(fields)));
    this.saving = new Saving(link);
    this.list = new KeyList(this);
    this.detail = new Detail(this);
    this.tools = h(".actions");
    this.notice = h(".notice", { role: "alert", hidden: true });
    this.strip = h(".strip.scrolls");
    const stage = h(".stage", {}, this.strip, this.viewer.element);
    this.element = h(".checking", {}, h(".bar", {}, this.tools, this.saving.element, this.notice), stage, this.detail.element, this.list.element);
    root.append(this.element);
    this.screen = new ScreenFit(this.element, root.host);
    this.#watchPointer(this.viewer.frame);
    this.onKey = (event) => this.#key(event);
    document.addEventListener("keydown", this.onKey);
  }

  update(data) {
    this.saving.update(data);
    // Rows already show what was clicked: an answer to an earlier click would put them back.
    if (this.link.waiting && this.data) return;
    const picture = data.pictures[data.index];
    if (picture.url !== this.picture?.url) Object.assign(this, { selected: null, drawing: null, draft: null });
    Object.assign(this, { data, picture, texts: data.texts, rows: structuredClone(data.rows) });
    this.viewer.show(picture, data.commonTexts);
    const { number, notice, select } = data.reply;
    const fresh = number !== this.replied;
    // What was added or renamed is selected, unless the teacher has already moved on.
    const follow = fresh && select && this.replied !== undefined && this.tab === "words" && !this.draft && (!this.current || this.selected === this.changed);
    this.replied = number;
    if (fresh) this.#say(notice);
    if (follow) return this.select(select, { zoom: false });
    if (!this.current) Object.assign(this, { selected: null, drawing: this.drawing === "new" ? "new" : null });
    this.#render();
  }

  destroy() {
    for (const part of [this.viewer, this.screen, this.saving]) part.destroy();
    document.removeEventListener("keydown", this.onKey);
  }

  get lettering() {
    return this.tab === "lettering";
  }

  get items() {
    return this.lettering ? this.data.inscriptions.map((inscription, id) => ({ ...inscription, id })) : this.rows;
  }

  get current() {
    return this.items.find(({ id }) => id === this.selected);
  }

  send(type, fields = {}) {
    this.saving.send(type, { picture: this.data.index, ...fields });
  }

  setTab(tab) {
    Object.assign(this, { tab, selected: null, drawing: null, draft: null });
    this.viewer.reset();
    this.#render();
  }

  select(id, { zoom = true } = {}) {
    Object.assign(this, { selected: id, draft: null, box: 0 });
    const row = this.current;
    this.drawing = row && !this.lettering && needsPlace(row) ? "selected" : null;
    if (zoom && row?.boxes.length) this.viewer.focusOn(row.boxes[0]);
    else if (zoom) this.viewer.reset();
    this.#render();
    this.list.reveal();
  }

  draw(purpose) {
    Object.assign(this, { drawing: purpose, draft: null, selected: purpose === "new" ? null : this.selected });
    this.#render();
    this.viewer.frame.focus({ preventScroll: true });
  }

  judge(ids, accepted) {
    const following = ids.length === 1 && ids[0] === this.selected && this.current.state === "unsure" && this.list.after(ids[0], (row) => row.state === "unsure");
    for (const row of this.rows) if (ids.includes(row.id)) row.state = accepted ? "found" : "rejected";
    this.send(accepted ? "accept" : "reject", { ids });
    if (following) return this.select(following.id);
    if (ids.includes(this.selected)) this.drawing = null;
    this.#render();
  }

  /** The row may be replaced by another, which the reply names. */
  change(type, fields) {
    this.send(type, fields);
    this.changed = fields.id;
  }

  name(word) {
    this.send(this.lettering ? "add_text" : "add", { word, box: this.draft });
    this.select(null, { zoom: false });
  }

  #drawn(box) {
    if (this.drawing !== "selected") {
      Object.assign(this, { draft: box, drawing: null, selected: null });
      return this.#render();
    }
    const row = this.current;
    const following = needsPlace(row) && this.list.after(row.id, (other) => needsPlace(other) && other.state !== "rejected" && !other.elsewhere);
    this.send("place", { id: row.id, box });
    Object.assign(row, { boxes: row.state === "found" ? [...row.boxes, box] : [box], state: "found" });
    this.select(following ? following.id : row.id, { zoom: false });
  }

  #moved({ id, box }) {
    if (!box) this.box = id;
    else if (this.draft) this.draft = box;
    else if (this.lettering) this.send("edit_text", { index: this.selected, box });
    else this.send("move", { id: this.selected, index: id, box });
    if (box && !this.draft) this.current.boxes[id] = box;
    this.#mark();
  }

  /** The whole picture has nowhere to pan to, so a drag on it draws. A click selects what is under it. */
  #watchPointer(frame) {
    let down;
    const press = (event) => {
      down = event.target.closest("[data-clickable]") ? null : event;
      if (!frame.classList.contains("zoomed")) this.viewer.setMode("draw");
    };
    frame.parentElement.addEventListener("pointerdown", (event) => frame.contains(event.target) && press(event), true);
    frame.addEventListener("pointerup", (event) => {
      const clicked = down && Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) <= CLICK_PX;
      if (clicked && !this.drawing && !this.draft) this.#selectAt(this.viewer.placeAt(event));
      this.viewer.setMode(this.drawing ? "draw" : "pan");
    });
  }

  #selectAt([x, y]) {
    const area = ([left, top, right, bottom]) => (x >= left && x <= right && y >= top && y <= bottom ? (right - left) * (bottom - top) : Infinity);
    const sizes = this.items.filter(({ state }) => state !== "rejected").map(({ id, boxes }) => [Math.min(...boxes.map(area)), id]);
    const [size, id] = sizes.reduce((best, next) => (next[0] < best[0] ? next : best), [Infinity]);
    if (this.tab === "letters") this.tab = "words";
    this.select(size < Infinity ? id : null, { zoom: false });
  }

  #key(event) {
    if (event.target.closest?.('[role="dialog"]')) return;
    if (event.key === "Escape") return this.select(null, { zoom: !this.draft && !this.drawing });
    if (event.key !== "Delete" || isTyping(event) || !this.current || this.lettering) return;
    this.judge([this.selected], false);
  }

  #say(text) {
    this.notice.hidden = !text;
    const dismiss = () => {
      this.notice.hidden = true;
      this.send("dismiss");
    };
    if (text) fill(this.notice, h("p", {}, text), iconButton("cross", this.texts.close, dismiss));
  }

  /** With a list, its words are outlined; without one, all that is in the key. */
  get #outlined() {
    const placed = this.items.filter(({ state, boxes }) => state !== "rejected" && boxes.length);
    const listed = this.items.some((row) => row.listed);
    return placed.filter((row) => (listed ? row.listed : row.state !== "unsure"));
  }

  get #showsBoxes() {
    return this.boxes ?? this.#outlined.length <= MOST_LABELS;
  }

  #mark() {
    const others = this.#showsBoxes ? this.#outlined.filter(({ id }) => id !== this.selected) : [];
    const row = this.current;
    const refused = row?.state === "rejected";
    const boxes = this.draft ? [this.draft] : (row?.boxes ?? []);
    const editable = !this.drawing && !refused;
    if (this.box >= boxes.length) this.box = 0;
    const own = (box, id) => ({ box, id: editable ? id : null, look: refused ? "refused" : "selected", editable: editable && id === this.box, label: id === this.box && row?.word });
    this.viewer.setMarks([
      ...boxes.map(own),
      ...others.map(({ boxes: [box], word, state }) => ({ box, label: word, look: state === "unsure" ? "missed" : "found" })),
    ]);
    this.viewer.setMode(this.drawing ? "draw" : "pan");
  }

  #render() {
    const { texts, data } = this;
    const button = (name, onclick, ...rest) => h("button", { type: "button", "data-focus": name, onclick }, ...rest, texts[name]);
    const adding = button(this.lettering ? "add_text" : "add_word", () => this.draw(this.drawing === "new" ? null : "new"), icon("plus"));
    adding.setAttribute("aria-pressed", this.drawing === "new");
    const toggle = ({ target }) => {
      this.boxes = target.checked;
      this.#mark();
    };
    const signature = JSON.stringify([texts.add_word, this.lettering, this.drawing, data.look, this.#showsBoxes, data.pictures, data.index]);
    if (signature !== this.signature) {
      this.signature = signature;
      fill(
        this.tools,
        adding,
        data.look && button(data.look, () => this.send("look"), icon("eye")),
        button("files", () => this.send("files")),
        h("label.tick", {}, h("input", { type: "checkbox", "data-focus": "boxes", checked: this.#showsBoxes, onchange: toggle }), texts.show_boxes),
      );
      this.strip.hidden = data.pictures.length < 2;
      fill(this.strip, data.pictures.map((picture, to) => this.#pictureButton(picture, to)));
    }
    this.#mark();
    this.list.render();
    this.detail.render();
  }

  #pictureButton({ url, title }, to) {
    const label = format(this.texts.picture_number, { number: to + 1, title });
    const attributes = { type: "button", title: label, "aria-label": label, "aria-pressed": String(to === this.data.index), "data-focus": to };
    return h("button", { ...attributes, onclick: () => this.send("picture", { to }) }, h("img", { src: url, alt: "", loading: "lazy" }), h("b", {}, to + 1));
  }
}

export default widget(Check);
