// Stepping through a game: the buttons, their keys, and the list of moves.

import { button, h, patch } from "./dom.js";
import { moveLabel, seatDot } from "./tiles.js";

const STEPS = [
  ["Home", "First position", "M5 4v12M15 4l-6 6 6 6", () => 0],
  ["ArrowLeft", "Step back", "M13 4l-6 6 6 6", (line) => line.cursor - 1],
  ["ArrowRight", "Step forward", "M7 4l6 6-6 6", (line) => line.cursor + 1],
  ["End", "Last position", "M15 4v12M5 4l6 6-6 6", (line) => line.frames.length - 1],
];

export class History {
  #drawn = []; // what each row was drawn from
  steps = h("div.steps", { role: "group", "aria-label": "Step through the game" });
  list = h("ol.moves", { "aria-label": "Moves" });

  /** With `ahead`, a move in the list stands for the position before it, and not the one after. */
  constructor(go, { ahead = false } = {}) {
    this.go = go;
    this.shift = ahead ? 1 : 0;
    new ResizeObserver(() => this.#reveal()).observe(this.list);
  }

  key(key) {
    const step = STEPS.find(([name]) => name === key);
    if (step && this.line) this.#step(step[3]);
    return Boolean(step && this.line);
  }

  #step(to) {
    const { cursor } = this.line.at(to(this.line));
    if (cursor !== this.line.cursor) this.go(cursor);
  }

  /** `note(step)` adds to the row of each event in `steps`. Events from `branch` on are a side line. */
  show(line, { steps = [], note, branch = Infinity } = {}) {
    const moved = line.frame !== this.line?.frame;
    this.line = line;
    patch(
      this.steps,
      STEPS.map(([, label, d, to]) =>
        button(
          h("svg", { viewBox: "0 0 20 20", "aria-hidden": true }, h("path", { d })),
          () => this.#step(to),
          {
            "aria-label": label,
            title: label,
            "aria-disabled": line.at(to(line)).cursor === line.cursor,
          },
        ),
      ),
    );
    // A game has up to hundreds of rows, and a move changes two of them.
    const rows = line.frames.slice(1).map((frame, event) => {
      const [step, side] = [steps[event], event >= branch];
      const inputs = [frame, step, side, event + 1 - this.shift === line.cursor];
      if (this.#drawn[event]?.every((input, index) => input === inputs[index]))
        return this.list.children[event];
      this.#drawn[event] = inputs;
      return this.#row(frame, event, step && note(step), side);
    });
    this.#drawn.length = rows.length;
    patch(this.list, rows.length ? rows : h("li.muted.empty", "No moves yet."));
    if (moved) requestAnimationFrame(() => this.#reveal());
  }

  #reveal() {
    const current =
      this.list.querySelector("[aria-current=true]") ?? (this.line?.atEnd && this.list.lastChild);
    if (current)
      this.list.scrollTop = current.offsetTop + (current.offsetHeight - this.list.clientHeight) / 2;
  }

  #row(frame, event, note, side) {
    const { move } = frame;
    const cursor = event + 1 - this.shift;
    const current = cursor === this.line.cursor;
    const label = move
      ? [seatDot(move.seat), h("span.unseen", this.line.names[move.seat]), moveLabel(move)]
      : h("b", `Round ${frame.round} deal`);
    const scores =
      move && frame.to_move === null && frame.boards.map((board) => board.score).join(" : ");
    return h(
      "li",
      { is: { deal: !move, side } },
      button(
        [
          label,
          h(
            "span.aside",
            note ?? (scores && h("span.pill", { title: "Scores after the round" }, scores)),
          ),
        ],
        () => this.go(cursor),
        {
          "aria-current": current,
          tabindex: current ? null : -1,
        },
      ),
    );
  }
}
