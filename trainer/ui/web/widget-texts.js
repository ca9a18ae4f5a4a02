// Streamlit has no setting for the language of its widgets, so their texts are replaced in the page.

// By the first word of a text's name. Elsewhere, "Light" may be a player's own word.
const WIDGET_PLACES = {
  bar: '[data-testid="stHeader"]',
  dialog: '[data-testid="stDialog"]',
  link: 'a[href="#stMain"]',
  list: '[role="listbox"]',
  menu: '[data-testid="stMainMenuList"]',
  tip: '[role="tooltip"], [role="alert"]',
  upload: '[data-testid="stFileUploader"]',
};

/** Changes only the value of a text or of an `aria-label`, which React does not mind. */
export class WidgetTexts {
  #rules = [];
  #replaced = new WeakMap();
  #observer = new MutationObserver((changes) => {
    for (const { type, target, addedNodes } of changes) {
      for (const node of type === "childList" ? addedNodes : [target]) this.#visit(node);
    }
  });

  /** `texts` has the English and the translation of each name. */
  use(texts) {
    this.#rules = Object.entries(texts).map(([name, [english, translation]]) => {
      const pattern = english.replace(/[.?]/g, "\\$&").replace(/\{(\w+)\}/g, "(?<$1>.+)");
      // A refusal follows "Error: ", of which the word may be a text of its own.
      const whole = new RegExp(`(?:^Error: |(?<=^|^: ))${pattern}$`);
      return { place: WIDGET_PLACES[name.split("_")[0]], pattern: whole, translation };
    });
    const watched = { subtree: true, childList: true, characterData: true, attributeFilter: ["aria-label"] };
    this.#observer.observe(document.body, watched);
    this.#visit(document.body);
  }

  stop() {
    this.#observer.disconnect();
  }

  #visit(node) {
    const holder = node instanceof Text ? node : node.getAttributeNode?.("aria-label");
    if (holder) this.#translate(holder);
    for (const child of node.childNodes) this.#visit(child);
  }

  #translate(node) {
    const earlier = this.#replaced.get(node);
    const english = earlier?.shown === node.nodeValue ? earlier.english : node.nodeValue;
    const inPlace = (place) => (place ? node.parentElement?.closest(place) : node instanceof Attr);
    const rule = this.#rules.find(({ place, pattern }) => pattern.test(english) && inPlace(place));
    if (!rule) return;
    const shown = english.replace(rule.pattern, rule.translation.replace(/\{(\w+)\}/g, "$$<$1>"));
    this.#replaced.set(node, { english, shown });
    if (shown !== node.nodeValue) node.nodeValue = shown;
  }
}
