// The selected word: the referee's reason, its place in the picture, and the three ways to dispute it.
import { fill, format, h, icon } from "../web/dom.js";

const POINT_RADIUS = 0.012;
const MOST_WRITERS_IN_FULL = 4;
const BRIEF_ICONS = { shown: "check", not_shown: "cross", ask_where: "eye" };

export class WordPanel {
  constructor(screen, viewer) {
    this.screen = screen;
    this.viewer = viewer;
    this.element = h("section.word-panel", { tabindex: -1 });
    this.element.addEventListener("keydown", ({ key }) => key === "Escape" && this.#enter(null));
  }

  /** The place is shown only when asked for, since a challenged writer has to find it (K20). */
  open(revealed, seat) {
    Object.assign(this, { revealed, seat, mode: null, pointed: null, aiAsked: false });
  }

  pointAt({ x, y }) {
    this.pointed = [x, y];
    this.update(this.data);
  }

  update(data) {
    this.data = data;
    const row = (this.row = data.rows.find(({ id }) => id === this.screen.selected));
    this.element.ariaLabel = row?.word ?? data.texts.how_title;
    const signature = JSON.stringify([row, this.mode, this.revealed, this.seat, this.aiAsked, this.screen.view, data.texts.vote]);
    if (signature !== this.signature) {
      const focused = this.element.matches(":focus-within");
      fill(this.element, row ? [this.#title(), this.#body()] : this.#advice());
      if (focused && !this.element.matches(":focus-within")) this.element.focus({ preventScroll: true });
    }
    this.signature = signature;
    this.#mark();
  }

  get #aiSeat() {
    return this.data.players.findIndex(({ ai }) => ai);
  }

  #advice() {
    const { texts, aiIsBlind } = this.data;
    return [h("h2", {}, texts.how_title), h("p", {}, texts[`how_${this.screen.view}`]), aiIsBlind && h("p.muted", {}, texts.ai_blind)];
  }

  #title() {
    const { word, accepted } = this.row;
    const { texts, language } = this.data;
    const verdict = h(accepted ? "p.verdict" : "p.verdict.no", {}, icon(accepted ? "check" : "cross"), accepted ? texts.counts : texts.refused);
    return h("header", {}, h("h2", { lang: language }, word), verdict);
  }

  #body() {
    if (this.mode) return this.mode === "vote" ? this.#vote() : this.#challenge();
    const { texts } = this.data;
    const { accepted, explanation, decided, cells } = this.row;
    const written = cells.filter(Boolean);
    const reveal = () => {
      this.revealed = true;
      this.update(this.data);
    };
    return [
      decided && h("p.decided", { role: "status" }, icon("flag"), decided),
      h(decided ? "p.muted" : "p", {}, cells[this.seat]?.explanation ?? explanation),
      !written.length && h("p.muted", {}, texts.tick_first),
      h(
        ".actions",
        {},
        !this.revealed && this.#places().length > 0 && this.#button("show_where", reveal),
        written.some((cell) => cell.accepted) && this.#button("challenge", () => this.#enter("challenge")),
        written.some((cell) => cell.disputable) && this.#button("vote", () => this.#enter("vote")),
        written.length > 0 &&
          this.#button(accepted ? "overrule_refuse" : "overrule_accept", () => this.#send("overrule", { accepted: !accepted })),
        cells.map((cell, seat) => cell?.failed && (accepted || (written.length > 1 && written.every(({ failed }) => failed))) && this.#giveBack(seat)),
      ),
    ];
  }

  #giveBack(seat) {
    const { texts, players } = this.data;
    const onclick = () => this.#send("give_back", { seat });
    return h("button", { onclick, "data-focus": `give_back ${seat}` }, format(texts.give_back, players[seat]));
  }

  #challenge() {
    const { texts, players } = this.data;
    const brief = this.row.cells.filter((cell) => cell?.accepted).length > MOST_WRITERS_IN_FULL;
    const writer = (cell, seat) => {
      if (!cell?.accepted) return null;
      const { name, ai } = players[seat];
      const answer = (text, shown) => this.#button(text, () => this.#send("challenge", { seat, shown }), name, brief);
      const ask = () => {
        this.aiAsked = true;
        this.update(this.data);
      };
      const answers = ai && !this.aiAsked ? this.#button("ask_where", ask, undefined, brief) : [(!ai || cell.place) && answer("shown", true), answer("not_shown", false)];
      return h("li", {}, h("b", {}, name), answers);
    };
    const aiSays = this.aiAsked && (this.row.cells[this.#aiSeat]?.place ? texts.ai_shows : texts.ai_cannot);
    const legend = brief && ["shown", "not_shown"].map((text) => [icon(BRIEF_ICONS[text]), texts[text]]);
    return [
      h("p", {}, aiSays || texts.challenge_help),
      h(brief ? "ul.writers.brief" : "ul.writers", {}, this.row.cells.map(writer)),
      h(".legend", {}, legend, this.#cancel()),
    ];
  }

  #vote() {
    const { texts, players } = this.data;
    const people = players.filter(({ ai }) => !ai).length;
    const hand = (_, hands) => {
      const onclick = () => this.#send("vote", { hands, place: this.pointed });
      return h("button", { onclick, "aria-label": format(texts.in_favour, { n: hands }), "data-focus": hands }, hands);
    };
    return [
      h("p", {}, format(texts.vote_help, { needed: Math.floor(players.length / 2) + 1, voters: players.length })),
      this.#aiSeat >= 0 && h("p.muted", {}, texts.ai_votes),
      h(".actions.hands", {}, Array.from({ length: people + 1 }, hand), this.#cancel()),
    ];
  }

  #cancel() {
    return h("button.quiet.cancel", { onclick: () => this.#enter(null) }, this.data.commonTexts.cancel);
  }

  #button(text, onclick, whose, brief = false) {
    const label = this.data.texts[text];
    const attributes = { onclick, title: brief && label, "data-focus": `${text} ${whose}`, "aria-label": whose && `${whose}: ${label}` };
    return h("button", attributes, brief ? icon(BRIEF_ICONS[text]) : label);
  }

  #enter(mode) {
    this.open(this.revealed && mode !== "challenge", this.seat);
    this.mode = mode;
    this.update(this.data);
  }

  #send(type, fields) {
    this.screen.send(type, { ...fields, row: this.row.id });
    this.#enter(null);
  }

  #places() {
    const { boxes, cells } = this.row;
    return boxes.length ? boxes : cells.map((cell) => cell?.place).filter(Boolean);
  }

  #mark() {
    const { row, pointed, viewer } = this;
    let boxes = row && this.revealed ? this.#places() : [];
    if (row && this.aiAsked) boxes = [row.cells[this.#aiSeat]?.place].filter(Boolean);
    const signature = JSON.stringify(boxes);
    if (signature !== this.shown) boxes.length ? viewer.focusOn(boxes[0]) : viewer.reset();
    this.shown = signature;
    if (pointed) boxes = [[-1, 1].flatMap((sign) => pointed.map((at) => at + sign * POINT_RADIUS))];
    viewer.setMarks(boxes.map((box, index) => ({ box, look: "selected", label: index ? "" : row.word })));
    viewer.setMode(row && this.mode === "vote" && this.#aiSeat >= 0 ? "point" : "pan");
  }
}
