// A countdown that shows the server's deadline. It never decides anything but when to hand in.
import { h } from "./dom.js";

const URGENT_SECONDS = 10;
const FRESH_MS = 1000;
const MOST_REQUESTS = 3;

export class Clock {
  constructor(onTimeUp = () => {}, askAgain = () => {}) {
    this.askAgain = askAgain;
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
    if (deadline !== this.deadline) this.requests = [];
    this.deadline = deadline;
    if (deadline !== null) this.#confirm();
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

  #confirm() {
    const agrees = Math.abs(this.end - this.deadline * 1000) < FRESH_MS;
    const justAsked = Date.now() - this.requests.at(-1) < FRESH_MS;
    if (agrees || justAsked || this.requests.length >= MOST_REQUESTS) return;
    this.requests.push(Date.now());
    setTimeout(this.askAgain);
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
