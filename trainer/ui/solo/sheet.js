// The browser's copy of the list being typed; see sheet.py. It also lives in local storage,
// so that a refresh while the server is away loses nothing.

const randomId = () => Math.random().toString(36).slice(2, 10);
const storageKey = (turn) => `wordspot-sheet-${turn.split("/")[0]}`;

export class Sheet {
  /** `saved` is the server's copy. */
  constructor(saved) {
    const local = recall(saved.turn);
    this.turn = saved.turn;
    this.lines = [];
    this.struck = [];
    this.done = false;
    this.half_typed = (local ?? saved).half_typed;
    this.stamp = (local ?? saved).stamp;
    this.merge(saved);
    if (local) this.merge(local);
  }

  merge({ lines, struck }) {
    this.struck = [...new Set([...this.struck, ...struck])];
    const all = new Map([...this.lines, ...lines].map((line) => [line.id, line]));
    this.lines = [...all.values()].filter(({ id }) => !this.struck.includes(id));
  }

  /** "cat, cup" is two words. */
  add(text) {
    const words = text.split(/[,;]/).map((word) => word.trim());
    this.lines.push(...words.filter(Boolean).map((word) => ({ id: randomId(), text: word })));
    this.type("");
  }

  strike(id) {
    this.merge({ lines: [], struck: [id] });
    this.#changed();
  }

  type(text) {
    this.half_typed = text;
    this.#changed();
  }

  handIn() {
    this.add(this.half_typed);
    this.done = true;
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
