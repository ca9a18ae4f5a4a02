// A turn: the picture, then the letter, the clock and the list. The input is built once and never replaced.
import { Clock } from "../web/clock.js";
import { closeDialogsWhile } from "../web/dialogs.js";
import { fill, format, h, icon } from "../web/dom.js";
import { NewBoard } from "../web/new-board.js";
import { ScreenFit } from "../web/screen.js";
import { Viewer } from "../web/viewer.js";
import { widget } from "../web/widget.js";
import { Sheet } from "./sheet.js";

const TYPING_PAUSE_MS = 700;
const SLOW_SERVER_MS = 4000;

class Board {
  constructor(root, link) {
    this.link = link;
    this.labels = [];
    this.viewer = new Viewer();
    this.clock = new Clock(() => this.handIn(true), () => this.link.emit("clock"));
    this.progress = h("p.eyebrow");
    this.score = h("p.score");
    this.tile = h(".letter-tile", { role: "img" });
    this.announcer = h("p.spoken", { role: "status" });
    const leave = this.label(h("button.quiet.leave", { onclick: () => this.link.emit("leave") }), "leave");
    this.element = h(
      ".board",
      {},
      h("header", {}, h("div", {}, this.progress, this.score), this.viewer.tools, leave),
      h(".hud", {}, this.tile, this.clock.element),
      this.buildLooking(),
      this.buildWriting(),
      this.viewer.element,
      this.announcer,
    );
    // Looking around must not take the cursor out of the box.
    for (const part of [this.viewer.element, this.viewer.tools]) {
      part.addEventListener("mousedown", (event) => this.typing && event.preventDefault());
    }
    this.element.addEventListener("keydown", (event) => this.catchStrayLetter(event));
    root.append(this.element);
    this.screen = new ScreenFit(this.element, root.host);
    this.dialogs = closeDialogsWhile(
      () => this.typing,
      () => this.focusInput(),
    );
  }

  label(element, text) {
    this.labels.push([element, text]);
    return element;
  }

  buildLooking() {
    this.start = this.label(h("button.primary.large", { onclick: () => this.startTurn() }), "start_turn");
    const compose = () => this.link.emit("new_board", { moment: this.data.moment });
    this.newBoard = new NewBoard(this.link, this.start, compose);
    this.choices = h("ul.choices");
    this.choiceTitle = this.label(h("h2.eyebrow"), "choose_picture");
    const advice = this.label(h("p.muted.advice"), "look_first");
    return (this.looking = h("section.looking", {}, this.start, advice, this.newBoard.button, this.choiceTitle, this.choices));
  }

  buildWriting() {
    this.input = h("input", {
      id: "word",
      type: "text",
      autocomplete: "off",
      autocapitalize: "none",
      autocorrect: "off",
      spellcheck: "false",
      enterkeyhint: "enter",
      oninput: () => this.typed(),
      onkeydown: (event) => this.steer(event),
      onpaste: (event) => this.pasted(event),
    });
    this.add = h("button.primary", { type: "submit", tabindex: -1 }, icon("plus"));
    this.add.addEventListener("mousedown", (event) => event.preventDefault());
    const submit = (event) => {
      event.preventDefault();
      this.addWord();
    };
    const caption = this.label(h("label", { for: "word" }), "your_word");
    this.count = h("span.muted");
    this.list = h("ul.words");
    this.notice = h("p.notice", { role: "status" });
    this.finish = this.label(h("button.finish", { onclick: () => this.handIn(false) }), "finish");
    const form = h("form", { onsubmit: submit }, caption, this.count, this.input, this.add);
    return (this.writing = h("section.writing", {}, form, this.list, this.notice, this.finish));
  }

  get typing() {
    return (this.data.writing || this.starting) && !this.sheet.done;
  }

  update(data) {
    const before = this.data;
    const { texts, commonTexts } = (this.data = data);
    if (this.sheet?.turn === data.sheet.turn) this.sheet.merge(data.sheet);
    else this.sheet = new Sheet(data.sheet, data.mostWords);
    if (this.input.value !== this.sheet.half_typed) this.input.value = this.sheet.half_typed;
    if (!this.unsaved || data.sheet.stamp !== before?.sheet.stamp) {
      clearTimeout(this.worry);
      this.worry = this.slow = null;
    }
    this.starting &&= this.link.waiting;
    for (const [element, text] of this.labels) element.textContent = texts[text];
    this.add.ariaLabel = texts.add;
    this.list.ariaLabel = texts.your_list;
    this.input.lang = this.list.lang = data.language;
    this.progress.textContent = format(commonTexts.turn_of, data);
    this.score.textContent = `${commonTexts.you} ${data.totals[0]} · ${commonTexts.ai} ${data.totals[1]}`;
    this.viewer.show(data.picture, commonTexts);
    this.viewer.setMarks(data.hints.map((box) => ({ box, look: "selected", label: "?" })));
    this.drawPrompt();
    this.newBoard.update(data);
    this.drawChoices();
    this.draw();
    this.clock.set(data.clock, commonTexts);
    if (before?.moment !== data.moment) this.enterPhase();
    else if (data.hints.length > before.hints.length) {
      this.viewer.reset();
      this.focusInput();
    }
  }

