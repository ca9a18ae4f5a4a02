// A lesson's words as a table to tick and edit, beside its title, languages, pictures and filters.
import { fill, format, h, icon } from "../web/dom.js";
import { ScreenFit } from "../web/screen.js";
import { widget } from "../web/widget.js";
import { closeUp, iconButton, matches, Rows, Saving } from "./rows.js";

const FIELDS = ["article", "text", "translation", "definition", "note"];
const FILTERS = ["letters", "themes", "difficulties"];
const LONGEST_TEXT = 2000;

class Words {
  constructor(root, link) {
    this.link = link;
    this.saving = new Saving(link);
    this.side = new Rows(h("aside.scrolls"));
    this.rows = new Rows(h("ul.scrolls"));
    this.count = h("h2", { "aria-live": "polite" });
    this.search = h("input", { type: "search", oninput: () => this.#table() });
    this.add = h("button", { type: "button", onclick: () => this.saving.send("more_words") });
    this.all = h("input", { type: "checkbox", onchange: () => this.#tick(this.#visible, this.all.checked) });
    this.columns = h(".columns.eyebrow");
    const bar = h(".bar", {}, this.count, this.search, this.add, this.saving.element);
    this.element = h(".words", {}, this.side.element, h(".table", {}, bar, this.columns, this.rows.element));
    root.append(this.element);
    this.screen = new ScreenFit(this.element, root.host);
  }

  update(data) {
    this.saving.update(data);
    if (this.link.waiting && this.data) return;
    Object.assign(this, { data, texts: data.texts, selection: structuredClone(data.selection) });
    const { texts } = this;
    this.search.placeholder = this.search.ariaLabel = texts.search;
    this.all.ariaLabel = texts.tick_all;
    fill(this.add, icon("plus"), texts.add_words);
    this.element.classList.toggle("no-articles", data.language === "en");
    fill(this.columns, this.all, h("span"), FIELDS.map((field) => h(`span.${field}`, {}, texts[field])));
    this.#settings();
    this.#table();
  }

  destroy() {
    this.screen.destroy();
    this.saving.destroy();
  }

  get #visible() {
    return this.data.words.filter((word) => word.passes && matches(`${word.text} ${word.translation}`, this.search.value));
  }

  #select(changes) {
    this.selection = { ...this.selection, ...changes };
    this.saving.send("select", { selection: this.selection });
    this.#settings();
    this.#table();
  }

  #tick(words, on) {
    const out = new Set(this.selection.left_out);
    for (const { id } of words) on ? out.delete(id) : out.add(id);
    this.#select({ left_out: [...out] });
  }

  #settings() {
    const { data, texts, selection } = this;
    const send = (type) => ({ target }) => this.saving.send(type, { value: target.value });
    const field = (label, control) => h("label.field", {}, h("span.eyebrow", {}, label), control);
    const menu = (type, choices) =>
      h("select", { "data-focus": type, onchange: send(type) }, choices.map(([value, name]) => h("option", { value, selected: value === data[type] }, name)));
    const languages = Object.entries(data.languages);
    const foreign = !(data.language in data.languages);
    const others = [...(foreign ? [] : [["", texts.none]]), ...languages.filter(([code]) => code !== data.language)];
    const names = new Intl.DisplayNames([document.documentElement.lang || "en"], { type: "language" });
    const named = data.otherLanguages.map((code) => [code, code === "und" ? texts.other_language : names.of(code)]);
    languages.push(...named.sort((a, b) => a[1].localeCompare(b[1])));
    const filtered = FILTERS.some((name) => selection[name].length);
    const clear = h("button.small", { type: "button", disabled: !filtered, onclick: () => this.#select({ letters: [], themes: [], difficulties: [] }) }, texts.clear);
    const parts = [
      [["title", data.title], () => field(texts.title, h("input.title", { value: data.title, maxlength: data.longestTitle, "data-focus": "title", onchange: send("title") }))],
      [[data.language, data.translation], () => h(".pair", {}, field(texts.language, menu("language", languages)), field(texts.translate_to, menu("translation", others)))],
      [data.pictures, () => this.#pictures()],
      [["filters", filtered], () => h(".filtering", {}, h("h3", {}, texts.filters), clear)],
      ...FILTERS.map((name) => [[name, data.filters[name], selection[name]], () => this.#filter(name)]),
    ];
    this.side.show(parts.map(([shown, build]) => [[shown, texts.search], build]));
  }

  #pictures() {
    const { data, texts } = this;
    const picture = ({ url, title }, index) =>
      h("li", {}, h("img", { src: url, alt: title, title, loading: "lazy" }), data.pictures.length > 1 && iconButton("cross", format(texts.remove_picture, { title }), () => this.saving.send("remove_picture", { index })));
    const more = h("li", {}, iconButton("plus", texts.add_pictures, () => this.saving.send("more_pictures")));
    return h(".field", {}, h("span.eyebrow", {}, texts.pictures), h("ul.pictures", {}, data.pictures.map(picture), more));
  }

  #filter(name) {
    const chosen = this.selection[name];
    const chip = ([value, label, count]) => {
      const on = chosen.includes(value);
      const onclick = () => this.#select({ [name]: on ? chosen.filter((other) => other !== value) : [...chosen, value] });
      const title = format(this.data.commonTexts.words, { n: count });
      const attributes = { type: "button", title, "aria-pressed": String(on), "data-focus": `${name}-${value}`, onclick };
      return h("button.small", attributes, name === "difficulties" ? this.texts[`difficulty_${value}`] : label, name !== "letters" && h("small", {}, count));
    };
    const label = this.texts[name];
    return h(".field", { role: "group", "aria-label": label }, h("span.eyebrow", {}, label), h(`.chips.${name}`, {}, this.data.filters[name].map(chip)));
  }

  #table() {
    const { data, texts } = this;
    const out = new Set(this.selection.left_out);
    const visible = this.#visible;
    const taught = data.words.filter(({ passes, id }) => passes && !out.has(id)).length;
    this.count.textContent = taught === data.words.length ? format(data.commonTexts.words, { n: taught }) : format(texts.some_words, { n: taught, total: data.words.length });
    const ticked = visible.filter(({ id }) => !out.has(id)).length;
    Object.assign(this.all, { checked: ticked > 0, indeterminate: ticked > 0 && ticked < visible.length });
    const spare = data.spare.filter(({ label }) => matches(label, this.search.value));
    const context = [texts.search, data.pictures, data.language];
    const rows = [
      ...visible.map(({ id }) => [[id, context], () => this.#row(id)]),
      !visible.length && [["none", texts.search], () => h("li.note.muted", {}, texts.no_words)],
      spare.length > 0 && [[spare, context], () => this.#spare(spare)],
    ];
    this.rows.show(rows.filter(Boolean), texts.show_more);
    this.#values(new Map(visible.map((word) => [word.id, word])), out);
  }

  /** Rows are kept while their texts change, so that Tab goes on from one cell to the next. */
  #values(words, out) {
    const active = this.element.getRootNode().activeElement;
    for (const row of this.rows.element.querySelectorAll(".row")) {
      const word = words.get(row.dataset.id);
      const [tick, ...inputs] = row.querySelectorAll("input");
      tick.checked = !out.has(word.id);
      this.#remarks(row, word);
      tick.ariaLabel = format(this.texts.teach, { word: word.text });
      FIELDS.forEach((field, at) => {
        const input = inputs[at];
        input.placeholder = this.texts[field];
        input.ariaLabel = `${this.texts[field]}: ${word.text}`;
        const beingEdited = input === active && input.value !== input.defaultValue;
        if (!beingEdited && input.value !== word[field]) input.value = input.defaultValue = input.title = word[field];
      });
    }
  }

  /** A word's picture and warnings change with its meaning. */
  #remarks(row, { text, place, image, forms, cautions }) {
    const signature = JSON.stringify([text, place, image, forms, cautions]);
    if (row.signature === signature) return;
    row.signature = signature;
    const button = row.querySelector("button.picture");
    button.title = button.ariaLabel = format(this.texts.details_of, { word: text });
    fill(button, image ? h("img.close-up", { src: image, alt: "", loading: "lazy" }) : this.#closeUp(place));
    fill(row.querySelector(".remarks"), forms ? h("span.muted", {}, forms) : null, cautions.map((caution) => h("span.caution", {}, icon("flag"), caution)));
  }

  #row(id) {
    const cell = (field) => {
      const onchange = ({ target }) => {
        if (field === "text" && !target.value.trim()) target.value = target.defaultValue;
        target.defaultValue = target.value;
        this.data.words.find((word) => word.id === id)[field] = target.value;
        this.saving.send("edit", { concept: id, field, value: target.value });
      };
      const lang = field === "text" || field === "article" ? this.data.language : null;
      return h(`input.${field}`, { lang, maxlength: LONGEST_TEXT, autocomplete: "off", autocapitalize: "off", spellcheck: "false", onchange });
    };
    const picture = h("button.picture", { type: "button", onclick: () => this.saving.send("details", { concept: id }) });
    const tick = h("input", { type: "checkbox", onchange: () => this.#tick([{ id }], tick.checked) });
    return h("li.row", { "data-id": id }, tick, picture, FIELDS.map(cell), h(".remarks"));
  }

  #spare(words) {
    const chip = ({ concept, label, place }) => {
      const onclick = ({ currentTarget }) => {
        currentTarget.disabled = true;
        this.saving.send("add", { concept });
      };
      return h("button", { type: "button", "aria-label": format(this.texts.add_word, { word: label }), onclick }, this.#closeUp(place), label, icon("plus"));
    };
    return h("li.spare", {}, h("h3", {}, this.texts.spare), h(".chips", {}, words.map(chip)));
  }

  #closeUp(place) {
    return closeUp(this.data.pictures[place?.[0]], place?.[1]);
  }
}

export default widget(Words);
