// The browser's half of component.py.

const RESEND_MS = 3000;

/**
 * Streamlit calls a component's function again on every change of data. This builds
 * `new View(root, link, data)` once, calls `view.update(data)` each time, and `view.destroy()` at the end.
 */
export function widget(View) {
  const mounted = new WeakMap();
  return ({ parentElement, data, setStateValue }) => {
    if (!mounted.has(parentElement)) {
      const link = new Link();
      link.attach(setStateValue, data.receipt);
      mounted.set(parentElement, { link, view: new View(parentElement, link, data) });
    }
    const { link, view } = mounted.get(parentElement);
    link.attach(setStateValue, data.receipt);
    view.update(data);
    return () => {
      // Streamlit also cleans up after a call that a newer one has overtaken.
      setTimeout(() => {
        if (parentElement.isConnected) return;
        link.close();
        view.destroy?.();
      });
    };
  };
}

/** Two quick triggers merge in Streamlit, so events travel as a list until Python signs for them. */
class Link {
  #pending = [];
  #serial = 0;
  #token;
  #send;
  #timer;

  attach(setStateValue, receipt) {
    this.#send = setStateValue;
    this.#token = receipt.token;
    this.#serial = Math.max(this.#serial, receipt.serial);
    this.#pending = this.#pending.filter(
      ({ token, serial }) => token === receipt.token && serial > receipt.serial,
    );
  }

  /** Whether an event is still on its way. */
  get waiting() {
    return this.#pending.length > 0;
  }

  emit(type, fields = {}) {
    this.#pending.push({ ...fields, type, token: this.#token, serial: ++this.#serial });
    this.#send("events", this.#pending);
  }

  /** Send a value, and again every few seconds for as long as `stillNeeded()`: the server may be away. */
  setState(value, stillNeeded = () => false) {
    this.#send("state", value);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => stillNeeded() && this.setState(value, stillNeeded), RESEND_MS);
  }

  close() {
    clearTimeout(this.#timer);
    this.#send = () => {};
  }
}
