// The page: its tabs, its theme, its keys, and links to positions.

import { AnalyseTab } from "./analyse.js";
import { Outage, Refusal, loadSetup } from "./api.js";
import { button, patch } from "./dom.js";
import { EditTab } from "./edit.js";
import { showHelp } from "./help.js";
import { complain } from "./notices.js";
import { PlayTab } from "./play.js";
import { positionInLink } from "./position-box.js";
import { ReviewTab } from "./review.js";
import { Store } from "./store.js";

class App {
  tabs = {
    play: new PlayTab(this),
    analyse: new AnalyseTab(this),
    edit: new EditTab(this),
    review: new ReviewTab(this),
  };
  #current = null;
  #store = new Store("page");
  #page = { tab: "play", theme: null };

  async start() {
    await this.#store.load(({ tab, theme }) => {
      this.#page = { tab: Object.hasOwn(this.tabs, tab) ? tab : "play", theme };
    });
    this.#applyTheme();
    document.getElementById("theme").onclick = () => this.#switchTheme();
    document.getElementById("help").onclick = showHelp;
    await loadSetup();
    const tabs = Object.values(this.tabs);
    await Promise.all(tabs.map((tab) => tab.load()));
    patch(
      document.querySelector("main"),
      tabs.map((tab) => tab.root),
    );
    this.open(positionInLink() === null ? this.#page.tab : "analyse");
    await this.#followLink();

    addEventListener("hashchange", () => this.#followLink());
    addEventListener("keydown", (event) => this.#key(event));
    addEventListener("focus", () => this.#catchUp());
    addEventListener(
      "dragover",
      (event) => event.dataTransfer.types.includes("Files") && event.preventDefault(),
    );
    addEventListener("drop", (event) => {
      if (!event.dataTransfer.files.length) return;
      event.preventDefault();
      this.tabs.review.openFile(event.dataTransfer.files[0]);
    });
  }

  open(name) {
    const opened = (this.#current = this.tabs[name]);
    for (const tab of Object.values(this.tabs)) {
      tab.active = tab === opened;
      tab.root.hidden = !tab.active;
      if (!tab.active) tab.rest();
    }
    this.#remember({ tab: name });
    patch(
      document.getElementById("tabs"),
      Object.values(this.tabs).map((tab) =>
        button(tab.title, (event) => this.#visit(tab, event), {
          id: `tab-${tab.name}`,
          role: "tab",
          "aria-selected": tab.active,
          "aria-controls": tab.name,
        }),
      ),
    );
    opened.refresh();
  }

  /** Open a tab on the board of another. */
  async carry(from, name) {
    await from.settled?.();
    if (from.line) this.tabs[name].take(from.line, from.touched);
    this.open(name);
  }

  /** The board follows the user to Analyse and Edit, unless they have worked there more recently. */
  async #visit(tab, click) {
    if (click.detail) click.currentTarget.blur(); // after a mouse click, the arrow keys are for the game
    const from = this.#current;
    if (tab.take && from.touched > tab.touched) await this.carry(from, tab.name);
    else this.open(tab.name);
  }

  async #followLink() {
    const position = positionInLink();
    if (position === null) return;
    history.replaceState(null, "", location.pathname); // or a reload would undo the moves made since
    this.open("analyse");
    await this.tabs.analyse.box.load(position);
  }

  /** Take up what another window has saved, so that this one does not overwrite it with an older game. */
  async #catchUp() {
    for (const tab of Object.values(this.tabs).filter((each) => each.store.stale)) {
      await tab.load();
      if (tab.active) tab.refresh();
    }
  }

  #key(event) {
    const { key, target } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (
      target.matches("input:not([type=checkbox]), select, textarea") ||
      document.querySelector("dialog")
    )
      return;
    const step =
      target.matches("[role=tab]") &&
      { ArrowLeft: "previousSibling", ArrowRight: "nextSibling" }[key];
    if (step) target[step]?.focus();
    else if (this.#current.key(key.length === 1 ? key.toLowerCase() : key)) event.preventDefault();
  }

  #switchTheme() {
    const dark = this.#page.theme
      ? this.#page.theme === "dark"
      : matchMedia("(prefers-color-scheme: dark)").matches;
    this.#remember({ theme: dark ? "light" : "dark" });
    this.#applyTheme();
  }

  #applyTheme() {
    if (this.#page.theme) document.documentElement.dataset.theme = this.#page.theme;
  }

  #remember(changes) {
    this.#store.save(Object.assign(this.#page, changes));
  }
}

// An action that fails, such as a download while the server is down, ends up here.
addEventListener("unhandledrejection", (event) => {
  if (
    event.reason?.name === "AbortError" ||
    event.reason instanceof Outage ||
    event.reason instanceof Refusal
  )
    event.preventDefault();
  complain(event.reason);
});

new App().start();
