// Stepping through a game: the buttons, their keys, and the list of moves.

import { button, h, link, patch } from "./dom.js";
import { fetchBranches, knownFrame } from "./frames.js";
import { dealLabel, moveLabel } from "./moves.js";
import { isHidden } from "./secrets.js";
import { seatDot } from "./tiles.js";
import { reasonWords } from "./words.js";

const STEPS = [
  ["Home", "First position", "M5 4v12M15 4l-6 6 6 6", () => 0],
  ["ArrowLeft", "Step back", "M13 4l-6 6 6 6", (line) => line.cursor - 1],
  ["ArrowRight", "Step forward", "M7 4l6 6-6 6", (line) => line.cursor + 1],
  ["End", "Last position", "M15 4v12M5 4l6 6-6 6", (line) => line.frames.length - 1],
];

/** Scroll a list, and not the page, until its current row and that row's neighbours show. */
export function revealCurrent(list, otherwise = null) {
  const row = list.querySelector("[aria-current=true]")?.closest("li") ?? otherwise;
  if (!row) return;
  const margin = Math.max(Math.min(30, (list.clientHeight - row.offsetHeight) / 2), 0);
  const least = row.offsetTop + row.offsetHeight + margin - list.clientHeight;
  list.scrollTop = Math.min(Math.max(list.scrollTop, least), row.offsetTop - margin);
}

export class History {
  #drawn = []; // what each row was drawn from
  #options = {};
  steps = h("div.steps", { role: "group", "aria-label": "Step through the game" });
  list = h("ol.moves", { "aria-label": "Moves" });

  /**
   * With `ahead`, a move in the list stands for the position before it, and not the one after.
   * `correct(index)` edits the deal that is that event, and `turn(index, event)` takes another line there.
   */
  constructor(go, { ahead = false, correct, turn } = {}) {
    Object.assign(this, { go, correct, turn, shift: ahead ? 1 : 0 });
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

  /**
   * `note(step)` adds to the row of each event in `steps`. Events from `branch` on are a side line.
   * `forks` has, for each position, the other events that were tried there.
   */
  show(line, options = {}) {
    const moved = line.frame !== this.line?.frame || line.last !== this.line.last;
    [this.line, this.#options] = [line, options];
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
    this.#drawList();
    if (moved) requestAnimationFrame(() => this.#reveal());
  }

  #drawList() {
    const { line } = this;
    const { steps = [], note, branch = Infinity } = this.#options;
    // A game has up to hundreds of rows, and a move changes two of them.
    const rows = line.frames.slice(1).map((frame, index) => {
      const [step, side, others] = [steps[index], index >= branch, this.#others(index)];
      const current = index + 1 - this.shift === line.cursor;
      const inputs = [
        frame,
        line.frames[index],
        line.about,
        step,
        side,
        current,
        others.length,
        ...others,
      ];
      if (this.#drawn[index]?.every((input, place) => input === inputs[place]))
        return this.list.children[index];
      this.#drawn[index] = inputs;
      const opens = line.frames[index].awaits_round && !frame.awaits_round;
      return h(
        "li",
        { is: { deal: !frame.move, side, later: frame.move ? frame.move.continues : !opens } },
        this.#event(frame, index, { current, opens }, step && note(step)),
        line.frames[index].needs_deal &&
          !isHidden(frame.event) &&
          this.correct &&
          link("Edit", () => this.correct(index), {
            "aria-label": opens
              ? `Edit the deal of round ${frame.round}`
              : `Edit the ${frame.event}`,
          }),
        this.#forks(index, others, "or"),
      );
    });
    const end = (this.#drawn.length = rows.length);
    const onward = this.#forks(end, this.#others(end), "side lines");
    if (onward) rows.push(h("li", onward));
    patch(this.list, rows.length ? rows : h("li.muted.empty", "No moves yet."));
  }

  /** The first frames of the other lines that leave a position. The list is redrawn as they arrive. */
  #others(index) {
    const events = this.#options.forks?.[index];
    if (!events?.length) return [];
    const { position } = this.line.frames[index];
    fetchBranches(position, events).then((came) => came && (this.#drawList(), this.#reveal()));
    return events.map((event) => knownFrame(position, event) ?? { event });
  }

  #reveal() {
    const { list, line } = this;
    revealCurrent(list, line?.cursor ? list.lastChild : list.firstChild);
  }

  #event(frame, index, { current, opens }, note) {
    const { move } = frame;
    const label = move
      ? [seatDot(move.seat), h("span.unseen", this.line.names[move.seat]), moveLabel(move)]
      : opens
        ? h("b", `Round ${frame.round} deal`)
        : dealLabel(this.line.frames[index], frame.event);
    const scores = move && (frame.awaits_round || frame.ending) && frame.scores.join(" : ");
    const aside = note ?? (scores && h("span.pill", { title: "Scores after the round" }, scores));
    return button([label, h("span.aside", aside)], () => this.go(index + 1 - this.shift), {
      title: frame.why && reasonWords(frame.why, this.line.names),
      "aria-current": current,
      tabindex: current ? null : -1,
    });
  }

  #forks(index, others, caption) {
    const choice = ({ event, move }) =>
      button(move ? moveLabel(move) : event, () => this.turn(index, event), { "data-fork": event });
    return others.length > 0 && h("div.forks", h("span", caption), others.map(choice));
  }
}
