// The Analyse tab: any seat may move, while the engine ranks the moves.
// It shows one line of a game's tree. A move that leaves that line starts another.

import { randomSeed, setup } from "./api.js";
import { correctDeal, enterDeal } from "./deal-dialog.js";
import { button, h, link, patch } from "./dom.js";
import { EnginePanel } from "./engine-panel.js";
import { downloadGame, gameOf, openLine, titleOf, visible } from "./games.js";
import { History } from "./history.js";
import { Line } from "./line.js";
import { turnLabel, turnsOf } from "./moves.js";
import { PositionBox } from "./position-box.js";
import { hasHiddenMoves } from "./secrets.js";
import { hasTree } from "./store/format.js";
import { library } from "./store/library.js";
import { forks, lineThrough, parentOf, same, shared, startsWith } from "./store/tree.js";
import { GameTab } from "./tab.js";
import { Table } from "./table.js";
import { percent } from "./words.js";

export class AnalyseTab extends GameTab {
  #engine = new EnginePanel({
    redraw: () => this.#draw(),
    follow: (events, steps) => this.follow(events, steps).then(() => this.#table.reveal()),
  });
  #controls = h("div.buttons.even.quiet");
  #branchNote = h("div");
  #table = new Table(
    (text) => this.#enter((line) => line.played(text)),
    () => this.#set(this.line.at(this.line.turnStart)),
  );
  #history = new History((cursor) => this.#set(this.line.at(cursor)), {
    correct: (index) => this.#correctDeal(index),
    turn: (index, event) => this.#go([...this.line.events.slice(0, index), event], index + 1),
  });
  #wayBack = null; // until the next step, an offer to take back the last big one: [text, label, action]
  box = new PositionBox("analyse", ({ fields, fault }, text) =>
    fault ? this.app.tabs.edit.paste(fields, fault) : this.#startAt(text),
  );

  constructor(app) {
    super(app, "analyse", "Analyse");
    this.layOut(
      [this.#table.root, this.box.root],
      [
        this.#engine.root,
        h("div.card.grow", this.#branchNote, this.#history.list, this.#controls),
        this.#history.steps,
      ],
    );
  }

  async begin() {
    this.line = await Line.open({ start: setup.variants.classic.starts[2] });
    this.hold(gameOf("analysis", this.line));
  }

  async restore(game, { events = game.main, cursor }) {
    const line = await openLine(game, lineThrough(game, events), cursor);
    this.hold(game);
    this.line = line;
  }

  saved() {
    return { events: this.line.events, cursor: this.line.cursor };
  }

  catchUp(game) {
    return this.moveTo(lineThrough(game, this.line.events), (old, events) =>
      Math.min(old.cursor, shared(old.events, events)),
    );
  }

  async open(game, place = {}) {
    await this.restore(game, place);
    this.#set(this.line);
    this.app.open("analyse");
  }

  /** Show the game of another tab, or start one at the editor's position. */
  async take({ game, line, touched }) {
    if (!hasTree(game)) return this.#switchTo(gameOf("analysis", line), line, touched);
    const { events, cursor } = line;
    const whole = lineThrough(game, events);
    // A reviewed line may have been deleted since, and then comes back.
    this.#switchTo(
      game,
      startsWith(whole, events) ? await openLine(game, whole, cursor) : line,
      touched,
    );
    if (!startsWith(whole, events)) this.change("side", { events });
  }

  async #startAt(position) {
    const line = await Line.open({ start: position });
    this.#switchTo(gameOf("analysis", line), line);
    this.#table.reveal();
  }

  #switchTo(game, line, touched) {
    const [old, place] = [this.game, this.saved()];
    const back = () => this.open(library.get(old.id) ?? old, place);
    const leaves = this.isStored && old.id !== game.id;
    this.hold(game);
    this.#set(
      line,
      leaves && [`“${titleOf(old)}” is in My games.`, "Go back to it", back],
      touched,
    );
  }

  /** Put the engine's line on the board after the cursor, and go `steps` into it. */
  follow(events, steps) {
    return this.#enter((line) => line.extended(events), steps);
  }

  /** Go on from the cursor with what `lengthen` adds, to its end or else `steps` into it. */
  async #enter(lengthen, steps) {
    const { line } = this;
    const stem = line.cut(line.cursor);
    const made = await lengthen(stem);
    if (this.line.frames !== line.frames || this.line.cursor !== line.cursor) return;
    const cursor = steps ? line.cursor + steps : made.cursor;
    if (startsWith(line.events, made.events)) return this.#set(line.at(cursor));
    const { game } = this;
    if (startsWith(lineThrough(game, made.events), made.events))
      return this.#go(made.events, cursor);
    // Only a game that is being entered here grows here. The engine's lines are not part of it.
    const grows =
      game.kind === "analysis" && same(stem.events, game.main) && cursor === made.cursor;
    if (grows) this.changeMain(game.main, made);
    else this.change("side", { events: made.events });
    this.#set(made.at(cursor));
  }

  rest() {
    this.#engine.rest();
  }

  key(key) {
    return this.#table.key(key) || this.#history.key(key);
  }

  refresh() {
    this.#engine.watch(visible(this.game, this.line));
    this.#draw();
  }

  #set(line, wayBack = null, touched = undefined) {
    [this.line, this.#wayBack] = [line, wayBack];
    this.changed(touched);
  }

  /** Show the line of the tree that begins with these events. */
  async #go(events, cursor) {
    const { game } = this;
    const line = await openLine(game, lineThrough(game, events), cursor);
    if (game.id === this.game.id) this.#set(line);
  }

  #correctDeal(index) {
    const { game, line } = this;
    correctDeal(line, index, (corrected) => {
      this.hold(library.get(game.id) ?? game);
      if (same(line.events, game.main)) this.changeMain(game.main, corrected);
      else this.change("side", { events: corrected.events });
      this.#set(corrected.at(line.cursor));
    });
  }

  #promote() {
    this.changeMain(this.game.main, this.line);
    this.#set(this.line);
  }

  async #leave({ deleting }) {
    const { game, line } = this;
    const { events } = line;
    const parent = parentOf(game, events);
    const left = await openLine(game, parent, Math.min(shared(parent, events), line.cursor));
    if (line !== this.line) return;
    if (!deleting) return this.#set(left);
    this.change("prune", { events });
    const undo = () => (this.change("side", { events }), this.#set(line));
    this.#set(left, ["The side line is deleted.", "Bring it back", undo]);
  }

  #draw() {
    const { line, game, app } = this;
    const { top, topLine, pointed } = this.#engine;
    const best = topLine?.[0];
    const seen = visible(game, line);
    const marked = pointed ?? best;
    this.#table.show({
      line: seen,
      canMove: line.frame.to_move !== null && !hasHiddenMoves(seen.frame),
      marks: marked ? [{ move: marked, kind: marked.text === best?.text ? "best" : "other" }] : [],
      detail: top && [
        "Best: ",
        turnLabel(turnsOf(topLine)[0]),
        top.proven ? ` (a proven ${top.proven})` : ` (win chance ${percent(top.win_chance)})`,
      ],
      actions: line.frame.needs_deal && [
        button("Deal at random", () => this.#enter((stem) => stem.dealt(randomSeed()))),
        button("Enter a real deal", () => enterDeal(line.frame, (deal) => this.follow(deal, 1))),
      ],
    });
    this.#engine.draw();
    const { events } = line;
    const branch = shared(events, game.main);
    patch(this.#branchNote, this.#note(branch < events.length));
    this.#history.show(seen, { branch, forks: forks(game, events) });
    this.box.show(seen.frame.shown ?? seen.frame.position);
    patch(
      this.#controls,
      button("Play from here", () => app.tabs.play.newGame(line.cut(line.cursor)), {
        disabled: Boolean(line.frame.ending),
      }),
      button("Review", () => app.tabs.review.take(this), {
        disabled: !line.hasMoves,
        "aria-label": "Review this line",
      }),
      button("Download", () => downloadGame(game, events), { "aria-label": "Download the game" }),
    );
  }

  #note(onSide) {
    if (this.#wayBack) {
      const [text, label, action] = this.#wayBack;
      return h("p.branch", h("span", text), link(label, action));
    }
    return (
      onSide &&
      h(
        "p.branch",
        h("span", "A side line."),
        link("Leave it", () => this.#leave({ deleting: false })),
        link("Promote", () => this.#promote(), { title: "Make it the main line" }),
        link("Delete", () => this.#leave({ deleting: true }), { title: "Delete this side line" }),
      )
    );
  }
}
