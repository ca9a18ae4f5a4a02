// One close-up to name. The answer reaches the browser only once it has been tried.
import { fill, format, h, icon } from "../web/dom.js";
import { placeBox } from "../web/marks.js";
import { ScreenFit } from "../web/screen.js";
import { widget } from "../web/widget.js";

const RECALL_ICONS = { right: "check", hinted: "check", misspelt: "equal", wrong: "cross" };

class Flashcard {
  constructor(root, link) {
    this.link = link;
    this.image = h("img");
    this.outline = h(".outline");
    this.closeUp = h(".close-up", {}, this.image, this.outline);
    this.left = h("p.eyebrow");
    this.bar = h("progress");
    this.question = h("label", { for: "answer" });
    this.advice = h("p.muted", { id: "advice", role: "status" });
    this.input = h("input", {
      id: "answer",
      type: "text",
      maxlength: 100,
      autocomplete: "off",
      autocapitalize: "none",
      autocorrect: "off",
      spellcheck: "false",
      "aria-describedby": "advice",
    });
    const button = (look, onclick) => h(`button${look}`, { type: "button", onclick });
    this.buttons = {
      check: h("button.primary.large", { type: "submit" }),
      hint: button("", () => this.send("hint")),
      give_up: button("", () => this.send("answer", { text: "" })),
      next: button(".primary.large", () => this.send("next")),
      put_away: button(".quiet.muted", () => this.send("put_away")),
    };
    const onsubmit = (event) => {
      event.preventDefault();
      if (this.input.value.trim()) this.send("answer", { text: this.input.value.trim() });
    };
    const { check, hint, give_up, next, put_away } = this.buttons;
    this.form = h("form", { onsubmit }, this.question, this.advice, this.input, check, h(".pair", {}, hint, give_up));
    this.verdict = h(".verdict", { id: "verdict" });
    next.setAttribute("aria-describedby", "verdict");
    this.result = h(".result", {}, this.verdict, next, put_away);
    const side = h("section", {}, h("header", {}, this.left, this.bar), this.form, this.result);
    this.element = h(".flashcard", {}, h(".stage", {}, this.closeUp), side);
    root.append(this.element);
    this.screen = new ScreenFit(this.element, root.host);
  }

  send(type, fields) {
    this.link.emit(type, { ...fields, asked: this.data.asked });
  }

  update(data) {
    const before = this.data;
    const { texts, closeUp, answer, recall, typed, hint, initial, done, left } = (this.data = data);
    for (const [name, button] of Object.entries(this.buttons)) button.textContent = texts[name];
    if (this.image.getAttribute("src") !== closeUp.url) this.image.src = closeUp.url;
    this.image.alt = texts.close_up;
    this.closeUp.style.setProperty("--ratio", closeUp.ratio);
    this.outline.hidden = !closeUp.box;
    if (closeUp.box) placeBox(this.outline, closeUp.box);
    this.left.textContent = this.bar.ariaLabel = left ? format(texts.left, { n: left }) : texts.done_title;
    Object.assign(this.bar, { max: done + left || 1, value: done });
    this.question.textContent = texts.question;
    this.input.lang = data.language;
    const spoken = texts[`answer_in_${data.language}`] ?? texts.answer_as_taught;
    const advice = recall === "inexact" ? format(texts.inexact, { word: typed }) : spoken;
    const clue = hint || (initial && `${initial}…`);
    fill(this.advice, advice, clue && h("b.hint", {}, clue));
    this.buttons.hint.disabled = Boolean(hint);
    this.form.hidden = Boolean(answer);
    this.result.hidden = !answer;
    if (answer) this.drawVerdict();
    if (before?.asked !== data.asked) this.input.value = "";
    if (["asked", "recall", "typed", "hint"].every((name) => before?.[name] === data[name])) return;
    (answer ? this.buttons.next : this.input).focus({ preventScroll: true });
    if (!answer) this.input.select();
  }

  drawVerdict() {
    const { texts, answer, recall, typed, language } = this.data;
    this.verdict.dataset.recall = recall;
    fill(
      this.verdict,
      h("p.mark", {}, icon(RECALL_ICONS[recall]), texts[recall]),
      answer.fault && h("p.fault", {}, answer.fault),
      h("h2", { lang: language }, answer.label),
      answer.meaning && h("p", {}, answer.meaning),
      h("p.muted", {}, typed && (recall !== "right" || answer.fault) && `${format(texts.you_wrote, { word: typed })} `, answer.back),
    );
  }

  destroy() {
    this.screen.destroy();
  }
}

export default widget(Flashcard);
