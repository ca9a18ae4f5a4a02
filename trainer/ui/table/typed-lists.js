// One card per sheet, to copy its words into. The inputs are built once and never replaced.
import { fill, format, h, icon } from "../web/dom.js";
import { pointsOf } from "./tick-grid.js";

export class TypedLists {
  constructor(screen, players) {
    this.screen = screen;
    this.cards = players.map((player, seat) => this.#buildCard(player, seat));
    this.element = h(".typed-lists", {}, this.cards.map(({ element }) => element));
  }

  update(data) {
    const { texts, players, rows, language } = data;
    for (const [seat, card] of this.cards.entries()) {
      const written = rows.filter(({ cells }) => cells[seat]).sort((a, b) => a.cells[seat].index - b.cells[seat].index);
      card.points.textContent = players[seat].points;
      card.input.ariaLabel = card.list.ariaLabel = format(texts.list_of, players[seat]);
      card.input.placeholder = texts.type_here;
      card.input.lang = card.list.lang = language;
      const signature = JSON.stringify([written.map(({ id, cells }) => [id, cells[seat]]), texts.remove]);
      if (signature !== card.signature) fill(card.list, written.map((row) => this.#chip(row, seat, data)));
      card.signature = signature;
      for (const chip of card.list.children) chip.classList.toggle("selected", chip.dataset.id === this.screen.selected);
    }
  }

  #buildCard({ name, side, ai }, seat) {
    const input = h("input", { type: "text", hidden: ai, autocomplete: "off", spellcheck: "false", autocapitalize: "none" });
    const send = (text) => {
      if (text.trim()) this.screen.send("type", { seat, text });
      input.value = "";
    };
    input.addEventListener("keydown", (event) => {
      if (event.isComposing || !["Enter", ","].includes(event.key)) return;
      event.preventDefault();
      send(input.value);
    });
    // Going on to the next list keeps the last word; going to another window leaves it to be finished.
    input.addEventListener("blur", () => document.hasFocus() && send(input.value));
    input.addEventListener("paste", (event) => {
      const text = event.clipboardData.getData("text");
      if (!/[\n\t]/.test(text)) return;
      event.preventDefault();
      send(`${input.value}\n${text}`);
    });
    const [points, list] = [h("b"), h("ul")];
    const title = h("h3", {}, h("span", {}, name, side !== name && h("small.muted", {}, ` ${side}`)), points);
    return { input, points, list, element: h("section", {}, title, input, list) };
  }

  #chip({ id, cells }, seat, data) {
    const cell = cells[seat];
    const { look, marks, spoken } = pointsOf(cell, data);
    const select = { onclick: () => this.screen.select(id, true, seat), title: spoken, "data-focus": `word ${id}` };
    const onclick = () => {
      this.screen.send("tick", { row: id, seat, written: false });
      this.cards[seat].input.focus();
    };
    const remove = { onclick, "aria-label": format(data.texts.remove, cell), "data-focus": `remove ${id}` };
    return h(
      "li",
      { "data-id": id },
      h("button.quiet", select, h(`span.box.${look}`, {}, marks), h(cell.accepted ? "span" : "s", {}, cell.word)),
      !data.players[seat].ai && h("button.quiet.remove", remove, icon("cross")),
    );
  }
}
