// The browser's copy of the list being typed; see sheet.py. It also lives in local storage,
// so that a refresh while the server is away loses nothing.

const randomId = () => Math.random().toString(36).slice(2, 10);
const storageKey = (turn) => `wordspot-sheet-${turn.split("/")[0]}`;

export class Sheet {
  #mostWords;
  #draftId;

  /** `saved` is the server's copy. */
  constructor(saved, mostWords) {
    const local = recall(saved.turn);
    this.turn = saved.turn;
    this.lines = [];
    this.struck = [];
    this.done = false;
    this.drafts = [];
    this.#mostWords = mostWords;
    this.stamp = (local ?? saved).stamp;
    this.merge(saved);
    if (local) this.merge(local);
    this.#draftId = this.drafts.at(-1)?.id;
  }

  get half_typed() {
    return this.drafts.find(({ id }) => id === this.#draftId)?.text ?? "";
  }

  merge({ lines = [], drafts = [], struck }) {
    this.struck = [...new Set([...this.struck, ...struck])];
    const left = (all) =>
      [...new Map(all.map((line) => [line.id, line])).values()].filter(({ id }) => !this.struck.includes(id));
    this.lines = left([...this.lines, ...lines]);
    this.drafts = left([...this.drafts, ...drafts]);
  }

  /** "cat, cup" is two words. */
  add(text) {
    const words = text.split(/[,;\t\r\n]/).map((word) => word.trim()).filter(Boolean);
    const fitting = words.splice(0, Math.max(0, this.#mostWords - this.lines.length));
    this.lines.push(...fitting.map((word) => ({ id: randomId(), text: word })));
    this.type(words.join(", "));
  }

  strike(id) {
    this.merge({ lines: [], struck: [id] });
    this.#changed();
  }

  type(text) {
    const struck = this.#draftId ? [this.#draftId] : [];
    this.#draftId = text && randomId();
    this.merge({ drafts: text ? [{ id: this.#draftId, text }] : [], struck });
    this.#changed();
  }

  handIn(timeUp) {
    this.#changed();
    this.done = true;
    this.time_up = timeUp;
  }

  #changed() {
    this.stamp = randomId();
    withStorage((storage) => storage.setItem(storageKey(this.turn), JSON.stringify(this)));
  }
}

export function forgetSheet(turn) {
  withStorage((storage) => storage.removeItem(storageKey(turn)));
}

function recall(turn) {
  const local = withStorage((storage) => JSON.parse(storage.getItem(storageKey(turn))));
  return local?.turn === turn ? local : null;
}

function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return null; // storage is full or forbidden; the server's copy remains
  }
}
