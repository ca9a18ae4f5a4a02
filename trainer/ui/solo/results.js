// After a turn: both lists, the missed words, and the disputes. Python says which actions each word has.
import { fill, format, h, icon } from "../web/dom.js";
import { ScreenFit } from "../web/screen.js";
import { Viewer } from "../web/viewer.js";
import { widget } from "../web/widget.js";
import { forgetSheet } from "./sheet.js";

// A busy picture has a hundred answers to one letter: more than these at once would hide it.
const MISSED_SHOWN = 12;
const SMALL_PICTURE = { width: 450, labels: 6 };

class Results {
  allMissed = false;
  selected = null; // a row's id
  step = null; // "point", "looking" or "challenge", within a dispute

  constructor(root, link) {
    this.link = link;
    this.viewer = new Viewer((type, fields) =>
      type === "point" ? this.pointed(fields) : this.select(fields.id),
    );
    this.header = h("header");
    this.columns = h(".columns");
    this.missedWords = h("section.missed-words");
    this.lists = h(
      ".lists",
      { tabindex: -1, onkeydown: (event) => this.walk(event) },
      this.columns,
      this.missedWords,
    );
    this.detail = h(".detail", { "aria-live": "polite" });
    this.footer = h("footer");
    const onkeydown = (event) => event.key === "Escape" && this.back();
    this.element = h(
      ".results",
      { onkeydown },
      this.header,
      this.lists,
      this.detail,
      this.footer,
      this.viewer.element,
    );
    root.append(this.element);
    this.screen = new ScreenFit(this.element, root.host);
  }

  update(data) {
    const fresh = this.data?.moment !== data.moment;
    this.data = data;
    this.texts = { ...data.commonTexts, ...data.texts };
    const looked = this.step === "looking" && !this.link.waiting;
    if (fresh) [this.selected, this.allMissed] = [null, false];
    if (fresh || looked) this.step = null;
    this.viewer.show(data.picture, data.commonTexts);
    this.draw();
    if (fresh) {
      forgetSheet(data.moment);
      // Not on a button: a player still typing as time runs out would press it with a last Enter.
      this.lists.focus({ preventScroll: true });
    } else if (looked || (this.acted && !this.link.waiting)) {
      this.acted = false;
      this.focusAction();
      this.selectedButton?.scrollIntoView({ block: "nearest" });
    }
  }

  get missedRows() {
    return this.data.missed.slice(0, this.allMissed ? undefined : MISSED_SHOWN);
  }

  get rows() {
    return [...this.data.lists.flatMap(({ rows }) => rows), ...this.missedRows];
  }

  get row() {
    return this.rows.find(({ id }) => id === this.selected);
  }

  draw() {
    const { data, texts } = this;
    const [you, ai] = data.lists;
    const outcome = you.points > ai.points ? "turn_won" : you.points < ai.points ? "turn_lost" : "turn_level";
    fill(
      this.header,
      h(`.letter-tile${data.prompt.length > 1 ? ".long" : ""}`, {}, data.prompt),
      h(".outcome", {}, h("p.eyebrow", {}, format(texts.turn_of, data)), h("h2", {}, texts[outcome])),
      h(
        ".totals",
        {},
        h("p.eyebrow", {}, texts.total),
        h("p", {}, `${texts.you} ${you.total} · ${texts.ai} ${ai.total}`),
      ),
    );
    fill(
      this.columns,
      this.column(you, texts.you, texts.no_words),
      this.column(ai, texts.ai, data.aiIsBlind ? texts.ai_blind : texts.no_words),
    );
    this.missedWords.ariaLabel = texts.missed;
    fill(this.missedWords, this.missed());
    // The second half of a double click on "Finish turn" lands here.
    const next = (event) => event.detail < 2 && this.send("next");
    fill(
      this.footer,
      this.button(data.turn < data.turns ? "next_turn" : "final_score", "next", next, "primary.large"),
      data.canUndo && this.button("undo", "undo", () => this.act("undo")),
      this.button("leave", null, () => this.send("leave"), "quiet.leave"),
    );
    fill(this.detail, this.details());
    this.viewer.setMode(this.step === "point" ? "point" : "pan");
    this.viewer.setMarks(this.marks());
  }

