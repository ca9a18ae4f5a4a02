// The side of the key screen: its words by group, its words by letter, and its lettering.
import { fill, format, h, icon } from "../web/dom.js";
import { closeUp, iconButton, matches, Rows } from "./rows.js";

const TABS = ["words", "letters", "lettering"];
const STATE_ICONS = { found: "check", unsure: "eye", rejected: "cross", not_found: "minus", unknown: "flag", unplaced: "aim", not_plain: "aim" };

export function needsPlace(row) {
  return !row.boxes.length || (row.listed && row.state === "rejected");
}

export class KeyList {
  #order = [];

  constructor(check) {
    this.check = check;
    this.tabs = h(".tabs", { role: "tablist" });
    this.search = h("input", { type: "search", oninput: () => this.render() });
    this.rows = new Rows(h("ul.scrolls", { onkeydown: (event) => this.#step(event) }));
    this.element = h("aside", {}, this.tabs, this.search, this.rows.element);
  }

  render() {
    const { tab, texts, data } = this.check;
    const signature = JSON.stringify([tab, texts.tab_words, data.inscriptions.length]);
    if (signature !== this.signature) {
      if (tab !== this.tab) this.rows.element.scrollTop = 0;
      Object.assign(this, { signature, tab });
      fill(this.tabs, TABS.map((name) => this.#tab(name)));
    }
    this.search.placeholder = this.search.ariaLabel = texts.search;
    this.search.hidden = tab !== "words";
    this.#order = [];
    const rows = tab === "words" ? this.#words() : tab === "letters" ? this.#letters() : this.#lettering();
    const context = [texts.search, this.check.picture.url];
    this.rows.show(rows.map(([shown, build]) => [[shown, context], build]), texts.show_more);
    for (const button of this.rows.element.querySelectorAll(".pick")) {
      button.setAttribute("aria-pressed", button.dataset.focus === String(this.check.selected));
    }
  }

  reveal() {
    const row = this.rows.element.querySelector('.pick[aria-pressed="true"]')?.parentElement;
    if (!row) return;
    const [list, at] = [this.rows.element, row].map((element) => element.getBoundingClientRect());
    if (at.top < list.top || at.bottom > list.bottom) this.rows.element.scrollTop += at.top - list.top - list.height / 3;
  }

  /** The next row on show that passes the test, going round to the top. */
  after(id, wanted) {
    const at = this.#order.findIndex((row) => row.id === id);
    return [...this.#order.slice(at + 1), ...this.#order.slice(0, Math.max(at, 0))].find(wanted);
  }

  #step(event) {
    const way = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const row = way && this.#order[this.#order.findIndex(({ id }) => id === this.check.selected) + way];
    if (!row) return;
    event.preventDefault();
    this.check.select(row.id);
    this.rows.element.querySelector('.pick[aria-pressed="true"]')?.focus({ preventScroll: true });
  }

  #tab(name) {
    const { check } = this;
    const count = name === "lettering" && check.data.inscriptions.length;
    const attributes = { type: "button", role: "tab", "aria-selected": String(name === check.tab), "data-focus": name };
    return h("button", { ...attributes, onclick: () => check.setTab(name) }, check.texts[`tab_${name}`], count > 0 && h("small", {}, count));
  }

  #words() {
    const { texts } = this.check;
    const rows = this.check.rows.filter((row) => matches(row.word, this.search.value));
    const listed = rows.filter((row) => row.listed);
    const [unsure, found, rejected] = ["unsure", "found", "rejected"].map((state) => rows.filter((row) => !row.listed && row.state === state));
    const placed = listed.filter((row) => (row.state === "found" && row.boxes.length) || row.elsewhere).length;
    const ids = unsure.map(({ id }) => id);
    const all = (name, accepted) => h("button.small", { type: "button", onclick: () => this.check.judge(ids, accepted) }, texts[name]);
    const group = (title, members, count = members.length, extra = () => null) => {
      this.#order.push(...members);
      const heading = () => h("li.group", {}, h("h3", {}, title, h("small", {}, count)), extra());
      return members.length ? [[[title, count, ids], heading], ...members.map((row) => [row, () => this.#row({ ...row })])] : [];
    };
    if (!rows.length) return [this.#note(this.search.value ? texts.no_match : texts.no_words)];
    return [
      ...group(texts.your_words, listed, format(texts.placed, { count: placed, total: listed.length })),
      ...group(texts.group_unsure, unsure, unsure.length, () => [all("accept_all", true), all("reject_all", false)]),
      ...group(listed.length ? texts.group_others : texts.group_found, found),
      ...group(texts.group_rejected, rejected),
    ];
  }

  #row(row) {
    const { check } = this;
    const { texts } = check;
    const { id, word, state, boxes, listed, elsewhere } = row;
    const named = (text) => format(text, { word });
    const judge = (accepted) => () => check.judge([id], accepted);
    const placeless = state === "found" && !boxes.length;
    const status = elsewhere ? format(texts.elsewhere, { number: elsewhere }) : texts[placeless ? "state_placeless" : `state_${state}`];
    const place = { type: "button", "aria-label": named(texts.place_word), onclick: () => check.select(id) };
    return h(
      `li.row.${state}`,
      { "data-word": word },
      this.#pick(row, (listed || placeless) && h("small.state", {}, icon(STATE_ICONS[state]), status)),
      !boxes.length && state !== "rejected" && h("button.small", place, texts.place),
      state === "unsure" && iconButton("check", named(texts.accept_word), judge(true)),
      state === "rejected" && iconButton("undo", named(texts.restore_word), judge(true)),
      (state === "unsure" || state === "found") && iconButton("cross", named(texts.reject_word), judge(false)),
    );
  }

  #pick({ id, word, boxes }, status) {
    const { check } = this;
    return h(
      "button.pick",
      { type: "button", "data-focus": id, onclick: () => check.select(id === check.selected ? null : id) },
      closeUp(check.picture, boxes[0]),
      h("span.what", {}, h("b", { lang: check.data.language }, word), status),
    );
  }

  #letters() {
    const { data, texts } = this.check;
    const letter = (initial, words) =>
      h(
        "li.letter",
        {},
        h(`b${words.length >= data.enough ? ".enough" : ""}`, {}, initial),
        h("strong", {}, words.length),
        h("span", { lang: data.language }, words.join(", ")),
      );
    const note = this.#note(data.letters.length ? format(texts.letters_hint, { n: data.enough }) : texts.no_words);
    return [note, ...data.letters.map((entry) => [entry, () => letter(...entry)])];
  }

  #lettering() {
    const { check } = this;
    this.#order = check.items;
    const row = (item) => {
      const remove = () => {
        check.send("remove_text", { index: item.id });
        check.data.inscriptions.splice(item.id, 1);
        check.select(null, { zoom: false });
      };
      return h("li.row", {}, this.#pick(item), iconButton("cross", format(check.texts.remove_text, item), remove));
    };
    return [this.#note(check.texts.lettering_hint), ...this.#order.map((item) => [item, () => row(item)])];
  }

  #note(text) {
    return [text, () => h("li.note.muted", {}, text)];
  }
}
