// Does to the whole page what Python cannot: font, style sheet, language tag, cookies, widgets' texts.
import { leaveByTheTopBar } from "./top-bar.js";
import { WidgetTexts } from "./widget-texts.js";
import { widget } from "./widget.js";

const YEAR_IN_SECONDS = 365 * 24 * 3600;
const THEME_COLOURS = ["primary", "background", "secondary-background", "text", "border", "link"];

class Frame {
  constructor(root) {
    this.host = root.host;
    this.texts = new WidgetTexts();
    this.sheet = document.getElementById("wordspot-style") ?? document.createElement("style");
    this.sheet.id = "wordspot-style";
    document.head.append(this.sheet);
    document.addEventListener("click", leaveByTheTopBar, true);
  }

  update({ language, cookies, font, style, widgetTexts }) {
    const page = document.documentElement;
    page.lang = language;
    this.texts.use(widgetTexts);
    for (const [name, value] of Object.entries(cookies)) {
      document.cookie = `${name}=${value}; path=/; max-age=${YEAR_IN_SECONDS}; samesite=strict`;
    }
    const css = `@font-face { font-family: Nunito; font-weight: 200 1000; src: url("${font}"); }\n${style}`;
    if (this.sheet.textContent !== css) this.sheet.textContent = css;
    // Streamlit gives its theme's colours to components only; the page's own styles need them too.
    const theme = getComputedStyle(this.host);
    for (const colour of THEME_COLOURS) {
      page.style.setProperty(`--st-${colour}-color`, theme.getPropertyValue(`--st-${colour}-color`));
    }
  }

  destroy() {
    this.texts.stop();
    document.removeEventListener("click", leaveByTheTopBar, true);
  }
}

export default widget(Frame);
