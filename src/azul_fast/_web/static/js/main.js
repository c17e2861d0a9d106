// The page: its tabs, its theme, its keys, and links to positions.

import { AnalyseTab } from "./analyse.js";
import { Outage, Refusal, loadSetup, patiently } from "./api.js";
import { button, patch } from "./dom.js";
import { EditTab } from "./editions/classic/edit.js";
import { watchHealth } from "./health.js";
import { showHelp } from "./help.js";
import { MyGamesTab } from "./my-games.js";
import { complain, notify } from "./notices.js";
import { PlayTab } from "./play.js";
import { positionInLink } from "./position-box.js";
import { PuzzlesTab } from "./puzzles.js";
import { ReviewTab } from "./review.js";
import { library } from "./store/library.js";
import { migrate } from "./store/migration.js";
import { View } from "./store/web-storage.js";

class App {
  tabs = {
    play: new PlayTab(this),
    analyse: new AnalyseTab(this),
    edit: new EditTab(this),
    review: new ReviewTab(this),
    puzzles: new PuzzlesTab(this),
    games: new MyGamesTab(this),
  };
  #current = null;
  #tab = new View("tab");
  #theme = new View("theme");

  async start() {
    watchHealth();
    this.#applyTheme(this.#theme.latest);
    document.getElementById("theme").onclick = () => this.#switchTheme();
    const ready = patiently(loadSetup);
    await library.open();
    for (const [slot, cause] of migrate())
      notify(`What was saved for “${slot}” could not be read (${cause}). It is kept in My games.`);
    library.recover();
    this.#applyTheme(this.#theme.latest);
    const last = this.#tab.read();
    await ready;
    document.getElementById("help").onclick = () => showHelp(this.#current?.line?.frame.variant);
    const tabs = Object.values(this.tabs);
    await Promise.all(tabs.map((tab) => tab.load()));
    patch(
      document.querySelector("main"),
      tabs.map((tab) => tab.root),
    );
    if (positionInLink() === null) this.open(Object.hasOwn(this.tabs, last) ? last : "play");
    else await this.#followLink();

    addEventListener("hashchange", () => this.#followLink());
    addEventListener("keydown", (event) => this.#key(event));
    // A page that comes back from the browser's cache has missed what other windows did.
    addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
    addEventListener(
      "dragover",
      (event) => event.dataTransfer.types.includes("Files") && event.preventDefault(),
    );
    addEventListener("drop", (event) => {
      if (!event.dataTransfer.files.length) return;
      event.preventDefault();
      (this.#current.openFile ? this.#current : this.tabs.review).openFile(
        ...event.dataTransfer.files,
      );
    });
  }

  open(name) {
    const opened = (this.#current = this.tabs[name]);
    scrollTo(0, 0);
    for (const tab of Object.values(this.tabs)) {
      tab.active = tab === opened;
      tab.root.hidden = !tab.active;
      if (!tab.active) tab.rest();
    }
    this.#tab.write(name);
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
    if (from.line) await this.tabs[name].take(from);
    this.open(name);
  }

  /**
   * The board follows the user to Analyse, unless they have worked there more recently.
   * It follows to Edit only while that holds no work of theirs.
   */
  async #visit(tab, click) {
    if (click.detail) click.currentTarget.blur(); // after a mouse click, the arrow keys are for the game
    const { analyse, edit } = this.tabs;
    const from = this.#current;
    const follows =
      tab === analyse || (tab === edit && !edit.isStored && from.line && edit.fits(from.line));
    if (follows && from.touched > tab.touched) await this.carry(from, tab.name);
    else this.open(tab.name);
  }

  async #followLink() {
    const position = positionInLink();
    if (position === null) return;
    history.replaceState(null, "", location.pathname); // or a reload would undo the moves made since
    this.open("analyse");
    await this.tabs.analyse.box.load(position);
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
    else if (this.#current.key(key.length === 1 ? key.toLowerCase() : key, event))
      event.preventDefault();
  }

  #switchTheme() {
    const { theme } = document.documentElement.dataset;
    const dark = theme ? theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
    this.#theme.write(dark ? "light" : "dark");
    this.#applyTheme(dark ? "light" : "dark");
  }

  #applyTheme(theme) {
    if (theme) document.documentElement.dataset.theme = theme;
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
