// The Play tab: the main line of a game among people and levels.

import { randomSeed, search, setup } from "./api.js";
import { correctDeal, enterDeal } from "./deal-dialog.js";
import { button, calm, h, link, patch, primary } from "./dom.js";
import { downloadGame, gameOf, onlyPerson, openLine, visible } from "./games.js";
import { editionOf } from "./editions/index.js";
import { History } from "./history.js";
import { Line } from "./line.js";
import { turnLabel, turnsOf } from "./moves.js";
import { askNewGame } from "./new-game.js";
import { Problem, complain } from "./notices.js";
import { same, shared } from "./store/tree.js";
import { askSwap } from "./swap-dialog.js";
import { GameTab } from "./tab.js";
import { Table } from "./table.js";
import { percent, plural } from "./words.js";

const FIRST_LEVEL = 3;
const HINT_SECONDS = 0.6;
const PACE = 700; // milliseconds before a level's move shows, so that each move can be followed

export class PlayTab extends GameTab {
  #controls = h("div.card");
  #table = new Table(
    (text) => this.#extend((line) => line.played(text)),
    () => this.#takeBack(),
  );
  #history = new History((cursor) => this.#set(this.line.at(cursor)), {
    correct: (index) => this.#correctDeal(index),
  });
  #turn = null; // what is going on at the last frame: {id, frame, stop, problem, hint, hinting}

  constructor(app) {
    super(app, "play", "Play");
    this.layOut(this.#table.root, [
      this.#controls,
      h("div.card.grow", this.#history.list),
      this.#history.steps,
    ]);
  }

  async begin() {
    const table = { levels: [0, FIRST_LEVEL], realDeals: false, seed: randomSeed() };
    const names = ["You", `Level ${FIRST_LEVEL}`];
    const empty = await Line.open({ start: setup.variants.classic.starts[2], names });
    this.line = await empty.dealt(table.seed);
    this.hold(gameOf("play", this.line, { table }));
    this.touched = 1; // ahead of the empty boards of Analyse and Edit, and behind any work there
  }

  async restore(game, { cursor }) {
    const line = await openLine(game, game.main, cursor);
    const { levels } = game.table;
    const known = (level) => level === 0 || setup.levels.includes(level);
    if (levels.length !== line.names.length || !levels.every(known))
      throw new TypeError("its players are not valid");
    this.hold(game);
    this.line = line;
    await this.catchUp(this.game);
  }

  saved() {
    return { cursor: this.line.atEnd ? null : this.line.cursor };
  }

  /** Someone looking back stays where they are. */
  catchUp(game) {
    return this.moveTo(game.main, (old, events) =>
      old.atEnd ? null : Math.min(old.cursor, shared(old.events, events)),
    );
  }

  async open(game) {
    await this.restore(game, {});
    this.changed();
    this.app.open("play");
  }

  /** Ask who plays, and start from the beginning or else from the end of the line `from`. */
  async newGame(from = null) {
    const begun = await askNewGame(this, from, async ({ variant, names, levels, realDeals }) => {
      const record = from?.record ?? { start: setup.variants[variant].starts[levels.length] };
      const line = await Line.open({ ...record, names });
      this.hold(gameOf("play", line, { table: { levels, realDeals, seed: randomSeed() } }));
      this.keep();
      this.#set(line);
    });
    if (!begun) return;
    this.app.open("play");
    this.#enterDueDeal();
  }

  rest() {
    this.#turn?.stop.abort();
    this.#turn?.problem.clear();
    this.#turn = null;
  }

  key(key, { repeat }) {
    const action = { h: this.#hint, u: this.#undo, r: this.#redo }[key];
    if (!action) return this.#table.key(key) || this.#history.key(key);
    if (!repeat) action.call(this);
    return true;
  }

  refresh() {
    const [{ id }, frame] = [this.game, this.line.last];
    if (this.#turn?.frame !== frame || this.#turn.id !== id) {
      this.rest();
      const problem = new Problem(() => this.#retry());
      const turn = (this.#turn = { id, frame, problem, stop: new AbortController() });
      this.#carryOn(turn).catch((error) => {
        if (turn !== this.#turn) return;
        problem.set(error);
        this.#draw();
      });
    }
    this.#draw();
  }

  #retry() {
    this.rest();
    this.refresh();
  }

  #set(line) {
    this.line = line;
    this.changed();
  }

  /** Make `line` the game, unless the screen is behind what another window has played. */
  #advance(line, more) {
    const from = this.line.events;
    const current = same(from, this.game.main);
    this.changeMain(from, line, more);
    if (current) this.#set(line);
  }

  /** Add to the game, unless it has changed in the meantime. Someone looking back stays where they are. */
  async #extend(lengthen) {
    const { frames } = this.line;
    const longer = await lengthen(this.line);
    if (this.line.frames !== frames) return;
    this.#advance(this.line.atEnd ? longer : longer.at(this.line.cursor));
  }

  /** Do whatever needs no person. */
  async #carryOn({ frame, stop }) {
    const { levels, realDeals, seed } = this.game.table;
    const level = levels[frame.to_move];
    const pace = new Promise((resolve) => setTimeout(resolve, calm() || frame.mid_turn ? 0 : PACE));
    if (level) {
      const body = { position: frame.position, level, seed: seed + this.line.frames.length };
      const [{ move }] = await Promise.all([search("move", body, stop.signal), pace]);
      if (!stop.signal.aborted) await this.#extend((line) => line.played(move));
    } else if (frame.needs_deal && !realDeals) {
      const scored = frame.awaits_round && frame.move; // a person may want to read the score sheet
      if (scored && !levels.every(Boolean)) return;
      if (scored) await pace;
      if (!stop.signal.aborted) await this.#extend((line) => line.dealt(seed));
    }
  }

  get #canMove() {
    return this.line.atEnd && this.game.table.levels[this.line.last.to_move] === 0;
  }

  /** The frame that a person's deal or first step led to, on view or the last before it, or -1. */
  get #ownLast() {
    const { levels, realDeals } = this.game.table;
    return this.line.frames
      .slice(0, this.line.cursor + 1)
      .findLastIndex(({ move, event }, index) =>
        move ? !levels[move.seat] && (!move.continues || index === 1) : event && realDeals,
      );
  }

  #undo() {
    if (this.#ownLast > 0) this.#advance(this.line.cut(this.#ownLast - 1), { undo: true });
  }

  /** Half a turn leaves no side line. */
  #takeBack() {
    const { events, turnStart } = this.line;
    this.#advance(this.line.cut(turnStart));
    this.change("prune", { events });
  }

  async #redo() {
    const { game, line } = this;
    if (!game.undone.length) return;
    const whole = await openLine(game, game.undone.at(-1));
    if (this.line.frames === line.frames) this.#advance(whole);
  }

  async #hint() {
    const turn = this.#turn;
    if (!this.#canMove || turn.hinting) return;
    turn.hinting = true;
    this.#draw();
    try {
      const body = { position: turn.frame.position, seconds: HINT_SECONDS, top: 1 };
      const { moves, lines } = await search("analyse", body, turn.stop.signal);
      turn.hint = { ...moves[0], steps: turnsOf(lines[0])[0] };
    } catch (error) {
      complain(error);
    }
    turn.hinting = false;
    if (turn !== this.#turn) return;
    this.#draw();
    this.#table.reveal();
  }

  async #enterDeal() {
    const { game, line } = this;
    const accept = async (events) => this.#accept(game, line, await line.extended(events));
    if (await enterDeal(line.last, accept)) this.#enterDueDeal();
  }

  #enterDueDeal() {
    if (this.game.table.realDeals && this.line.last.needs_deal) this.#enterDeal();
  }

  #swap() {
    const { game, line } = this;
    askSwap(line, (swapped) => this.#accept(game, line, swapped));
  }

  #correctDeal(index) {
    const { game, line } = this;
    correctDeal(line, index, (corrected) => this.#accept(game, line, corrected));
  }

  /** The game may have gone on while a dialog was open. */
  #accept(game, old, line) {
    if (game.id !== this.game.id) throw new Error("this game was deleted in another window");
    if (old.frames === this.line.frames || shared(old.events, line.events) < old.events.length)
      this.#advance(line);
    else this.change("side", { events: line.events });
  }

  #actions() {
    const { frame, atEnd, hasMoves } = this.line;
    const { realDeals, seed } = this.game.table;
    if (!atEnd) return null;
    if (frame.ending) {
      return [
        hasMoves && primary("Review this game", () => this.app.tabs.review.take(this)),
        button("Play again", () => this.newGame()),
      ];
    }
    if (!frame.needs_deal || !(realDeals || frame.awaits_round)) return null;
    const [random, real] = realDeals ? [button, primary] : [primary, button];
    return [
      random(realDeals ? "Deal at random" : `Deal round ${frame.round}`, () =>
        this.#extend((line) => (realDeals ? line.extended([], seed) : line.dealt(seed))),
      ),
      real("Enter a real deal", () => this.#enterDeal()),
    ];
  }

  #detail() {
    const { hint, hinting, problem, frame } = this.#turn;
    if (!this.line.atEnd)
      return [
        "You are looking back. ",
        link("Return to the game", () => this.#set(this.line.at())),
      ];
    if (problem.text)
      return [h("span.problem", problem.text), " ", link("Try again", () => this.#retry())];
    if (this.game.table.levels[frame.to_move]) return "Thinking…";
    if (hinting) return "Looking for a hint…";
    return (
      hint && [
        "Hint: ",
        turnLabel(hint.steps),
        ` (win chance ${percent(hint.win_chance, hint.proven)})`,
      ]
    );
  }

  #draw() {
    const { line, game, app } = this;
    const hint = line.atEnd && this.#turn.hint;
    const seen = visible(game, line);
    this.#table.show({
      line: seen,
      canMove: this.#canMove,
      marks: hint ? [{ move: hint.steps[0], kind: "hint" }] : [],
      actions: this.#actions(),
      detail: this.#detail(),
      insist: true,
      nearSeat: onlyPerson(game),
    });
    this.#history.show(seen);
    patch(
      this.#controls,
      h(
        "div.buttons.even.bar",
        button("Hint", () => this.#hint(), { disabled: !this.#canMove, title: "Hint (H)" }),
        button("Undo", () => this.#undo(), { disabled: this.#ownLast < 1, title: "Undo (U)" }),
        button("Redo", () => this.#redo(), { disabled: !game.undone.length, title: "Redo (R)" }),
        primary("New game", () => this.newGame()),
      ),
      h(
        "div.buttons.even.quiet",
        button("Analyse", () => app.carry(this, "analyse"), {
          "aria-label": "Analyse this position",
        }),
        button("Review", () => app.tabs.review.take(this), {
          disabled: !line.hasMoves,
          "aria-label": "Review the game so far",
        }),
        button("Download", () => downloadGame(game), { "aria-label": "Download the game" }),
      ),
      game.table.realDeals &&
        editionOf(line.frame).swappable &&
        link("Exchange two plates…", () => this.#swap()),
      game.sides.length > 0 &&
        h("p.muted", `Analyse has ${plural(game.sides.length, "side line")} of this game.`),
    );
  }
}
