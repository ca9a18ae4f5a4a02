// What the studio's long lists share: close-ups, rows that are kept between updates, and undo.
import { clamp, format, h, icon } from "../web/dom.js";

const CLOSE_UP_MARGIN = 1.15;
const ROWS_AT_ONCE = 300;

/** A square close-up, cut by the browser from the picture that it already has. */
export function closeUp(picture, box) {
  if (!box) return h("span.close-up.blank", {}, "?");
  const { aspect, url } = picture;
  const [left, top, right, bottom] = [box[0] * aspect, box[1], box[2] * aspect, box[3]];
  const side = clamp(Math.max(right - left, bottom - top) * CLOSE_UP_MARGIN, 0.01, Math.min(aspect, 1));
  const along = (middle, length) => (length > side ? clamp((middle - side / 2) / (length - side), 0, 1) * 100 : 0);
  const element = h("span.close-up");
  Object.assign(element.style, {
    backgroundImage: `url("${url}")`,
    backgroundSize: `${(aspect / side) * 100}% auto`,
    backgroundPosition: `${along((left + right) / 2, aspect)}% ${along((top + bottom) / 2, 1)}%`,
  });
  return element;
}

export function iconButton(name, label, onclick, attributes = {}) {
  return h(`button.square.${name}`, { type: "button", title: label, "aria-label": label, onclick, ...attributes }, icon(name));
}

/** A list that rebuilds only the rows that changed, so that focus, typing and a click in progress survive. */
export class Rows {
  #built = new Map();
  #limit = ROWS_AT_ONCE;

  constructor(element) {
    this.element = element;
  }

  /** Each row is [what it shows, a function that builds it]. */
  show(rows, moreText) {
    const left = rows.length - this.#limit;
    const showMore = () => {
      this.#limit += ROWS_AT_ONCE;
      this.show(this.rows, moreText);
    };
    const more = () => h("li.more", {}, h("button", { type: "button", onclick: showMore }, format(moreText, { n: left })));
    this.rows = rows;
    const built = new Map();
    for (const [shown, build] of left > 0 ? [...rows.slice(0, this.#limit), [["more", left, moreText], more]] : rows) {
      const signature = JSON.stringify(shown);
      built.set(signature, this.#built.get(signature) ?? build());
    }
    const active = this.element.getRootNode().activeElement;
    const focus = this.element.contains(active) && active.dataset.focus;
    for (const [signature, row] of this.#built) if (!built.has(signature)) row.remove();
    let next = this.element.firstChild;
    for (const row of built.values()) {
      if (row === next) next = next.nextSibling;
      else this.element.insertBefore(row, next);
    }
    this.#built = built;
    if (focus && !active.isConnected) this.element.querySelector(`[data-focus="${CSS.escape(focus)}"]`)?.focus({ preventScroll: true });
  }
}

/** Undo and redo, as buttons and as keys, beside the word that says whether all is saved. */
export class Saving {
  constructor(link) {
    this.link = link;
    this.state = h("span.saved", { role: "status" });
    this.buttons = ["undo", "redo"].map((type) => iconButton("undo", "", () => this.send(type), { "data-way": type }));
    this.element = h(".saving", {}, this.state, this.buttons);
    this.onKey = (event) => {
      const letter = (event.ctrlKey || event.metaKey) && !isTyping(event) && event.key.toLowerCase();
      if (letter !== "z" && letter !== "y") return;
      event.preventDefault();
      this.send(letter === "y" || event.shiftKey ? "redo" : "undo");
    };
    // Leaving a field saves it. The click that left it must wait, or the page would be gone first.
    this.onClick = (event) => {
      const control = event.target.closest?.("a, button");
      if (!control || !event.isTrusted || !link.waiting) return;
      event.preventDefault();
      event.stopPropagation();
      this.held = control;
    };
    this.onLeave = (event) => link.waiting && event.preventDefault();
    this.listening = new AbortController();
    const { signal } = this.listening;
    document.addEventListener("keydown", this.onKey, { signal });
    document.addEventListener("click", this.onClick, { signal, capture: true });
    window.addEventListener("beforeunload", this.onLeave, { signal });
  }

  send(type, fields) {
    this.link.emit(type, fields);
    this.update(this.data);
  }

  update(data) {
    this.data = data;
    const { waiting } = this.link;
    this.state.replaceChildren(waiting ? "" : icon("check"), data.texts[waiting ? "saving" : "saved"]);
    for (const button of this.buttons) {
      button.title = button.ariaLabel = data.texts[button.dataset.way];
      button.disabled = !data[button.dataset.way] && !waiting;
    }
    if (waiting) return;
    this.held?.click();
    this.held = null;
  }

  destroy() {
    this.listening.abort();
  }
}

export function isTyping(event) {
  return event.composedPath()[0].matches?.("input:not([type=checkbox]), textarea, select");
}

/** Whether a text holds what is searched for, whatever the case and accents. */
export function matches(text, sought) {
  const plain = (words) => words.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().trim();
  return plain(text).includes(plain(sought));
}
