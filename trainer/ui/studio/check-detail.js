// Under the picture: what to do next, or the selected word's name, meaning and boxes.
import { fill, format, h, icon } from "../web/dom.js";
import { needsPlace } from "./check-list.js";

const LONGEST_WORD = 200;

export class Detail {
  constructor(check) {
    this.check = check;
    this.element = h(".detail");
  }

  render() {
    const { current, draft, drawing, lettering, texts, rows } = this.check;
    const waiting = lettering ? undefined : rows.find((row) => row.listed && needsPlace(row) && row.state !== "rejected" && !row.elsewhere);
    const doubt = lettering ? undefined : rows.find((row) => row.state === "unsure");
    const shown = draft ? "draft" : current ? { ...current, boxes: current.boxes.length } : [waiting?.id, doubt?.id, rows.length > 0];
    const signature = JSON.stringify([shown, drawing, lettering, texts.word]);
    if (signature === this.signature) return;
    this.signature = signature;
    this.element.classList.toggle("asking", Boolean(draft || drawing));
    // Taking away a field that is being typed in would send its half-written word.
    for (const field of this.element.querySelectorAll("input")) field.onchange = null;
    fill(this.element, draft ? this.#naming() : current ? this.#editing(current) : this.#hint(waiting, doubt));
    if (draft) this.element.querySelector("input").focus({ preventScroll: true });
  }

  #button(name, onclick, look = "", ...before) {
    return h(`button.${look}`, { type: "button", "data-focus": name, onclick }, ...before, this.check.texts[name]);
  }

  #field(label, control, look = "") {
    return h(`label.field.${look}`, {}, h("span.eyebrow", {}, label), control);
  }

  #input(attributes) {
    return h("input", { maxlength: LONGEST_WORD, lang: this.check.data.language, autocomplete: "off", autocapitalize: "off", ...attributes });
  }

  #hint(waiting, doubt) {
    const { check } = this;
    const { texts } = check;
    if (check.drawing) return [h("p", {}, texts.hint_drawing), this.#button("cancel", () => check.draw(null))];
    if (check.lettering) return h("p", {}, texts.hint_lettering);
    if (doubt?.listed || (doubt && !waiting)) return [h("p", {}, texts.hint_doubts), this.#button("go_doubts", () => check.select(doubt.id), "primary")];
    if (waiting) return [h("p", {}, texts.hint_waiting), this.#button("go_waiting", () => check.select(waiting.id), "primary")];
    return h("p", {}, check.rows.length ? texts.hint : texts.hint_empty);
  }

  #naming() {
    const { check } = this;
    const input = this.#input({ required: true, pattern: ".*\\S.*" });
    const onsubmit = (event) => {
      event.preventDefault();
      check.name(input.value);
    };
    return h(
      "form",
      { onsubmit },
      this.#field(check.texts[check.lettering ? "what_says" : "what_is"], input, "wide"),
      h("button.primary", {}, check.texts.add),
      this.#button("cancel", () => check.select(null, { zoom: false })),
    );
  }

  #editing(row) {
    const { check } = this;
    const { texts } = check;
    const { id } = row;
    const input = this.#input({ value: row.word, "data-focus": "word" });
    input.onchange = () => {
      const word = input.value.trim();
      if (!word) input.value = row.word;
      else if (word !== row.word) check.lettering ? check.send("edit_text", { index: id, word }) : check.change("rename", { id, word });
    };
    if (check.lettering) return this.#field(texts.what_says, input, "wide");
    const word = this.#field(texts.word, input);
    const meanings = row.meanings.map(([value, text]) => h("option", { value, title: text }, text));
    const onchange = ({ target }) => check.change("meaning", { id, meaning: target.value });
    const known = meanings.length > 1 ? h("select", { "data-focus": "meaning", onchange }, meanings) : h("output", {}, row.meanings[0]?.[1] ?? texts.own_word);
    const meaning = this.#field(texts.meaning, known, "wide");
    if (check.drawing) {
      const following = needsPlace(row) && check.list.after(id, (other) => needsPlace(other) && !other.elsewhere);
      const leave = following ? this.#button("skip", () => check.select(following.id)) : this.#button("cancel", () => check.select(needsPlace(row) ? null : id, { zoom: false }));
      return [h("p.ask", {}, icon("aim"), format(texts.draw_around, row)), word, meanings.length > 1 && meaning, leave];
    }
    const redraw = this.#button(row.state === "found" ? "add_box" : "redraw", () => check.draw("selected"));
    if (row.state === "unsure") {
      const judge = (accepted) => () => check.judge([id], accepted);
      return [word, meaning, redraw, this.#button("reject", judge(false), "", icon("cross")), this.#button("accept", judge(true), "primary", icon("check"))];
    }
    return [word, meaning, row.state === "found" && row.boxes.length > 0 && this.#boxes(row), redraw];
  }

  /** With several boxes, the one last touched is the one removed. */
  #boxes({ id }) {
    const { check } = this;
    return this.#button("remove_box", () => {
      check.send("remove_box", { id, index: check.box });
      check.current.boxes.splice(check.box, 1);
      check.select(id, { zoom: false });
    });
  }
}
