// The homework page: the pupil's name, the menu, and the frame around each activity.
import { fill, format, h, icon } from "../../../ui/web/dom.js";
import { explore } from "./explore.js";
import { handIn } from "./handing-in.js";
import { hunt } from "./hunt.js";
import { openKeeper } from "./keeping.js";
import { action } from "./parts.js";
import { Progress } from "./progress.js";
import { choose, find, type } from "./quiz.js";

const SCREENS = { explore, find, choose, type, hunt, hand_in: handIn, menu };

class Page {
  #leaving = [];

  constructor(data) {
    this.data = data;
    this.t = (name, values) => format(data.texts[name], values);
    this.progress = new Progress(data, openKeeper(data.id));
    this.header = h("header");
    this.main = h("main");
    this.bar = h("progress", { "aria-label": this.t("progress") });
    document.body.append(this.header, this.main);
  }

  go(screen) {
    const { data, progress, t } = this;
    for (const leave of this.#leaving.splice(0)) leave();
    progress.state.screen = screen;
    progress.save();
    const inMenu = screen === "menu";
    const back = h(
      "button.back",
      { type: "button", onclick: () => this.go("menu"), "aria-label": t("menu") },
      icon("next"),
    );
    const title = h("h1", { tabindex: -1 }, inMenu ? data.title : t(`title_${screen}`));
    fill(this.header, !inMenu && back, title, screen in data.asked && this.bar);
    document.body.dataset.screen = screen;
    this.count();
    (progress.state.name ? SCREENS[screen] : askName)(this);
  }

  /** The keyboard goes to the child marked `data-first`, or else to the title. */
  show(...children) {
    fill(this.main, children);
    scrollTo(0, 0);
    (this.main.querySelector("[data-first]") ?? this.header.querySelector("h1")).focus({
      preventScroll: true,
    });
  }

  /** Bring the progress bar up to date. */
  count() {
    const { screen } = this.progress.state;
    if (!(screen in this.data.asked)) return;
    this.bar.max = this.data.asked[screen].length;
    this.bar.value = this.bar.max - this.progress.waiting(screen).length;
  }

  onLeave(tidy) {
    this.#leaving.push(tidy);
  }
}

function cover({ data }) {
  return data.pictures.length > 0 && h("img.cover", { src: data.pictures[0].url, alt: "" });
}

function askName(page) {
  const { progress, t } = page;
  const input = h("input", {
    id: "name",
    required: true,
    maxlength: 40,
    pattern: ".*\\S.*",
    autocomplete: "off",
  });
  const onsubmit = (event) => {
    event.preventDefault();
    progress.begin(input.value);
    page.go("menu");
  };
  page.show(
    h(
      "form.panel.alone",
      { onsubmit },
      cover(page),
      h("label", { for: "name" }, t("your_name")),
      input,
      h("button.primary.large", {}, t("start")),
      h("p.muted", {}, t("not_a_test")),
    ),
  );
}

function menu(page) {
  const { data, progress, t } = page;
  const next = data.activities.find((activity) => !progress.isDone(activity));
  const entry = (activity, at) => {
    const left = progress.waiting(activity).length;
    const closed = !left && activity !== "explore" && activity !== "hunt";
    return h(
      "li",
      {},
      h(
        `button.activity.${activity === next ? "next" : ""}`,
        {
          type: "button",
          onclick: () => page.go(activity),
          disabled: closed,
          "data-first": activity === next,
        },
        h("span.number", { "aria-hidden": "true" }, left ? at + 1 : icon("check")),
        h(
          "span",
          {},
          h("b", {}, t(`title_${activity}`)),
          h("small", {}, left ? t("words", { n: left }) : t("finished")),
        ),
      ),
    );
  };
  const restart = () => {
    progress.restart();
    page.go("menu");
  };
  const handInButton = action(t("title_hand_in"), () => page.go("hand_in"), next ? "large" : "primary.large");
  handInButton.disabled = !progress.state.time;
  page.show(
    h(
      ".panel.alone",
      {},
      cover(page),
      h("h2", {}, t("hello", { name: progress.state.name })),
      h("ol.activities", {}, data.activities.map(entry)),
      handInButton,
      progress.keeper.forgetful && h("p", {}, t("forgetful")),
      h(
        "details",
        {},
        h("summary", {}, t("restart")),
        h("p", {}, t("restart_warning")),
        action(t("restart_now"), restart),
      ),
      data.credits !== "" && h("small.muted", {}, data.credits),
    ),
  );
}

window.speechSynthesis?.getVoices(); // some browsers start loading them only when asked
const homework = new Page(JSON.parse(document.getElementById("homework").textContent));
homework.go(homework.progress.state.screen);
