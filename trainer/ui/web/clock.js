// A countdown that shows the server's deadline. It never decides anything but when to hand in.
import { h } from "./dom.js";

const URGENT_SECONDS = 10;

export class Clock {
  constructor(onTimeUp = () => {}) {
    this.onTimeUp = onTimeUp;
    this.digits = h("span.digits");
    this.element = h(".clock", { role: "timer" }, this.digits);
    this.timer = setInterval(() => this.#tick(), 100);
  }

  /** `clock` is {remaining, seconds, deadline}; `deadline` is null while it stands still. */
  set({ remaining, seconds, deadline }, texts) {
    this.element.ariaLabel = texts.time_left;
    const end = Date.now() + remaining * 1000;
    // News of one deadline only ever arrives late, so the earliest reading is the truest.
    this.end = deadline !== null && deadline === this.deadline ? Math.min(this.end, end) : end;
    this.deadline = deadline;
    this.held = remaining;
    this.seconds = seconds;
    this.#tick();
  }

  get remaining() {
    return this.deadline === null ? this.held : Math.max(0, (this.end - Date.now()) / 1000);
  }

  destroy() {
    clearInterval(this.timer);
  }

  #tick() {
    if (this.deadline === undefined) return;
    const { remaining, deadline } = this;
    const whole = Math.ceil(remaining);
    const text = `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
    if (this.digits.textContent !== text) this.digits.textContent = text;
    this.element.style.setProperty("--left", Math.min(1, whole / this.seconds));
    this.element.classList.toggle("urgent", deadline !== null && remaining <= URGENT_SECONDS);
    if (remaining > 0 || deadline === null || this.rungFor === deadline) return;
    this.rungFor = deadline;
    this.onTimeUp();
  }
}