  button(text, symbol, onclick, look = "") {
    return h(`button.${look}`, { onclick, "data-focus": text }, symbol && icon(symbol), this.texts[text]);
  }

  /** The words are one stop for Tab; the arrow keys move among them. */
  word(row, look, ...children) {
    const chosen = row.id === this.selected;
    const attributes = {
      onclick: () => this.select(chosen ? null : row.id),
      tabindex: row === (this.row ?? this.rows[0]) ? 0 : -1,
      "aria-pressed": String(chosen),
      "data-focus": row.id,
    };
    return h("li", {}, h(`button.${look}`, attributes, children));
  }

  column({ rows, points, cardPoints }, name, whenEmpty) {
    const { texts, data } = this;
    const line = (row) =>
      this.word(
        row,
        `row.${row.accepted ? "accepted" : "refused"}`,
        icon(!row.accepted ? "cross" : row.points === 1 ? "equal" : "check"),
        h(
          "span.what",
          {},
          h("b", { lang: data.language }, row.word),
          h("small", {}, row.decided && icon("flag"), row.status),
        ),
        row.cardPoints > 0 &&
          h("span.bonus", { title: format(texts.card_points, { n: row.cardPoints }) }, `+${row.cardPoints}`),
        h(`span.points.worth-${row.points}`, {}, String(row.points)),
      );
    return h(
      "section",
      { "aria-label": name },
      h("h3", {}, name, h("span", {}, format(texts.points, { n: points }))),
      cardPoints > 0 && h("p.muted.note", {}, format(texts.card_points, { n: cardPoints })),
      rows.length ? h("ul", {}, rows.map(line)) : h("p.muted.note", {}, whenEmpty),
    );
  }

  missed() {
    const { texts, data } = this;
    const chips = this.missedRows.map((row) => this.word(row, "chip", row.word));
    const onclick = () => {
      this.allMissed = !this.allMissed;
      this.draw();
    };
    const label = this.allMissed ? texts.show_fewer : format(texts.show_all, { n: data.missed.length });
    const more =
      data.missed.length > MISSED_SHOWN && h("button.quiet.more", { onclick, "data-focus": "more" }, label);
    return [
      h(".heading", {}, h("h3", {}, texts.missed), more),
      chips.length ? h("ul", { lang: data.language }, chips) : h("p.muted.note", {}, texts.none_missed),
    ];
  }

  details() {
    const { row, step, texts, data } = this;
    const say = (title, text, ...buttons) => [
      h(".say", {}, title && h("h3", {}, title), h("p", {}, text)),
      h(".actions", {}, buttons),
    ];
    const cancel = this.button("cancel", null, () => this.back(), "quiet");
    if (!row) {
      const key = (look, text) => h(`span.key.${look}`, {}, look === "found" && "✓ ", texts[text]);
      return say(null, texts.select_a_word, key("found", "legend_found"), key("missed", "legend_missed"));
    }
    if (step === "point") {
      const download = data.download ? ` ${format(texts.will_download, { n: data.download })}` : "";
      return say(format(texts.where_is, row), texts.point_help + download, cancel);
    }
    if (step === "looking")
      return [h(".spinner"), say(texts.looking, data.download ? texts.downloading : texts.loading_model)];
    if (step === "challenge") {
      const vote = (agree) => () => this.act("challenge", { agree });
      const [yes, no] = [
        this.button("i_see_it", "check", vote(true)),
        this.button("not_there", "cross", vote(false)),
      ];
      return say(format(texts.ai_shows, row), texts.your_vote, yes, no, cancel);
    }
    const buttons = {
      point: () => this.button("show_where", "aim", () => this.startPointing(), "primary"),
      count: () => this.button("count_anyway", "flag", () => this.act("count")),
      remember: () => this.button("remember", "plus", () => this.act("remember")),
      challenge: () => this.button(row.accepted ? "challenge" : "ask_where", "eye", () => this.challenge()),
    };
    return say(
      row.word,
      row.explanation,
      row.actions.map((action) => buttons[action]()),
    );
  }

