// The table: a status line, the factories or the round's scoring, and every board.
// It holds only which tiles are chosen. The tab that owns it says what may be done.

import { boardView } from "./board.js";
import { h, patch, reveal } from "./dom.js";
import { fetchBranches } from "./frames.js";
import { prepareGlide } from "./motion.js";
import { Problem, explain } from "./notices.js";
import { scoreSheets } from "./scoresheet.js";
import { supplyView } from "./supply.js";
import { seatDot } from "./tiles.js";
import { COLOR_NAMES, VARIANT_NAMES, moveWords, seatWords, turnWords } from "./words.js";

// A second tap this soon after the first, and this near to it, is the rest of a double tap.
const ECHO_MILLISECONDS = 500;
const ECHO_PIXELS = 20;

export class Table {
  #chosen = null;
  #problem = new Problem(() => this.#draw());
  #lastClick = null; // if it picked tiles or made a move
  #byTouch = false;
  #byKeyboard = false;
  #idleBoards = []; // by seat, what an idle board was drawn from
  #status = h("div.status", { role: "status" });
  #supply = h("div.supply");
  #boards = h("div.boards");
  root = h("div.table", { tabindex: -1 }, this.#status, this.#supply, this.#boards);

  /** `play` gets a move's text. If it fails, the status line says why. */
  constructor(play) {
    this.play = play;
    this.root.addEventListener("keydown", () => (this.#byKeyboard = true));
    this.root.addEventListener("pointerdown", ({ pointerType }) => {
      [this.#byKeyboard, this.#byTouch] = [false, pointerType !== "mouse"];
    });
    this.root.addEventListener("click", (click) => this.#dropEcho(click), { capture: true });
  }

  /**
   * `marks` are moves to point out, each `{move, kind}`. `actions` are buttons for between rounds.
   * `detail` replaces the status line's advice, and with `insist` even while tiles are chosen.
   * On a phone, the board of `nearSeat` comes first.
   */
  show(options) {
    const before = this.options?.line.frame;
    const { frames, cursor, frame } = options.line;
    if (frame !== before || !options.canMove) {
      this.#chosen = null;
      this.#problem.clear();
    }
    this.options = options;
    const glide =
      before && before === frames[cursor - 1] ? prepareGlide(this.root, frame.move) : null;
    this.#draw();
    glide?.();
  }

  /** On a narrow screen, the factories may be a long way from the boards and the lists. */
  reveal() {
    reveal(this.root.querySelector(".wall .open")?.closest(".seat") ?? this.#supply);
  }

  /** By the second half of a double tap the page may have scrolled, and put another move under it. */
  #dropEcho(click) {
    const last = this.#lastClick;
    const echo =
      click.detail > (this.#byTouch ? 0 : 1) &&
      click.timeStamp - last?.timeStamp < ECHO_MILLISECONDS &&
      Math.hypot(click.clientX - last.clientX, click.clientY - last.clientY) < ECHO_PIXELS;
    if (echo) click.stopPropagation();
    else this.#lastClick = click.target.closest(".open, .offer") && click;
  }

  /** Returns whether the key was one of the table's. */
  key(key) {
    if (!this.#chosen) return false;
    const { source, color } = this.#chosen;
    if (key === "Escape") this.#choose(null);
    else if (/^[1-5f]$/i.test(key)) this.#play(`${source || "C"}${color}${key.toUpperCase()}`);
    else return false;
    return true;
  }

  #choose(tiles) {
    const was = this.#chosen;
    this.#chosen = tiles;
    this.#problem.clear();
    if (tiles) {
      // While the user picks a line, so that the move shows without waiting for the server.
      const { position, legal } = this.options.line.frame;
      const taking = (move) => move.startsWith(`${tiles.source || "C"}${tiles.color}`);
      fetchBranches(position, Object.keys(legal).filter(taking));
    }
    this.#draw();
    if (tiles) reveal(this.root.querySelector(".seat.moving"));
    const next = this.root.querySelector(
      tiles ? "button.open" : `[data-take="${was.source || "C"}${was.color}"]`,
    );
    if (this.#byKeyboard) next.focus();
  }

  async #play(text) {
    try {
      await this.play(text);
      requestAnimationFrame(() => this.reveal());
    } catch (error) {
      this.#problem.set(error, seatWords(explain(error), this.options.line.names));
      this.#draw();
    }
  }

  #draw() {
    const { line, canMove = false, marks = [], actions, nearSeat } = this.options;
    const { frame, names, round } = line;
    const firstMove = Object.keys(frame.legal)[0];
    const view = {
      frame,
      names,
      round,
      previous: line.frames[line.cursor - 1],
      canMove,
      marks,
      nearSeat,
      chosen: this.#chosen,
      pickRow: firstMove?.startsWith("T") ? firstMove[1] - 1 : null,
      choose: (tiles) => this.#choose(tiles),
      play: (text) => this.#play(text),
    };
    const hadFocus = this.root.contains(document.activeElement);
    const focusedOn = document.activeElement;
    this.root.dataset.players = frame.boards.length;
    this.root.dataset.position = frame.position;
    patch(this.#status, this.#statusView(view));
    patch(this.#supply, frame.to_move === null ? pause(view, actions) : supplyView(view));
    patch(
      this.#boards,
      frame.boards.map((_, seat) => this.#board(view, seat)),
    );
    if (hadFocus && this.#byKeyboard && (!focusedOn.isConnected || focusedOn === this.root)) {
      (this.root.querySelector("button.open, button.offer, button.primary") ?? this.root).focus({
        preventScroll: true,
      });
    }
  }

  /** The board of a seat that neither moves nor has just moved rarely changes, and is then left alone. */
  #board(view, seat) {
    const { frame, names, round, nearSeat } = view;
    const idle = ![null, seat].includes(frame.to_move) && frame.move?.seat !== seat;
    const drawn =
      idle &&
      JSON.stringify([
        frame.variant,
        frame.boards[seat],
        round[seat],
        names[seat],
        nearSeat === seat,
      ]);
    const same = idle && drawn === this.#idleBoards[seat] && this.#boards.children[seat];
    this.#idleBoards[seat] = drawn;
    return same || boardView(view, seat);
  }

  #statusView(view) {
    const { frame, names } = view;
    const { detail, insist } = this.options;
    const last = frame.move && `${names[frame.move.seat]} played ${moveWords(frame.move)}.`;
    return [
      h("span.unseen", last),
      h(
        "strong",
        frame.to_move !== null && seatDot(frame.to_move),
        h("bdi", turnWords(frame, names)),
      ),
      h(
        "span.advice",
        { is: { problem: this.#problem.text } },
        this.#problem.text || (detail && (!view.chosen || insist) ? detail : advice(view)),
      ),
      h("span.where", `Round ${frame.round} · ${VARIANT_NAMES[frame.variant]}`),
    ];
  }
}

function advice({ frame, canMove, chosen, pickRow }) {
  if (frame.ending) return `The game ended because ${frame.ending}.`;
  if (!canMove) return "";
  if (pickRow !== null) {
    const color = COLOR_NAMES[frame.boards[frame.to_move].lines[pickRow][0]];
    return `Pick a highlighted wall space for the ${color} tile of line ${pickRow + 1}.`;
  }
  if (chosen)
    return `Put ${chosen.count} ${COLOR_NAMES[chosen.color]} on a highlighted line, or on the floor.`;
  return "Pick tiles from a factory or the center.";
}

function pause(view, actions) {
  const { frame } = view;
  const title = frame.move
    ? `Round ${frame.ending ? frame.round : frame.round - 1} scoring`
    : frame.ending
      ? "Game over"
      : `Round ${frame.round}`;
  return h(
    "section.pause",
    { "aria-label": title },
    h("header", h("h2", title), h("div.buttons", actions)),
    frame.move
      ? scoreSheets(view)
      : !frame.ending && h("p.muted", "The factories are waiting for their tiles."),
  );
}
