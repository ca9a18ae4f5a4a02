// For the projector. Each word takes two steps: its place is shown and the class is asked; then its label.
import { fill, format, h, icon } from "../web/dom.js";
import { ScreenFit } from "../web/screen.js";
import { Viewer } from "../web/viewer.js";
import { widget } from "../web/widget.js";
import { closeUp, iconButton, Rows } from "./rows.js";

const STEP_KEYS = { ArrowRight: 1, PageDown: 1, " ": 1, ArrowLeft: -1, PageUp: -1 };
const SPEECH_RATE = 0.85;
const MOST_NUMBERS = 40;

class Present {
  at = -1; // before the first word, or after the last, the whole picture is shown
  revealed = new Set();
  options = { zoom: true, speak: true, gloss: true };

  constructor(root) {
    this.viewer = new Viewer((type, { id }) => type === "mark" && this.#go(id, id === this.at));
    this.rows = new Rows(h("ol.scrolls"));
    this.caption = h(".caption", { "aria-live": "polite" });
    this.back = iconButton("next", "", () => this.#step(-1));
    this.forward = h("button.primary.large", { type: "button", onclick: () => this.#step(1) });
    this.say = h("button.large", { type: "button", onclick: () => this.#speak() });
    this.settings = h(".settings");
    this.voiceNote = h("p.muted", { hidden: true });
    const footer = h("footer", {}, this.back, this.caption, this.say, this.forward);
    this.element = h(".present", {}, this.viewer.element, footer, h("aside", {}, this.rows.element, this.settings, this.voiceNote));
    root.append(this.element);
    // After a click with the mouse, Space moves on rather than pressing the same control again.
    this.element.addEventListener("click", (event) => event.detail && this.forward.focus({ preventScroll: true }));
    this.screen = new ScreenFit(this.element, root.host);
    this.onKey = (event) => this.#key(event);
    document.addEventListener("keydown", this.onKey, true);
    window.speechSynthesis?.getVoices(); // some browsers start loading them only when asked
  }

  update(data) {
    const opening = !this.data;
    const signature = JSON.stringify(data.places);
    if (signature !== this.signature) Object.assign(this, { signature, at: -1, revealed: new Set() });
    Object.assign(this, { data, texts: data.texts, places: data.places });
    const { texts } = this;
    const option = (name) => {
      const onchange = ({ target }) => {
        this.options[name] = target.checked;
        this.#render();
      };
      return h("label.tick", {}, h("input", { type: "checkbox", checked: this.options[name], onchange }), texts[`option_${name}`]);
    };
    this.all = h("button.small", { type: "button", onclick: () => this.#revealAll() });
    const full = h("button.small", { type: "button", hidden: !document.fullscreenEnabled, onclick: () => this.#fullScreen() }, icon("fit"), texts.full_screen);
    fill(this.settings, Object.keys(this.options).map(option), h("div", {}, this.all, full));
    this.back.title = this.back.ariaLabel = texts.back;
    this.say.textContent = texts.say;
    this.voiceNote.textContent = texts.no_voice;
    this.#render();
    if (opening) this.forward.focus({ preventScroll: true });
  }

  destroy() {
    document.removeEventListener("keydown", this.onKey, true);
    window.speechSynthesis?.cancel();
    this.viewer.destroy();
    this.screen.destroy();
  }

  #key(event) {
    const way = STEP_KEYS[event.key];
    const [target] = event.composedPath();
    const ours = target === document.body || event.composedPath().includes(this.element);
    const pressesControl = event.key === " " && target.matches("button, input");
    if (!way || !ours || pressesControl || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    this.#step(way);
  }

  #step(way) {
    const { at, places } = this;
    if (way > 0 && places[at] && !this.revealed.has(at)) return this.#go(at, true);
    if (way > 0 && at === places.length) return this.#revealAll(false);
    this.#go(Math.max(-1, at + way));
  }

  #go(at, reveal = false) {
    this.at = at;
    if (reveal) this.revealed.add(at);
    this.#render();
    if (reveal && this.options.speak) this.#speak();
    const row = this.rows.element.querySelector("[aria-current]");
    if (row) this.rows.element.scrollTop = row.offsetTop - this.rows.element.clientHeight / 2;
  }

  #revealAll(reveal = this.revealed.size < this.places.length) {
    this.revealed = new Set(reveal ? this.places.keys() : []);
    this.#go(reveal ? this.places.length : -1);
  }

  #fullScreen() {
    if (document.fullscreenElement) document.exitFullscreen();
    else this.element.requestFullscreen();
  }

  /** A voice of this computer is preferred: it needs no network. */
  #speak() {
    const { language } = this.data;
    const voices = window.speechSynthesis?.getVoices().filter(({ lang }) => lang.toLowerCase().split(/[-_]/)[0] === language.split("-")[0]) ?? [];
    this.voiceNote.hidden = voices.length > 0;
    if (!voices.length) return;
    const merit = (voice) => (voice.localService ? 4 : 0) + (voice.default ? 2 : 0) + navigator.languages.includes(voice.lang);
    const voice = voices.reduce((best, next) => (merit(next) > merit(best) ? next : best));
    const utterance = new SpeechSynthesisUtterance(this.places[this.at].label.replaceAll(" / ", ", "));
    Object.assign(utterance, { voice, lang: voice.lang, rate: SPEECH_RATE });
    speechSynthesis.cancel();
    speechSynthesis.speak(utterance);
  }

  #render() {
    const { at, places, revealed, texts, data, options } = this;
    const place = places[at];
    const { picture } = place ?? (at < 0 ? places[0] : places.at(-1));
    const known = revealed.has(at);
    this.#showPicture(picture, place);
    if (known) fill(this.caption, h("b", { lang: data.language }, place.label), options.gloss && place.gloss && h("span.muted", {}, place.gloss));
    else if (place) fill(this.caption, h("b.muted", {}, format(texts.what_is, place)));
    else fill(this.caption, h("b", {}, format(data.commonTexts.words, { n: places.length })), h("span.muted", {}, at < 0 ? texts.keys_hint : texts.the_end));
    const next = at < 0 ? "start" : !place ? "again" : known ? "next_word" : "reveal";
    this.forward.textContent = texts[next];
    this.back.disabled = at < 0;
    this.say.disabled = !place;
    this.all.textContent = revealed.size < places.length ? texts.reveal_all : texts.hide_all;
    this.rows.show(places.map((each, index) => [[index, each, revealed.has(index), index === at, texts.say], () => this.#row(each, index)]), texts.show_more);
  }

  #showPicture(picture, place) {
    const shown = this.data.pictures[picture];
    this.viewer.show(shown, this.data.commonTexts);
    const here = this.places.map((each, id) => ({ ...each, id })).filter((each) => each.picture === picture);
    const near = ({ id }) => here.length <= MOST_NUMBERS || (place ? id <= this.at && id > this.at - 3 : this.at >= 0);
    const marks = here.filter(near).map(({ id, box, number, label }) => ({
      id,
      box,
      label: this.revealed.has(id) ? label : String(number),
      look: id === this.at ? "selected" : this.revealed.has(id) ? "found" : "missed",
    }));
    this.viewer.setMarks(marks.sort((a, b) => (b.id === this.at) - (a.id === this.at)));
    const aim = () => (place && this.options.zoom ? this.viewer.focusOn(place.box) : this.viewer.reset());
    const view = JSON.stringify([shown.url, this.at, this.options.zoom]);
    if (view === this.view) return;
    this.view = view;
    aim();
    // A picture that is still loading starts from the whole view.
    if (!this.viewer.sheet.classList.contains("ready")) this.viewer.image.addEventListener("load", aim, { once: true });
  }

  #row({ picture, box, number, label }, index) {
    const attributes = { type: "button", "data-focus": index, onclick: () => this.#go(index, index === this.at) };
    const text = this.revealed.has(index) ? h("b", { lang: this.data.language }, label) : h("i", { role: "img", "aria-label": this.texts.hidden });
    return h("li", { "aria-current": index === this.at && "step" }, h("button", attributes, h("small", {}, number), closeUp(this.data.pictures[picture], box), text));
  }
}

export default widget(Present);
