// Building blocks for components. Text only ever becomes a text node, never markup.

/** h("button.primary", {onclick, "aria-label": ...}, ...children) */
export function h(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag || "div");
  element.classList.add(...classes.filter(Boolean));
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value != null) element.setAttribute(name, value);
  }
  element.append(...present(children));
  return element;
}

/** Replace an element's children. Keyboard focus returns to the child with the same `data-focus`. */
export function fill(element, ...children) {
  const active = element.getRootNode().activeElement;
  const name = element.contains(active) ? active.dataset.focus : undefined;
  element.replaceChildren(...present(children));
  if (name) element.querySelector(`[data-focus="${CSS.escape(name)}"]`)?.focus({ preventScroll: true });
}

function present(children) {
  return children.flat(Infinity).filter((child) => child != null && child !== false);
}

/** Fill a text from the translations: `{name}` fields, and "one|many" chosen by `n`. */
export function format(text, values = {}) {
  const forms = text.split("|");
  const one = values.n === 1 || (values.n === 0 && document.documentElement.lang === "fr");
  return (one ? forms[0] : forms.at(-1)).replace(/\{(\w+)\}/g, (_, name) => values[name]);
}

export function clamp(value, low, high) {
  return Math.min(high, Math.max(low, value));
}

const ICON_PATHS = {
  check: "M5 12.5l4.5 4.5L19 7.5",
  cross: "M6.5 6.5l11 11M17.5 6.5l-11 11",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  next: "M5 12h14M13 6l6 6-6 6",
  equal: "M6 9h12M6 15h12",
  eye: "M2 12c5-9 15-9 20 0c-5 9-15 9-20 0M12 9.5a2.5 2.5 0 100 5a2.5 2.5 0 000-5",
  aim: "M12 2v5M12 17v5M2 12h5M17 12h5M12 5a7 7 0 100 14a7 7 0 000-14",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 010 10h-3",
  flag: "M6 21V4h12l-3 4.5l3 4.5H6",
};

export function icon(name) {
  const namespace = "http://www.w3.org/2000/svg";
  const svg = document.createElementNS(namespace, "svg");
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("class", "icon");
  svg.setAttribute("aria-hidden", "true");
  svg.appendChild(document.createElementNS(namespace, "path")).setAttribute("d", ICON_PATHS[name]);
  return svg;
}
