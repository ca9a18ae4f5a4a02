// Scoring a turn played on paper: the grid or the typed lists, beside the picture and the selected word.
import { format, h, icon } from "../web/dom.js";
import { ScreenFit } from "../web/screen.js";
import { Viewer } from "../web/viewer.js";
import { widget } from "../web/widget.js";
import { fullScreenButton } from "./room.js";
import { TickGrid } from "./tick-grid.js";
import { TypedLists } from "./typed-lists.js";
import { WordPanel } from "./word-panel.js";

const VIEW_SETTING = "wordspot-scoring-view";

class Scoring {
  constructor(root, link, { players }) {
    this.link = link;
    this.view = localStorage.getItem(VIEW_SETTING) === "lists" ? "lists" : "grid";
    this.viewer = new Viewer((type, place) => type === "point" && this.panel.pointAt(place));
    this.panel = new WordPanel(this, this.viewer);
    this.views = { grid: new TickGrid(this), lists: new TypedLists(this, players) };
    const tab = (view) => [view, h("button", { onclick: () => this.switchTo(view) })];
    this.tabs = Object.fromEntries(Object.keys(this.views).map(tab));
    this.tile = h(".letter-tile");
    this.progress = h("h1");
    this.fullScreen = fullScreenButton();
    this.undo = h("button", { onclick: () => this.send("undo") });
    this.next = h("button.primary", { onclick: () => this.send("next") });
    const tabs = h(".tabs", {}, Object.values(this.tabs));
    this.element = h(
      ".scoring",
      { onkeydown: (event) => this.undoByKey(event) },
      h("header.top", {}, this.tile, this.progress, tabs),
      Object.values(this.views).map(({ element }) => element),
      this.panel.element,
      this.viewer.element,
      h(".moves", {}, this.fullScreen, this.undo, this.next),
    );
    this.element.classList.toggle("many", players.length > 6);
    root.append(this.element);
    this.screen = new ScreenFit(this.element, root.host);
  }

  send(type, fields) {
    this.link.emit(type, { ...fields, turn: this.data.turnId });
  }

  select(id, reveal = false, seat = undefined) {
    this.selected = id;
    this.panel.open(reveal, seat);
    this.draw();
  }

  switchTo(view) {
    localStorage.setItem(VIEW_SETTING, (this.view = view));
    this.draw();
    this.focusView();
  }

  focusView() {
    // On a tablet, the keyboard would cover the grid.
    if (matchMedia("(pointer: coarse)").matches) return;
    this.views[this.view].element.querySelector("input").focus({ preventScroll: true });
  }

  undoByKey(event) {
    if (!(event.ctrlKey || event.metaKey) || event.key !== "z" || event.target.value) return;
    event.preventDefault();
    this.send("undo");
  }

  update(data) {
    const first = !this.data;
    const { texts, commonTexts, prompt } = (this.data = data);
    this.tile.textContent = prompt;
    this.tile.classList.toggle("long", prompt.length > 1);
    this.progress.textContent = format(commonTexts.turn_of, data);
    this.fullScreen.title = this.fullScreen.ariaLabel = texts.full_screen;
    if (this.undo.textContent !== texts.undo) {
      this.undo.replaceChildren(icon("undo"), texts.undo);
      this.next.replaceChildren(data.turn < data.turns ? texts.next_turn : texts.final_scores, icon("next"));
    }
    this.undo.ariaDisabled = String(!data.canUndo);
    this.viewer.show(data.picture, commonTexts);
    this.draw();
    if (first) this.focusView();
  }

  draw() {
    for (const [name, view] of Object.entries(this.views)) {
      this.tabs[name].textContent = this.data.texts[name];
      this.tabs[name].ariaPressed = String(name === this.view);
      view.element.hidden = name !== this.view;
    }
    this.views[this.view].update(this.data);
    this.panel.update(this.data);
  }

  destroy() {
    this.views.grid.resizing.disconnect();
    this.viewer.destroy();
    this.screen.destroy();
  }
}

export default widget(Scoring);