  marks() {
    const { row, step, data } = this;
    if (step === "point") return [];
    if (step === "looking") return [{ box: this.pointedBox, look: "selected", label: row.word }];
    if (row) {
      const look = row.accepted === false && step !== "challenge" ? "refused" : "selected";
      const boxes = step === "challenge" ? [row.place] : row.boxes;
      return boxes.map((box, index) => ({ box, look, label: index < 6 ? row.word : null }));
    }
    // One mark per place: a thing that gives several words shows the first, and how many more.
    const places = new Map();
    for (const word of [
      ...data.lists[0].rows.filter(({ accepted }) => accepted),
      ...data.missed.slice(0, MISSED_SHOWN),
    ]) {
      const place = String(word.boxes[0] ?? "");
      if (place) places.set(place, [...(places.get(place) ?? []), word]);
    }
    const small = this.viewer.frame.clientWidth < SMALL_PICTURE.width;
    const shown = [...places.values()].slice(0, small ? SMALL_PICTURE.labels : undefined);
    return shown.map(([{ id, word, boxes, accepted }, ...more]) => ({
      id,
      box: boxes[0],
      look: accepted ? "found" : "missed",
      label: `${accepted ? "✓ " : ""}${word}${more.length ? ` +${more.length}` : ""}`,
    }));
  }

  select(id) {
    if (this.step === "looking") return;
    this.selected = id;
    this.step = null;
    this.draw();
    const boxes = this.row?.boxes ?? [];
    const edge = (pick, side) => pick(...boxes.map((box) => box[side]));
    if (boxes.length)
      this.viewer.focusOn([edge(Math.min, 0), edge(Math.min, 1), edge(Math.max, 2), edge(Math.max, 3)]);
    else this.viewer.reset();
    this.selectedButton?.scrollIntoView({ block: "nearest" });
  }

  get selectedButton() {
    return this.lists.querySelector('[aria-pressed="true"]');
  }

  walk(event) {
    const stride = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 }[event.key];
    if (!stride || !this.rows.length) return;
    event.preventDefault();
    const from = this.row ? this.rows.indexOf(this.row) : Math.min(0, -stride);
    this.select(this.rows.at((from + stride) % this.rows.length).id);
    this.selectedButton?.focus();
  }

  back() {
    if (this.step === "looking") return;
    this.select(this.step ? this.selected : null);
    this.focusAction();
  }

  focusAction() {
    (this.detail.querySelector("button") ?? this.selectedButton ?? this.lists).focus({ preventScroll: true });
  }

  startPointing() {
    this.step = "point";
    this.link.setState("pointing"); // asks whether a second look needs a download
    this.draw();
    this.viewer.reset();
    this.viewer.startAiming();
  }

  pointed({ x, y }) {
    this.pointedBox = [x - 0.03, y - 0.03, x + 0.03, y + 0.03];
    this.step = "looking";
    this.send("point", { x, y });
    this.draw();
  }

  challenge() {
    if (!this.row.place) return this.act("challenge");
    this.step = "challenge";
    this.draw();
    this.viewer.focusOn(this.row.place);
    this.focusAction();
  }

  act(type, fields) {
    this.step = null;
    this.acted = true;
    this.send(type, fields);
  }

  send(type, fields = {}) {
    this.link.emit(type, {
      ...fields,
      seat: this.row?.seat,
      index: this.row?.index,
      moment: this.data.moment,
    });
  }

  destroy() {
    this.viewer.destroy();
    this.screen.destroy();
  }
}

export default widget(Results);
