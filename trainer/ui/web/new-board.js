// The button that asks for a composed board. The turn cannot start while the board is being drawn.
import { h } from "./dom.js";

export class NewBoard {
  #composing = false;

  constructor(link, start, compose) {
    this.link = link;
    this.start = start;
    const onclick = () => {
      if (this.#composing) return;
      compose();
      this.#composing = true;
      this.update(this.data);
    };
    this.button = h("button", { onclick });
  }

  update(data) {
    this.data = data;
    const done = this.#composing && !this.link.waiting;
    if (done) this.#composing = false;
    this.button.hidden = !data.offerNewBoard;
    this.button.textContent = this.#composing ? data.texts.composing : data.texts.new_board;
    this.button.ariaBusy = String(this.#composing);
    this.start.disabled = this.#composing;
    if (done) this.start.focus({ preventScroll: true });
  }
}
