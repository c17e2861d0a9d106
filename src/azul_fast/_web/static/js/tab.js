// What the tabs with a board share. Each shows one game of the library, beside a panel.

import { patiently } from "./api.js";
import { button, h } from "./dom.js";
import { openLine, standingOf, titleOf } from "./games.js";
import { explain, notify } from "./notices.js";
import { faultOf } from "./store/format.js";
import { library } from "./store/library.js";
import { same } from "./store/tree.js";
import { View } from "./store/web-storage.js";

export class Tab {
  active = false;

  constructor(app, name, title) {
    Object.assign(this, { app, name, title });
    this.root = h("div.tab", {
      id: name,
      role: "tabpanel",
      "aria-labelledby": `tab-${name}`,
      hidden: true,
    });
  }

  load() {}

  /** Stop any search. */
  rest() {}

  key() {
    return false;
  }
}

/** A subclass gives `begin()`, `open(game)`, `restore(game, view)`, `saved()`, `catchUp(game)` and `refresh()`. */
export class GameTab extends Tab {
  /** When the user last changed what this tab shows. The newer board follows them to Analyse and Edit. */
  touched = 0;
  line = null;
  #held = null; // the game as last drawn. It joins the library with the user's first change to it.
  #stored = false;
  #view;

  constructor(app, name, title) {
    super(app, name, title);
    this.#view = new View(name);
    library.addEventListener("change", ({ detail: id }) => id === this.#held?.id && this.#follow());
  }

  layOut(stage, panel) {
    this.root.append(h("div.stage", stage), h("aside.panel", panel));
  }

  get game() {
    return library.get(this.#held?.id) ?? this.#held;
  }

  get isStored() {
    return Boolean(library.get(this.#held?.id));
  }

  /** Return to where this window was, or else `begin`. */
  async load() {
    const view = this.#view.read();
    const game = library.get(view?.id) ?? (faultOf(view?.game) ? null : view.game);
    if (game && (await this.#attempt(game, () => this.restore(game, view))))
      this.touched = Number(view.touched) || 0;
    else await patiently(() => this.begin());
    this.#view.pin(this.#place());
  }

  /** Show this game from now on. */
  hold(game) {
    this.#held = game;
    this.#stored = this.isStored;
  }

  /** Put the game into My games, if it is not there. */
  keep() {
    if (!this.isStored) library.add({ ...this.#held, changed: Date.now() });
    this.#stored = true;
  }

  change(type, details) {
    this.keep();
    library.change(this.#held.id, type, details);
  }

  /** Make `line` the game's main line, in place of the events `from`. */
  changeMain(from, line, more) {
    this.change("main", { from, to: line.events, standing: standingOf(line), ...more });
  }

  /** Remember the place and redraw, after the user's action or with `this.touched` after any other. */
  changed(touched = Date.now()) {
    this.touched = touched;
    this.#held = this.game;
    this.#view.write(this.#place());
    if (this.active) this.refresh();
  }

  /** Bring `line` into step with a game that has changed. `cursor(old, events)` says where to stand. */
  async moveTo(events, cursor) {
    const { game, line } = this;
    if (same(events, line.events)) return;
    const moved = await openLine(game, events);
    if (game.id !== this.game.id) return;
    if (game !== this.game || line.frames !== this.line.frames) return this.catchUp(this.game);
    this.line = moved.at(cursor(this.line, events));
  }

  #place() {
    const { game, touched } = this;
    return game && { id: game.id, touched, ...this.saved(), ...(!this.isStored && { game }) };
  }

  async #attempt(game, work) {
    try {
      await patiently(work);
      return true;
    } catch (error) {
      notify(`“${titleOf(game)}” could not be opened, and stays in My games. ${explain(error)}`);
      return false;
    }
  }

  /** Take up what another tab or window has done to the game. */
  async #follow() {
    const [held, game] = [this.#held, library.get(this.#held.id)];
    if (game === held || (!game && !this.#stored)) return;
    if (game) {
      this.hold(game);
      await this.#attempt(game, () => this.game?.id === game.id && this.catchUp(this.game));
      return this.changed(this.touched);
    }
    this.#stored = false;
    if (this.active) {
      const notice = notify(
        `“${titleOf(held)}” was deleted in another window.`,
        button("Bring it back", () => (notice.remove(), library.add(held), this.open(held))),
      );
    }
    this.rest();
    await patiently(() => this.#held === held && this.begin());
    this.changed(0);
  }
}
