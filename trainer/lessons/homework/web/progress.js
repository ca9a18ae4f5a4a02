// What a pupil has done so far. It takes one letter a word, to fit in SCORM's 4,096 characters.
import { resultCode } from "./code.js";

// The first try at a word. A word that was not known keeps its letter, in capitals once it is put right.
export const [UNASKED, KNOWN, NEARLY, MISSED] = "-knm";
const OUTCOMES = [UNASKED, KNOWN, NEARLY, MISSED];
const CREDIT = { [KNOWN]: 1, [NEARLY]: 0.5 };
const LONGEST_NAME = 40;

export class Progress {
  constructor(data, keeper) {
    this.data = data;
    this.keeper = keeper;
    this.state = this.#restored() ?? this.#fresh();
    if (!this.state.name && keeper.name?.trim()) this.begin(keeper.name);
  }

  begin(name) {
    this.state.name = [...name.trim().replace(/\s+/g, " ")].slice(0, LONGEST_NAME).join("");
    this.state.tag = this.keeper.tag();
    this.save();
  }

  restart() {
    const { name } = this.state;
    this.state = this.#fresh();
    if (this.keeper.onPlatform) this.begin(name);
    else this.save();
  }

  save() {
    const finished = this.data.activities.every((activity) => this.isDone(activity));
    this.keeper.save(JSON.stringify(this.state), { score: this.score, finished });
  }

  mark(activity, word) {
    return this.state.marks[activity][word];
  }

  /** Only the first try counts. A later right answer stops the word coming round. */
  record(activity, word, outcome) {
    const marks = [...this.state.marks[activity]];
    if (marks[word] === UNASKED) marks[word] = outcome;
    else if (outcome === KNOWN && marks[word] !== KNOWN) marks[word] = marks[word].toUpperCase();
    this.state.marks[activity] = marks.join("");
    this.state.last[activity] = word;
    this.state.time = Math.floor(Date.now() / 1000);
    this.save();
  }

  /** The words still to ask, next first: the new ones, then round again through those that were missed. */
  waiting(activity) {
    const order = this.shuffled(this.data.asked[activity], this.data.activities.indexOf(activity));
    const next = order.indexOf(this.state.last[activity]) + 1;
    const open = activity === "explore" || activity === "hunt" ? [UNASKED] : [UNASKED, NEARLY, MISSED];
    return [...order.slice(next), ...order.slice(0, next)].filter((word) =>
      open.includes(this.mark(activity, word)),
    );
  }

  isDone(activity) {
    return this.waiting(activity).length === 0;
  }

  /** In an order of this pupil's own, which a reload does not change. */
  shuffled(items, salt) {
    const mixed = [...items];
    let seed = (this.state.seed + salt * 7919) % 2147483647 || 1;
    for (let at = mixed.length - 1; at > 0; at--) {
      seed = (seed * 48271) % 2147483647;
      const other = seed % (at + 1);
      [mixed[at], mixed[other]] = [mixed[other], mixed[at]];
    }
    return mixed;
  }

  /** Each word's worst first try. */
  get outcomes() {
    const firstTries = (word) => this.data.marked.map((activity) => this.mark(activity, word).toLowerCase());
    return this.data.words.map(
      (_, word) => OUTCOMES.findLast((one) => firstTries(word).includes(one)) ?? UNASKED,
    );
  }

  /** Out of 100, over every question set; null if the homework has none. */
  get score() {
    const credits = this.data.marked.flatMap((activity) =>
      this.data.asked[activity].map((word) => CREDIT[this.mark(activity, word).toLowerCase()] ?? 0),
    );
    return credits.length
      ? Math.round((100 * credits.reduce((sum, one) => sum + one)) / credits.length)
      : null;
  }

  get code() {
    const { editionId, activities } = this.data;
    return resultCode({
      ...this.state,
      edition: editionId,
      done: activities.filter((activity) => this.isDone(activity)).length,
      given: activities.length,
      outcomes: this.outcomes.map((outcome) => OUTCOMES.indexOf(outcome)),
    });
  }

  #fresh() {
    const { id, activities, words } = this.data;
    return {
      id,
      name: "",
      seed: Math.floor(Math.random() * 2 ** 30),
      time: 0,
      screen: "menu",
      marks: Object.fromEntries(activities.map((activity) => [activity, UNASKED.repeat(words.length)])),
      last: {},
      // `end` is 0 before the round, its deadline during it, and -1 after it.
      hunt: { round: 0, end: 0, found: "", refused: [] },
    };
  }

  #restored() {
    try {
      const state = JSON.parse(this.keeper.load());
      return state.id === this.data.id ? state : null;
    } catch {
      return null; // nothing was kept
    }
  }
}
