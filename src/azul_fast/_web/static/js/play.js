// The Play tab: a game among people and levels.

import { randomSeed, search, setup } from "./api.js";
import { enterDeal } from "./deal-dialog.js";
import { button, calm, h, patch, primary } from "./dom.js";
import { History } from "./history.js";
import { Line } from "./line.js";
import { askNewGame } from "./new-game.js";
import { complain, explain } from "./notices.js";
import { Tab } from "./tab.js";
import { Table } from "./table.js";
import { moveLabel } from "./tiles.js";
import { percent } from "./words.js";

const FIRST_LEVEL = 3;
const HINT_SECONDS = 0.6;
const PACE = 700; // milliseconds before a level's move shows, so that each move can be followed

export class PlayTab extends Tab {
  #controls = h("div.card");
  #table = new Table((text) => this.#extend([text]));
  #history = new History((cursor) => this.#set(this.line.at(cursor)));
  #turn = null; // what is going on at the last frame: {frame, stop, hint, hinting, failure}

  constructor(app) {
    super(app, "play", "Play");
    this.layOut(this.#table.root, [
      this.#controls,
      h("div.card.grow", this.#history.list),
      this.#history.steps,
    ]);
  }

  async begin() {
    const line = await Line.open({
      start: setup.variants.classic.starts[2],
      names: ["You", `Level ${FIRST_LEVEL}`],
    });
    Object.assign(this, { line, levels: [0, FIRST_LEVEL], realDeals: false, seed: randomSeed() });
  }

  async restore({ game, levels, realDeals, seed }) {
    const line = await Line.open(game);
    const known = (level) => level === 0 || setup.levels.includes(level);
    if (
      levels.length !== line.names.length ||
      !levels.every(known) ||
      !(Number.isSafeInteger(seed) && seed >= 0)
    ) {
      throw new TypeError("its players are not valid");
    }
    Object.assign(this, { line, levels, realDeals: Boolean(realDeals), seed });
  }

  /** `levels` has 0 for a person. */
  saved() {
    return {
      game: this.line.game,
      levels: this.levels,
      realDeals: this.realDeals,
      seed: this.seed,
    };
  }

  /** Ask who plays, and start from the beginning or else from the end of the line `from`. */
  async newGame(from = null) {
    const choice = await askNewGame(this, from);
    if (!choice) return;
    const { variant, names, levels, realDeals } = choice;
    const line = await Line.open({
      ...(from?.game ?? { start: setup.variants[variant].starts[levels.length] }),
      names,
    });
    Object.assign(this, { levels, realDeals, seed: randomSeed() });
    this.#set(line);
    this.app.open("play");
    if (realDeals && line.last.needs_deal) await this.#enterDeal();
  }

  rest() {
    this.#turn?.stop.abort();
    this.#turn = null;
  }

  key(key) {
    if (key === "h") this.#hint();
    else if (key === "u") this.#undo();
    else return this.#table.key(key) || this.#history.key(key);
    return true;
  }

  refresh() {
    if (this.#turn?.frame !== this.line.last) {
      this.rest();
      const turn = (this.#turn = { frame: this.line.last, stop: new AbortController() });
      this.#carryOn(turn).catch((error) => {
        turn.failure = explain(error);
        if (turn === this.#turn) this.#draw();
      });
    }
    this.#draw();
  }