  enterPhase() {
    if (!this.data.writing) return this.start.focus({ preventScroll: true });
    this.announcer.textContent = this.tile.ariaLabel;
    this.focusInput();
    if (this.unsaved) this.send();
  }

  drawPrompt() {
    const { writing, prompt, letters, texts } = this.data;
    this.tile.textContent = writing ? prompt : "?";
    this.tile.ariaLabel = writing
      ? letters
        ? format(texts.letter_is, { letter: prompt, n: letters })
        : prompt
      : texts.letter_hidden;
    this.tile.classList.toggle("face-down", !writing);
    this.tile.classList.toggle("long", prompt.length > 1);
    this.input.placeholder = letters ? `${prompt.toLowerCase().replaceAll(" ", "…  ")}…` : "";
  }

  drawChoices() {
    const { choices, picture } = this.data;
    const signature = JSON.stringify(choices);
    this.choices.hidden = this.choiceTitle.hidden = choices.length < 2;
    if (signature !== this.choicesDrawn) {
      const choice = ({ id, title, url }) => {
        const onclick = () => this.link.emit("choose", { picture: id, moment: this.data.moment });
        const image = h("img", { src: url, alt: "", loading: "lazy" });
        return h("li", {}, h("button", { onclick, title, "data-focus": id }, image, h("span", {}, title)));
      };
      fill(this.choices, choices.map(choice));
    }
    this.choicesDrawn = signature;
    for (const button of this.choices.querySelectorAll("button")) {
      button.ariaPressed = String(button.dataset.focus === picture.id);
    }
  }

  draw() {
    const { texts, commonTexts, writing, mostWords } = this.data;
    const { lines, done } = this.sheet;
    this.looking.hidden = writing || this.starting;
    this.writing.hidden = !this.looking.hidden;
    this.element.classList.toggle("in-turn", this.looking.hidden);
    this.input.readOnly = this.add.disabled = done;
    this.finish.disabled = done || !writing;
    this.count.textContent = format(commonTexts.words, { n: lines.length });
    this.list.dataset.empty = texts.enter_adds;
    this.list.dataset.saved = !this.unsaved;
    const full = lines.length >= mostWords;
    this.notice.textContent = this.slow
      ? texts.server_away
      : done
        ? texts.reading
        : full
          ? format(texts.list_full, { n: mostWords })
          : "";
    const signature = JSON.stringify([lines, done, texts.remove]);
    if (signature === this.linesDrawn) return;
    this.linesDrawn = signature;
    const line = ({ id, text }) => {
      const name = format(texts.remove, { word: text });
      const attributes = {
        onclick: () => this.strike(id),
        disabled: done,
        "aria-label": name,
        "data-focus": id,
      };
      return h("li", {}, h("span", {}, text), h("button.quiet", attributes, icon("cross")));
    };
    fill(this.list, lines.map(line).reverse());
  }

  startTurn() {
    this.link.emit("start", { moment: this.data.moment });
    // A tablet opens its keyboard only for a focus given during the tap itself.
    this.starting = true;
    this.draw();
    this.focusInput();
  }

  focusInput() {
    this.input.focus({ preventScroll: true });
  }

  /** No word starts with these keys, so in an empty box they move the picture. */
  steer(event) {
    const always = ["ArrowUp", "ArrowDown", "PageUp", "PageDown"].includes(event.key);
    if (!event.isComposing && (always || !this.input.value)) this.viewer.handleKey(event);
  }

  catchStrayLetter(event) {
    if (this.typing && /^\p{L}$/u.test(event.key) && !event.ctrlKey && !event.metaKey) this.focusInput();
  }

  typed() {
    this.sheet.type(this.input.value);
    this.pause ??= setTimeout(() => this.send(), TYPING_PAUSE_MS);
  }

  pasted(event) {
    const text = event.clipboardData.getData("text");
    if (!this.typing || !/[\t\r\n]/.test(text)) return;
    event.preventDefault();
    const { value, selectionStart, selectionEnd } = this.input;
    this.addWord(value.slice(0, selectionStart) + text + value.slice(selectionEnd));
  }

  addWord(text = this.input.value) {
    if (!this.typing) return;
    this.sheet.add(text);
    this.input.value = this.sheet.half_typed;
    this.send();
    this.list.scrollTop = 0;
  }

  strike(id) {
    this.sheet.strike(id);
    this.send();
    this.focusInput();
  }

  handIn(timeUp) {
    if (this.sheet.done) return;
    this.sheet.handIn(timeUp);
    this.send();
  }

  get unsaved() {
    return this.sheet.stamp !== this.data.sheet.stamp;
  }

  send() {
    clearTimeout(this.pause);
    this.pause = null;
    this.link.setState(this.sheet, () => this.unsaved);
    this.worry ??= setTimeout(() => {
      this.slow = this.unsaved;
      this.draw();
    }, SLOW_SERVER_MS);
    this.draw();
  }

  destroy() {
    clearTimeout(this.pause);
    clearTimeout(this.worry);
    this.dialogs.disconnect();
    for (const part of [this.clock, this.viewer, this.screen]) part.destroy();
  }
}

export default widget(Board);
