// What a roomful of people needs of the browser: the whole screen, and a bell for those who look at their paper.
import { h, icon } from "../web/dom.js";

const BELL_SETTING = "wordspot-bell";
const CHIME_HERTZ = [784, 659, 523];
const SCREEN_PATH = "M3 5h18v11H3zM8 20h8M12 16v4";
const BELL_PATH = "M5 17h14l-2-3v-4a5 5 0 00-10 0v4zM10 21h4";

function drawnIcon(path) {
  const svg = icon("plus");
  svg.firstChild.setAttribute("d", path);
  return svg;
}

/** The whole page goes full screen, so that it stays so from one screen of the game to the next. */
export function fullScreenButton() {
  const onclick = () => (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen());
  return h("button", { onclick, hidden: !document.fullscreenEnabled }, drawnIcon(SCREEN_PATH));
}

export class Bell {
  constructor() {
    this.button = h("button", { onclick: () => this.#switch(!this.on) });
    this.#switch(localStorage.getItem(BELL_SETTING) !== "off");
  }

  /** A browser allows sound only if it was prepared during a click. */
  prepare() {
    if (this.on) this.audio ??= new AudioContext();
  }

  ring() {
    if (!this.on || !this.audio) return;
    for (const [index, frequency] of CHIME_HERTZ.entries()) {
      const start = this.audio.currentTime + index * 0.28;
      const note = new OscillatorNode(this.audio, { frequency, type: "triangle" });
      const volume = new GainNode(this.audio);
      volume.gain.setValueAtTime(0.4, start).exponentialRampToValueAtTime(0.001, start + 1.1);
      note.connect(volume).connect(this.audio.destination);
      note.start(start);
      note.stop(start + 1.1);
    }
  }

  destroy() {
    this.audio?.close();
  }

  #switch(on) {
    this.on = on;
    localStorage.setItem(BELL_SETTING, on ? "on" : "off");
    this.button.ariaPressed = String(on);
    this.button.replaceChildren(drawnIcon(on ? BELL_PATH : `${BELL_PATH}M3 3l18 18`));
  }
}