  #set(line) {
    this.line = line;
    this.changed();
  }

  /** Add to the game, unless it has changed in the meantime. Someone looking back stays where they are. */
  async #extend(events, dealSeed) {
    const { last } = this.line;
    const longer = await this.line.extended(events, dealSeed);
    if (this.line.last !== last) return;
    const opening = this.line.frames.length === 1 && !this.touched;
    this.line = this.line.atEnd ? longer : longer.at(this.line.cursor);
    this.changed(opening ? 1 : undefined); // the deal that greets a visitor is not their doing
  }

  /** Do whatever needs no person. */
  async #carryOn({ frame, stop }) {
    const level = this.levels[frame.to_move];
    const pace = new Promise((resolve) => setTimeout(resolve, calm() ? 0 : PACE));
    if (level) {
      const seed = this.seed + this.line.frames.length;
      const [{ move }] = await Promise.all([
        search("move", { position: frame.position, level, seed }, stop.signal),
        pace,
      ]);
      if (!stop.signal.aborted) await this.#extend([move]);
    } else if (frame.needs_deal && !this.realDeals && (!frame.move || this.levels.every(Boolean))) {
      if (frame.move) await pace;
      if (!stop.signal.aborted) await this.#extend([], this.seed);
    }
  }

  get #canMove() {
    return this.line.atEnd && this.levels[this.line.last.to_move] === 0;
  }

  /** The frame that a person's last move or deal led to, or -1. */
  get #ownLast() {
    return this.line.frames.findLastIndex(({ move, event }) =>
      move ? !this.levels[move.seat] : event && this.realDeals,
    );
  }

  #undo() {
    if (this.#ownLast > 0) this.#set(this.line.cut(this.#ownLast - 1));
  }

  async #hint() {
    const turn = this.#turn;
    if (!this.#canMove || turn.hinting) return;
    turn.hinting = true;
    this.#draw();
    try {
      const { moves } = await search(
        "analyse",
        { position: turn.frame.position, seconds: HINT_SECONDS, top: 1 },
        turn.stop.signal,
      );
      turn.hint = moves[0];
    } catch (error) {
      complain(error);
    }
    turn.hinting = false;
    if (turn === this.#turn) this.#draw();
  }

  async #enterDeal() {
    const deal = await enterDeal(this.line.last);
    if (deal) await this.#extend([deal]);
  }

  #actions() {
    const { frame, atEnd, hasMoves } = this.line;
    if (!atEnd) return null;
    if (frame.ending) {
      return [
        hasMoves && primary("Review this game", () => this.app.tabs.review.start(this.line)),
        button("Play again", () => this.newGame()),
      ];
    }
    const [random, real] = this.realDeals ? [button, primary] : [primary, button];
    return [
      random(this.realDeals ? "Deal at random" : `Deal round ${frame.round}`, () =>
        this.#extend([], this.seed),
      ),
      real("Enter a real deal", () => this.#enterDeal()),
    ];
  }

  #detail() {
    const { hint, hinting, failure, frame } = this.#turn;
    if (!this.line.atEnd)
      return [
        "You are looking back. ",
        button("Return to the game", () => this.#set(this.line.at()), { is: { link: true } }),
      ];
    if (failure)
      return [
        h("span.problem", failure),
        " ",
        button("Try again", () => (this.rest(), this.refresh()), { is: { link: true } }),
      ];
    if (this.levels[frame.to_move]) return "Thinking…";
    if (hinting) return "Looking for a hint…";
    return (
      hint && [
        "Hint: ",
        moveLabel(hint.line[0]),
        ` (win chance ${percent(hint.win_chance, hint.proven)})`,
      ]
    );
  }

  #draw() {
    const { line, levels, app } = this;
    const hint = line.atEnd && this.#turn.hint;
    const person = line.frames.findLast(
      (frame, index) => index <= line.cursor && levels[frame.to_move] === 0,
    );
    this.#table.show({
      line,
      canMove: this.#canMove,
      marks: hint ? [{ move: hint.line[0], kind: "hint" }] : [],
      actions: this.#actions(),
      detail: this.#detail(),
      nearSeat: person?.to_move ?? levels.indexOf(0),
    });
    this.#history.show(line);
    patch(
      this.#controls,
      h(
        "div.buttons.even.bar",
        button("Hint", () => this.#hint(), { disabled: !this.#canMove, title: "Hint (H)" }),
        button("Undo", () => this.#undo(), { disabled: this.#ownLast < 1, title: "Undo (U)" }),
        primary("New game", () => this.newGame()),
      ),
      h(
        "div.buttons.even.quiet",
        button("Analyse", () => app.carry(this, "analyse"), {
          "aria-label": "Analyse this position",
        }),
        button("Review", () => app.tabs.review.start(line), {
          disabled: !line.hasMoves,
          "aria-label": "Review the game so far",
        }),
        button("Download", () => line.download(), { "aria-label": "Download the game" }),
      ),
    );
  }
}
