// A word list as it is typed or pasted, beside what Wordspot makes of it.
import { fill, format, h } from "../web/dom.js";
import { widget } from "../web/widget.js";
import { ListLayout } from "./list-layout.js";
import { iconButton, Rows } from "./rows.js";

const PAUSE_MS = 400;

class WordList {
  constructor(root, link, { text }) {
    this.link = link;
    this.input = h("textarea", { spellcheck: "false", wrap: "off", oninput: () => this.#sendSoon(), onblur: () => this.#send() });
    this.input.value = this.sent = text;
    this.file = h(".file");
    this.count = h("h3.eyebrow", { "aria-live": "polite" });
    this.rows = new Rows(h("ul.scrolls", { tabindex: 0 }));
    this.layout = new ListLayout((told) => link.emit("layout", { told }));
    this.preview = h(".preview", {}, this.file, this.count, this.rows.element);
    root.append(h(".list-area", {}, h(".word-list", {}, this.input, this.preview), this.layout.element));
  }

  update({ texts, file, language, layout, error, entries = [], skipped = [], warnings = [] }) {
    this.input.placeholder = texts.list_example;
    this.input.ariaLabel = texts.word_list;
    this.input.hidden = Boolean(file);
    this.file.hidden = !file;
    fill(this.file, h("b", {}, file), iconButton("cross", texts.remove_file, () => this.link.emit("text", { text: this.input.value })));
    this.preview.hidden = !file && !error && !entries.length;
    const counts = [format(texts.words_read, { n: entries.length }), skipped.length && format(texts.rows_skipped, { n: skipped.length })];
    this.count.textContent = error ? "" : counts.filter(Boolean).join(" · ");
    this.layout.update(texts, layout);
    this.rows.element.ariaLabel = texts.preview;
    const remark = (look) => (text) => [[look, text], () => h(`li.remark.${look}`, { role: look === "error" && "alert" }, text)];
    const entry = ([article, word, translation, note]) =>
      h(
        "li.entry",
        {},
        h("b", { lang: language }, article && h("span.muted", {}, /['’]$/.test(article) ? article : `${article} `), word),
        h("span", {}, translation),
        note && h("i.muted", {}, note),
      );
    this.rows.show(
      [
        ...(error ? [error] : []).map(remark("error")),
        ...[...warnings, ...skipped].map(remark("warning")),
        ...entries.map((cells, index) => [[index, cells, language], () => entry(cells)]),
      ],
      texts.show_more,
    );
  }

  destroy() {
    clearTimeout(this.timer);
  }

  #sendSoon() {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.#send(), PAUSE_MS);
  }

  #send() {
    if (this.input.value === this.sent) return;
    this.sent = this.input.value;
    this.link.emit("text", { text: this.sent });
  }
}

export default widget(WordList);
