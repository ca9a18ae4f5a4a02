// Pictures to choose from. A chosen one shows its rank.
import { fill, h } from "../web/dom.js";
import { widget } from "../web/widget.js";

class Gallery {
  constructor(root, link) {
    this.link = link;
    this.list = h(".gallery.scrolls", { role: "group" });
    root.append(this.list);
  }

  update({ label, pictures, chosen }) {
    this.list.ariaLabel = label;
    if (!this.link.waiting) this.chosen = chosen;
    const signature = JSON.stringify(pictures);
    if (signature !== this.signature) {
      this.signature = signature;
      fill(this.list, pictures.map((picture) => this.#tile(picture)));
      this.list.scrollTop = 0;
    }
    this.#mark();
  }

  #tile({ id, title, url }) {
    return h(
      "button",
      { type: "button", title, "data-focus": id, onclick: () => this.#toggle(id) },
      h("img", { src: url, alt: "", loading: "lazy" }),
      h("span", {}, title),
      h("b", { "aria-hidden": "true" }),
    );
  }

  #toggle(id) {
    const on = !this.chosen.includes(id);
    this.chosen = on ? [...this.chosen, id] : this.chosen.filter((other) => other !== id);
    this.link.emit("choose", { id, on });
    this.#mark();
  }

  #mark() {
    for (const tile of this.list.children) {
      const rank = this.chosen.indexOf(tile.dataset.focus) + 1;
      tile.setAttribute("aria-pressed", rank > 0);
      tile.lastChild.textContent = this.chosen.length > 1 ? rank : "✓";
    }
  }
}

export default widget(Gallery);
