// A turn as the room sees it. One button leads all the way through, so the space bar is enough to run it.
import { Clock } from "../web/clock.js";
import { fill, format, h } from "../web/dom.js";
import { NewBoard } from "../web/new-board.js";
import { ScreenFit } from "../web/screen.js";
import { Viewer } from "../web/viewer.js";
import { widget } from "../web/widget.js";
import { Bell, fullScreenButton } from "./room.js";

const LEADS = {
  looking: ["start", "start_turn"],
  writing: ["pause", "pause"],
  paused: ["go_on", "go_on"],
  time_up: ["score", "score"],
};

class Projector {
  constructor(root, link) {
    this.link = link;
    this.viewer = new Viewer();
    this.bell = new Bell();
    this.clock = new Clock(() => this.timeIsUp(), () => this.send("clock"));
    this.fullScreen = fullScreenButton();
    this.progress = h("p.eyebrow");
    this.tile = h(".letter-tile", { role: "img" });
    this.hud = h(".hud", {}, this.tile, this.clock.element);
    this.veil = h(".veil", { role: "status" });
    this.lobby = h(".lobby");
    this.lead = h("button.primary.large", { onclick: (event) => this.followLead(event) });
    this.newBoard = new NewBoard(link, this.lead, () => this.send("new_board"));
    this.more = h("button", { onclick: () => this.send("more") });
    this.finish = h("button", { onclick: () => this.send("finish") });
    this.back = h("button", { onclick: () => this.send("back") });
    this.leave = h("button.quiet.leave", { onclick: () => this.send("leave") });
    const tools = h(".tools", {}, this.bell.button, this.fullScreen);
    const view = h(".view", {}, this.viewer.tools, this.newBoard.button);
    const controls = h(".controls", {}, this.lead, this.more, this.finish, this.back, view);
    this.element = h(
      ".projector",
      { onclick: (event) => this.clicked(event) },
      h("header", {}, this.progress, tools, this.leave),
      this.hud,
      this.lobby,
      controls,
      this.viewer.element,
      this.veil,
    );
    root.append(this.element);
    this.leadBySpace = this.leadBySpace.bind(this);
    document.addEventListener("keydown", this.leadBySpace);
    this.screen = new ScreenFit(this.element, root.host);
  }

  get stage() {
    const { phase, paused } = this.data;
    if (phase === "looking") return phase;
    if (paused) return "paused";
    return phase === "collecting" || this.clock.remaining === 0 ? "time_up" : "writing";
  }

  send(type, fields) {
    this.link.emit(type, { ...fields, turn: this.data.turnId });
  }

  clicked(event) {
    this.bell.prepare();
    if (event.detail) this.lead.focus({ preventScroll: true });
  }

  leadBySpace(event) {
    if (event.key !== " " || event.composedPath()[0].closest("button, a, input, textarea")) return;
    event.preventDefault();
    if (!event.repeat) this.lead.click();
  }

  followLead(event) {
    // The button changes its meaning at once, so the second half of a double click is not a new order.
    if (event.detail < 2) this.send(LEADS[this.stage][0]);
  }

  timeIsUp() {
    if (this.data.phase !== "writing") return;
    this.send("time_up");
    this.draw();
  }

  update(data) {
    const { texts, commonTexts, prompt, letters } = (this.data = data);
    this.progress.textContent = format(commonTexts.turn_of, data);
    this.fullScreen.title = this.fullScreen.ariaLabel = texts.full_screen;
    this.bell.button.title = this.bell.button.ariaLabel = texts.bell;
    this.more.textContent = format(texts.more, { n: data.extra });
    this.more.title = this.more.ariaLabel = format(texts.more_spoken, { n: data.extra });
    for (const name of ["finish", "back", "leave"]) this[name].textContent = texts[name];
    this.tile.textContent = prompt;
    this.tile.ariaLabel = letters ? format(texts.letter_is, { letter: prompt, n: letters }) : prompt;
    this.tile.classList.toggle("long", prompt.length > 1);
    this.tile.classList.toggle("few", letters > 1 && letters < 5);
    this.viewer.show(data.picture, commonTexts);
    this.viewer.setMarks(data.hints.map((box) => ({ box, look: "selected", label: "?" })));
    this.clock.set(data.clock, commonTexts);
    this.newBoard.update(data);
    this.drawLobby();
    this.draw();
  }

  draw() {
    const { stage } = this;
    const { texts, canGoBack } = this.data;
    const covered = stage === "paused" || stage === "time_up";
    this.lead.textContent = texts[LEADS[stage][1]];
    this.lobby.hidden = stage !== "looking";
    this.hud.hidden = this.more.hidden = stage === "looking";
    this.finish.hidden = stage === "looking" || stage === "time_up";
    this.back.hidden = !canGoBack;
    this.viewer.element.inert = this.viewer.tools.inert = covered;
    if (stage === this.element.dataset.stage) return;
    if (stage === "time_up" && this.element.dataset.stage === "writing") this.bell.ring();
    this.element.dataset.stage = stage;
    fill(this.veil, covered && [h("h2", {}, texts[stage]), h("p", {}, texts[`${stage}_note`])]);
    this.lead.focus({ preventScroll: true });
  }

  drawLobby() {
    const { texts, choices, standings, picture } = this.data;
    const signature = JSON.stringify([choices, standings, picture.id, texts.standings]);
    if (signature === this.lobbyDrawn) return;
    this.lobbyDrawn = signature;
    const standing = ([rank, name, total]) =>
      h(rank === 1 && total ? "li.leader" : "li", {}, h("small", {}, rank), h("span", {}, name), h("b", {}, total));
    const choice = ({ id, title, url }) => {
      const onclick = () => this.send("choose", { picture: id });
      const attributes = { onclick, title, "data-focus": id, "aria-pressed": String(id === picture.id) };
      return h("li", {}, h("button", attributes, h("img", { src: url, alt: title })));
    };
    fill(
      this.lobby,
      standings.length
        ? [h("h2.eyebrow", {}, texts.standings), h("ol.standings", { "aria-label": texts.standings }, standings.map(standing))]
        : h("p.advice", {}, h(".letter-tile", { "aria-hidden": "true" }, "?"), texts.look_first),
      choices.length > 1 && [h("h2.eyebrow", {}, texts.choose_picture), h("ul.choices", {}, choices.map(choice))],
    );
  }

  destroy() {
    document.removeEventListener("keydown", this.leadBySpace);
    for (const part of [this.clock, this.viewer, this.screen, this.bell]) part.destroy();
  }
}

export default widget(Projector);
