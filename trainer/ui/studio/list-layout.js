// Where the teacher says how her list is laid out: its separators, its header and what each column is.
import { fill, h } from "../web/dom.js";

const AUTOMATIC = "auto";
const OTHER = "other";

export class ListLayout {
  constructor(send) {
    this.send = send;
    this.summary = h("summary");
    this.separators = h(".part");
    this.columns = h(".part");
    this.element = h("details.layout", {}, this.summary, h(".fields", {}, this.separators, this.columns));
    this.drawn = new Map();
    // The separators for which she has chosen "Other", but typed nothing yet.
    this.typing = new Set();
  }

  /** `told` is what she has set, with null for the rest; `columns` and `header` are as they were read. */
  update(texts, layout) {
    this.element.hidden = !layout;
    // It opens by itself at a doubt, and then stays as she leaves it.
    if (layout?.ambiguous && !this.layout?.ambiguous) this.element.open = true;
    Object.assign(this, { texts, layout });
    if (layout) this.#draw();
  }

  #draw() {
    const { texts, layout } = this;
    const isSet = Object.values(layout.told).some((value) => value !== null);
    this.summary.textContent = texts[isSet ? "layout_set" : "layout"];
    const header = h("input", {
      type: "checkbox",
      checked: layout.header,
      "data-focus": "header",
      onchange: () => this.#tell({ header: header.checked }),
    });
    const reset = () => {
      this.typing.clear();
      this.drawn.clear();
      this.send({});
    };
    const { separators, told } = layout;
    this.#refill(this.separators, [separators, told.separator, told.row_separator], () =>
      Object.entries(separators).map(([name, choices]) => this.#separator(name, choices)),
    );
    this.#refill(this.columns, layout, () => [
      layout.samples.map((sample, at) => this.#column(sample, at)),
      h("label.tick", {}, header, texts.has_header),
      isSet && h("button", { type: "button", onclick: reset }, texts.reset_layout),
    ]);
  }

  /** Only when what it shows has changed: she may be typing in it. */
  #refill(part, shown, build) {
    const signature = JSON.stringify([shown, this.texts.layout]);
    if (this.drawn.get(part) !== signature) fill(part, build());
    this.drawn.set(part, signature);
  }

  #separator(name, choices) {
    const told = this.layout.told[name];
    const named = Object.keys(choices).find((choice) => choices[choice] === told);
    const usual = told === null ? AUTOMATIC : (named ?? OTHER);
    const chosen = this.typing.has(name) ? OTHER : usual;
    // Other separators make other columns.
    const tell = (value) => this.#tell({ [name]: value, columns: null, header: null });
    const typed = h("input", {
      value: usual === OTHER ? told : "",
      maxlength: 20,
      hidden: chosen !== OTHER,
      "aria-label": this.texts.sign_other,
      "data-focus": `${name}-typed`,
      onchange: () => tell(typed.value || null),
    });
    const choose = (choice) => {
      typed.hidden = choice !== OTHER;
      this.typing[choice === OTHER ? "add" : "delete"](name);
      if (choice === OTHER) typed.focus();
      else tell(choices[choice] ?? null);
    };
    const menu = this.#menu(name, [AUTOMATIC, ...Object.keys(choices), OTHER], "sign", chosen, choose);
    return h(".field", {}, h("label", {}, h("span", {}, this.texts[name]), menu), typed);
  }

  #column(sample, at) {
    const choose = (kind) => {
      this.layout = { ...this.layout, columns: this.layout.columns.with(at, kind) };
      this.#tell({ columns: this.layout.columns, header: this.layout.header });
    };
    const menu = this.#menu(`column-${at}`, this.layout.kinds, "column", this.layout.columns[at], choose);
    return h("label.field", {}, h("span", { title: sample }, `${at + 1} · ${sample}`), menu);
  }

  #menu(name, values, prefix, chosen, choose) {
    const options = values.map((value) =>
      h("option", { value, selected: value === chosen }, this.texts[`${prefix}_${value}`]),
    );
    return h("select", { "data-focus": name, onchange: (event) => choose(event.target.value) }, options);
  }

  #tell(change) {
    this.layout = { ...this.layout, told: { ...this.layout.told, ...change } };
    this.send(this.layout.told);
  }
}
