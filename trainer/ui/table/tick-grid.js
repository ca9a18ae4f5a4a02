// Words down the side, players across the top. One tab stop; the arrows move inside it.
import { fill, format, h, icon } from "../web/dom.js";

const GRID_STEPS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };

function plain(text) {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().replaceAll("œ", "oe").trim();
}

/** A written word's points and card marks, as seen and as spoken. */
export function pointsOf(cell, { texts, commonTexts }) {
  const cards = [cell.masked && texts.masked, cell.cardPoints && format(texts.card_points, { n: cell.cardPoints })];
  return {
    look: cell.accepted ? (cell.points > 1 ? "alone" : "shared") : "void",
    marks: [String(cell.points), cell.cardPoints > 0 && h("sup", {}, `+${cell.cardPoints}`)],
    spoken: [cell.accepted ? format(commonTexts.points, { n: cell.points }) : texts.refused, ...cards].filter(Boolean).join(", "),
  };
}

export class TickGrid {
  #lines = new Map(); // row id -> {element, signature}: an unchanged row keeps its buttons under the pointer
  #unconfirmed = new Map(); // "seat row" -> ticked, until the server has scored it

  /** `screen` has send(type, fields), select(id, reveal), selected and link. */
  constructor(screen) {
    this.screen = screen;
    this.search = h("input", { type: "text", maxlength: 100, autocomplete: "off", spellcheck: "false", autocapitalize: "none" });
    this.search.addEventListener("input", () => this.#filter());
    this.search.addEventListener("keydown", (event) => event.key === "ArrowDown" && this.#focus(this.#visible()[0], 1));
    this.add = h("button", { type: "button", hidden: true, onclick: () => this.#add() });
    const onsubmit = (event) => {
      event.preventDefault();
      this.#enter();
    };
    this.head = h("thead");
    this.foot = h("tfoot");
    this.body = h("tbody", { onkeydown: (event) => this.#steer(event), onfocusin: ({ target }) => this.#tabStop(target) });
    this.table = h("table", {}, this.head, this.body, this.foot);
    this.empty = h("p.muted.empty");
    const form = h("form.search", { onsubmit }, this.search, this.add);
    this.element = h(".tick-grid", {}, form, h(".scroller", { tabindex: -1 }, this.table, this.empty));
    this.resizing = new ResizeObserver(() => requestAnimationFrame(() => this.#fitNames()));
    this.resizing.observe(this.element);
  }

  update(data) {
    const { texts, rows, found } = (this.data = data);
    if (!this.screen.link.waiting) this.#unconfirmed.clear();
    this.search.placeholder = this.search.ariaLabel = texts.find;
    this.search.lang = this.body.lang = data.language;
    this.table.ariaLabel = texts.grid;
    this.#drawEdges();
    const ids = new Set(rows.map(({ id }) => id));
    for (const [id, { element }] of this.#lines) {
      if (!ids.has(id) && this.#lines.delete(id)) element.remove();
    }
    for (const [index, row] of rows.entries()) {
      const element = this.#drawRow(row);
      if (this.body.children[index] !== element) this.body.insertBefore(element, this.body.children[index] ?? null);
    }
    this.#filter();
    if (this.ticket && found?.ticket === this.ticket) {
      this.ticket = null;
      if (!this.search.value) this.#goTo(found.id);
    }
  }

  #drawEdges() {
    const { texts, players, sides } = this.data;
    const teams = sides.length < players.length;
    const span = (side) => players.filter((player) => player.side === side.name).length;
    const across = (label, items, cell) => h("tr", {}, h("th", { scope: "row" }, label), items.map(cell));
    const name = (text, more) => h("th", { scope: "col", title: text, ...more }, h("span", {}, text));
    this.table.style.setProperty("--players", players.length);
    fill(
      this.head,
      teams && h("tr.teams", {}, h("td"), sides.map((side) => name(side.name, { colspan: span(side) }))),
      h("tr", {}, name(texts.word), players.map((player) => name(player.name))),
    );
    const earned = (side) => [side.points, side.cardPoints > 0 && h("sup", {}, `+${side.cardPoints}`)];
    fill(
      this.foot,
      across(texts.this_turn, sides, (side) => h("td", { colspan: span(side) }, earned(side))),
      across(texts.total, sides, (side) => h("td", { colspan: span(side) }, side.total)),
    );
    this.#fitNames();
  }

  #fitNames() {
    const { scrollLeft, scrollTop } = this.table.parentElement;
    const tooWide = (element) => element.scrollWidth > element.clientWidth;
    this.table.classList.remove("crowded");
    const crowded = [this.table.parentElement, ...this.head.querySelectorAll("th")].some(tooWide);
    this.table.classList.toggle("crowded", crowded);
    this.table.parentElement.scrollTo(scrollLeft, scrollTop);
  }

  #drawRow(row) {
    const { texts, players } = this.data;
    if (!this.#lines.has(row.id)) this.#lines.set(row.id, { element: this.#buildRow(row.id) });
    const line = this.#lines.get(row.id);
    const ticks = players.map((_, seat) => this.#unconfirmed.get(`${seat} ${row.id}`) ?? Boolean(row.cells[seat]));
    line.element.classList.toggle("selected", row.id === this.screen.selected);
    const signature = JSON.stringify([row, ticks, texts.refused]);
    if (signature === line.signature) return line.element;
    Object.assign(line, { signature, row });
    const [label, ...boxes] = line.element.querySelectorAll("button");
    const note = row.decided ? icon("flag") : null;
    const remark = row.again ? h("small.again", {}, texts.again) : !row.accepted && h("small", {}, texts.refused);
    fill(label, h(row.accepted ? "span" : "s", {}, row.word), note, remark);
    for (const [seat, box] of boxes.entries()) {
      const points = ticks[seat] && row.cells[seat] && pointsOf(row.cells[seat], this.data);
      box.ariaLabel = `${row.word}${row.again ? ` (${texts.again})` : ""}, ${players[seat].name}`;
      box.ariaChecked = String(ticks[seat]);
      box.className = `box ${points?.look ?? ""}`;
      box.title = points?.spoken ?? "";
      fill(box, points ? points.marks : ticks[seat] && icon("check"));
    }
    return line.element;
  }

  #buildRow(id) {
    const box = ({ ai }, seat) => {
      const onclick = ({ currentTarget }) => (ai ? this.screen.select(id) : this.#tick(id, seat, currentTarget));
      return h("td", {}, h("button", { onclick, role: "checkbox", tabindex: -1, "aria-readonly": String(ai) }));
    };
    const label = h("button.word", { onclick: () => this.screen.select(id, true), tabindex: -1 });
    return h("tr", { "data-id": id }, h("th", { scope: "row" }, label), this.data.players.map(box));
  }

  #tick(id, seat, box) {
    const written = box.ariaChecked !== "true";
    this.#unconfirmed.set(`${seat} ${id}`, written);
    this.screen.send("tick", { row: id, seat, written });
    this.screen.select(id);
  }

  #filter() {
    const { texts, rows } = this.data;
    const typed = this.search.value.trim();
    const wanted = plain(typed);
    for (const { element, row } of this.#lines.values()) element.hidden = !plain(row.word).includes(wanted);
    this.add.hidden = !typed || rows.some((row) => plain(row.word) === wanted);
    this.add.textContent = format(texts.add, { word: typed });
    const [first] = this.#visible();
    this.empty.textContent = first ? "" : typed ? texts.no_match : texts.no_rows;
    if (first && !this.body.querySelector('tr:not([hidden]) [tabindex="0"]')) this.#tabStop(first.querySelector("button"));
  }

  #visible() {
    return [...this.body.children].filter((line) => !line.hidden);
  }

  /** A word that is typed in full is never taken for the start of a longer one: the referee places it. */
  #enter() {
    const typed = this.search.value.trim().toLowerCase();
    const row = this.data.rows.find(({ word }) => word.toLowerCase() === typed);
    if (row) this.#goTo(row.id);
    else if (typed) this.#add();
  }

  #add() {
    this.ticket = String(Math.random());
    this.screen.send("add", { word: this.search.value.trim(), ticket: this.ticket });
    this.search.value = "";
    this.#filter();
  }

  #goTo(id) {
    this.search.value = "";
    this.screen.select(id);
    this.#focus(this.#lines.get(id)?.element, 1, "center");
  }

  #focus(line, column, block = "nearest") {
    const button = line?.querySelectorAll("button")[column];
    button?.focus({ preventScroll: true });
    button?.scrollIntoView({ block, inline: "nearest" });
  }

  #tabStop(button) {
    this.body.querySelector('[tabindex="0"]')?.setAttribute("tabindex", -1);
    button.tabIndex = 0;
  }

  #steer(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (/^\p{L}$/u.test(event.key) || event.key === "Dead") {
      this.search.focus();
      return this.search.select();
    }
    const line = event.target.closest("tr");
    const buttons = [...line.querySelectorAll("button")];
    if (/^[1-9]$/.test(event.key)) return buttons[event.key]?.click();
    if (!(event.key in GRID_STEPS)) return;
    event.preventDefault();
    const [down, right] = GRID_STEPS[event.key];
    const lines = this.#visible();
    this.#focus(lines[lines.indexOf(line) + down], buttons.indexOf(event.target) + right);
  }
}
