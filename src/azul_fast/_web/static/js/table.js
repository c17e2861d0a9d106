// The table of any edition: a status line, the shared pieces or the round's scoring, and every board.
// It holds only what has been picked up. The tab that owns it says what may be done.

import { button, h, link, patch, reveal } from "./dom.js";
import { editionOf, variantName } from "./editions/index.js";
import { fetchBranches } from "./frames.js";
import { showHelp } from "./help.js";
import { prepareGlide } from "./motion.js";
import { moveLabel, turnLabel } from "./moves.js";
import { Problem, explain } from "./notices.js";
import { Picker } from "./picker.js";
import { scoreSheets } from "./scoresheet.js";
import { seatFrame } from "./seat.js";
import { seatDot, tile } from "./tiles.js";
import { plural, seatWords, signed, turnWords } from "./words.js";

// A second tap this soon after the first, and this near to it, is the rest of a double tap.
const ECHO_MILLISECONDS = 500;
const ECHO_PIXELS = 20;
const FOCUSABLE = "button, [role=button]";

export class Table {
  #chosen = null;
  #picker = new Picker();
  #problem = new Problem(() => this.#draw());
  #lastClick = null; // if it picked tiles or made a move
  #byTouch = false;
  #byKeyboard = false;
  #idleBoards = []; // by seat, what an idle board was drawn from
  #news = h("div.news", { role: "status" });
  #choices = h("div.choices.buttons", { role: "group", "aria-label": "Choices" });
  #supply = h("div.supply");
  #boards = h("div.boards");
  root = h(
    "div.table",
    { tabindex: -1 },
    h("div.status", this.#news, this.#choices),
    this.#supply,
    this.#boards,
  );

  /** `play` gets a move's text. If it fails, the status line says why. `takeBack` undoes half a turn. */
  constructor(play, takeBack) {
    Object.assign(this, { play, takeBack });
    this.root.addEventListener("keydown", (event) => {
      this.#byKeyboard = true;
      if (!["Enter", " "].includes(event.key) || !event.target.matches("g")) return;
      event.preventDefault();
      event.target.onclick?.();
    });
    this.root.addEventListener("pointerdown", ({ pointerType }) => {
      [this.#byKeyboard, this.#byTouch] = [false, pointerType !== "mouse"];
    });
    this.root.addEventListener("click", (click) => this.#dropEcho(click), { capture: true });
  }

  /**
   * `marks` are moves to point out, each `{move, kind}`. `actions` are buttons for when nobody moves.
   * `detail` replaces the status line's advice, and with `insist` even while something is picked.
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

  /** On a narrow screen, what is clicked next may be a long way from what was clicked last. */
  reveal() {
    const next = ["hint", "open", "inviting"]
      .map((kind) => this.root.querySelector(`:is(.supply, .boards) .${kind}`))
      .find(Boolean);
    const drafting = editionOf(this.options.line.frame).drafts && this.#supply;
    reveal(next?.closest(".seat, .supply") ?? (drafting || null));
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
    const drafting = this.#chosen && this.#picker.moves[0].kind === "draft";
    if (key === "Escape" && this.#chosen) this.#choose(null);
    else if (key === "Escape" && this.#midTurn) this.takeBack();
    else if (drafting && /^[1-8f]$/.test(key)) this.#play(this.#chosen + key.toUpperCase());
    else return false;
    return true;
  }

  get #midTurn() {
    const { canMove, line } = this.options ?? {};
    return canMove && line.turnStart < line.cursor;
  }

  #choose(key) {
    const was = this.#chosen;
    this.#chosen = key;
    this.#problem.clear();
    this.#draw();
    if (key) {
      // While the user picks a target, so that the move shows without waiting for the engine.
      const texts = this.#picker.moves.map(({ text }) => text);
      fetchBranches(this.options.line.frame.position, texts);
      reveal(this.#boards.querySelector(".open")?.closest(".seat"));
    }
    const next = this.root.querySelector(key ? ".open" : `[data-take="${was}"]`);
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
    const { line, canMove = false, marks, actions } = this.options;
    const { frame, names, round } = line;
    const edition = editionOf(frame);
    const picker = (this.#picker = new Picker({
      edition,
      frame,
      canMove,
      marks,
      chosen: this.#chosen,
      choose: (key) => this.#choose(key),
      play: (text) => this.#play(text),
    }));
    const view = { frame, names, round, picker, previous: line.frames[line.cursor - 1] };
    const paused = frame.ending || frame.awaits_round;
    const focusedOn = document.activeElement;
    const meant = focusedOn.dataset.move;
    const hadFocus = this.root.contains(focusedOn);
    Object.assign(this.root.dataset, {
      edition: frame.edition,
      players: frame.boards.length,
      position: frame.shown ?? frame.position,
    });
    patch(this.#supply, paused ? pause(view, actions) : edition.supply(view));
    patch(
      this.#boards,
      frame.boards.map((_, seat) => this.#board(view, seat)),
    );
    patch(this.#news, this.#newsView(view));
    patch(this.#choices, this.#choicesView(view), !paused && actions);
    // A button that stays may have come to stand for another move.
    const lost =
      !focusedOn.isConnected ||
      !focusedOn.matches(FOCUSABLE) ||
      (meant && meant !== focusedOn.dataset.move);
    if (hadFocus && this.#byKeyboard && lost) {
      const next = [
        ":is(.supply, .boards) .open",
        ":is(.supply, .boards) .offer",
        ".offer, .open, .primary",
      ]
        .map((selector) => this.root.querySelector(selector))
        .find(Boolean);
      (next ?? this.root).focus({ preventScroll: true });
    }
  }

  /** The board of a seat that neither moves nor has just moved rarely changes, and is then left alone. */
  #board(view, seat) {
    const { frame, names, round } = view;
    const near = this.options.nearSeat === seat;
    const idle = ![null, seat].includes(frame.to_move) && round.latest !== seat;
    const { variant, boards, scores, marker_holder } = frame;
    const inputs = [variant, boards[seat], scores[seat], marker_holder, round.seats[seat]];
    const drawn = idle && JSON.stringify([inputs, names[seat], near]);
    const same = idle && drawn === this.#idleBoards[seat] && this.#boards.children[seat];
    this.#idleBoards[seat] = drawn;
    return same || boardView(view, seat, near);
  }

  #newsView(view) {
    const { frame, names } = view;
    const { detail, insist, canMove } = this.options;
    const last = frame.move && `${names[frame.move.seat]} played ${frame.move.words}.`;
    const advice = () => {
      if (frame.ending) return `The game ended because ${frame.ending}.`;
      return canMove ? editionOf(frame).advice(view) : "";
    };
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
        this.#problem.text || (detail && (!this.#chosen || insist) ? detail : advice()),
      ),
      h(
        "span.where",
        `Round ${frame.round} · `,
        link(variantName(frame.variant), () => showHelp(frame.variant), { title: "How to play" }),
      ),
    ];
  }

  #choicesView(view) {
    const { frame, picker } = view;
    const buttons = picker.undrawn.map(([key, move]) =>
      picker.part(
        key,
        "span.choice",
        { quiet: !picker.chosen && !frame.mid_turn },
        editionOf(frame).choice?.(move, frame) ?? moveLabel(move),
      ),
    );
    return [buttons, this.#midTurn && button("Take back", this.takeBack, { title: "Esc" })];
  }
}

function boardView(view, seat, near) {
  const { frame, names, round } = view;
  const [board, score] = [frame.boards[seat], frame.scores[seat]];
  const [moving, winner] = [frame.to_move === seat, frame.winners.includes(seat)];
  const isFresh = ({ kind, number, spaces }, index) =>
    round.latest === seat &&
    spaces[index].piece !== round.was[number ? `${kind} ${number}` : kind].spaces[index]?.piece;
  const own = { ...view, seat, board, isFresh, picker: moving ? view.picker : new Picker() };
  const { turn, gain } = round.seats[seat];
  let note = turn.length > 0 && [gain ? `Last (${signed(gain)}): ` : "Last: ", turnLabel(turn)];
  if (frame.awaits_round) note = frame.next_starter === seat && `Starts round ${frame.round}`;
  if (frame.ending) note = winner && "Winner";
  const holdsMarker = frame.marker_holder === seat && !editionOf(frame).showsMarker;
  return seatFrame(
    {
      seat,
      name: names[seat],
      is: { moving, winner, near },
      note,
      score: h(
        "div.score",
        { role: "img", "aria-label": plural(score, "point") + (holdsMarker ? ", marker" : "") },
        holdsMarker && tile("marker"),
        h("span.total", signed(score).replace("+", "")),
      ),
    },
    editionOf(frame).board(own),
  );
}

function pause(view, actions) {
  const { frame, previous } = view;
  let title = frame.ending ? "Game over" : `Round ${frame.round}`;
  if (frame.move) title = `Round ${previous.round} scoring`;
  return h(
    "section.pause",
    { "aria-label": title },
    h("header", h("h2", title), h("div.buttons", actions)),
    frame.move ? scoreSheets(view) : !frame.ending && h("p.muted", `Waiting for ${frame.task}.`),
  );
}
