// Where a pupil's place is kept: on the school's platform (SCORM 1.2) if there is one, else in the browser.

const MOST_PARENTS = 10;

export function openKeeper(pageId) {
  const api = platformFrom(window) ?? (window.opener && platformFrom(window.opener));
  return api && String(api.LMSInitialize("")) === "true"
    ? new PlatformKeeper(api)
    : new BrowserKeeper(pageId);
}

function platformFrom(start) {
  for (let at = start, hops = 0; hops < MOST_PARENTS; at = at.parent, hops++) {
    try {
      if (at.API?.LMSInitialize) return at.API;
    } catch {
      // A window of another site cannot be read, but the next one up may be.
    }
  }
  return null;
}

/** Some mail apps and private windows refuse storage. The page then works on, and says so. */
class BrowserKeeper {
  constructor(pageId) {
    this.key = `wordspot-homework-${pageId}`;
    this.forgetful = false;
  }

  load() {
    this.kept = this.#stored(() => localStorage.getItem(this.key));
    return this.kept;
  }

  /** A tab that was left behind catches up, rather than undo the work done in another. */
  save(saved) {
    this.#stored(() => {
      const stored = localStorage.getItem(this.key);
      if (stored && stored !== this.kept) return location.reload();
      localStorage.setItem(this.key, saved);
      this.kept = saved;
    });
  }

  /** Tells two pupils of one name apart. It is the same for all homework done in this browser. */
  tag() {
    const tag = Number(this.#stored(() => localStorage.getItem("wordspot-pupil"))) || randomTag();
    this.#stored(() => localStorage.setItem("wordspot-pupil", tag));
    return tag;
  }

  #stored(use) {
    try {
      return use();
    } catch {
      this.forgetful = true;
      return null;
    }
  }
}

class PlatformKeeper {
  constructor(api) {
    this.api = api;
    this.onPlatform = true;
    this.opened = Date.now();
    this.name = String(api.LMSGetValue("cmi.core.student_name")).split(",").reverse().join(" ");
    addEventListener("pagehide", () => this.#finish(), { once: true });
  }

  load() {
    return this.api.LMSGetValue("cmi.suspend_data");
  }

  save(saved, { score, finished }) {
    const { api } = this;
    // The standard allows only ASCII here.
    const asEscape = (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, "0")}`;
    api.LMSSetValue("cmi.suspend_data", saved.replace(/[^ -~]/g, asEscape));
    api.LMSSetValue("cmi.core.exit", "suspend");
    // Starting again for practice does not take a finished homework's score away.
    const completed = api.LMSGetValue("cmi.core.lesson_status") === "completed";
    if (finished || !completed) {
      api.LMSSetValue("cmi.core.lesson_status", finished ? "completed" : "incomplete");
      if (score !== null)
        for (const [name, value] of Object.entries({ min: 0, max: 100, raw: score }))
          api.LMSSetValue(`cmi.core.score.${name}`, String(value));
    }
    api.LMSCommit("");
  }

  tag() {
    const id = String(this.api.LMSGetValue("cmi.core.student_id"));
    return [...id].reduce((sum, sign) => (sum * 31 + sign.codePointAt(0)) % 65521, 1);
  }

  #finish() {
    this.api.LMSSetValue(
      "cmi.core.session_time",
      new Date(Date.now() - this.opened).toISOString().slice(11, 19),
    );
    this.api.LMSFinish("");
  }
}

function randomTag() {
  return 1 + Math.floor(Math.random() * 65535);
}
