// Which parts of the table can be clicked, from the frame's legal moves.
//
// An edition gives each move one or more routes. A route is the key of a `target`, whose click
// plays the move, and perhaps the key of what to `take` before it. Its art names each part by such
// a key. Targets that no part has are offered as buttons, so every legal move can be reached.

import { h } from "./dom.js";

const MARK_NAMES = { best: "Best", played: "Played", hint: "Hint", other: "This move" };

export class Picker {
  #takes = new Set();
  #targets = new Map(); // the moves that one more click would play
  #direct = new Map(); // those that need nothing taken
  #drawn = new Set();
  #marks;

  /** `chosen` is the key of what is taken, or null. Without `edition`, nothing can be clicked. */
  constructor({ edition, frame, canMove, chosen = null, marks = [], choose, play } = {}) {
    Object.assign(this, { chosen, choose, play });
    const routes = (move) => edition.routes(move, frame).map((route) => ({ ...route, move }));
    for (const { take, target, move } of canMove ? frame.legal.flatMap(routes) : []) {
      if (take) this.#takes.add(take);
      else this.#direct.set(target, move);
      if ((take ?? null) === chosen) this.#targets.set(target, move);
    }
    this.#marks = marks.flatMap(({ move, kind }) => routes(move).map((one) => ({ ...one, kind })));
  }

  /** The move that a click on this key plays, if it is one of those on offer now. */
  move(key) {
    return this.#targets.get(key);
  }

  get moves() {
    return [...this.#targets.values()];
  }

  /** The targets that no part has, as pairs of a key and a move. */
  get undrawn() {
    return [...this.#targets].filter(([key]) => !this.#drawn.has(key));
  }

  /**
   * A part of the table, which is a button if its key is on offer. `label` says what it is, and
   * `offer` what a first click does. A `quiet` one is not highlighted. One that `explains` stays a
   * button while it is closed to what is taken: `chosen + key` is then played, to be told why not.
   */
  part(key, spec, { label, offer, quiet, explains, is, ...rest }, ...children) {
    const first = !this.#drawn.has(key); // like tiles are one stop for the keyboard
    this.#drawn.add(key);
    const svg = spec.startsWith("g.");
    const marks = this.#marks.filter(({ take, target }) =>
      target === key ? !this.chosen || take === this.chosen : take === key,
    );
    const kinds = Object.fromEntries(marks.map(({ kind }) => [kind, true]));
    const tag = first && !svg && tagOf(marks.filter(({ target }) => target === key));
    const action = this.#action(key, { label, offer, quiet, explains });
    if (!action) {
      const named = label && { role: "img", "aria-label": label };
      return h(spec, { ...rest, ...named, is: { ...is, ...kinds } }, children, tag);
    }
    const attributes = {
      ...rest,
      role: svg ? "button" : null,
      tabindex: first ? (svg ? 0 : null) : -1,
      "aria-hidden": first ? null : true,
      ...action,
      is: { ...is, ...kinds, ...action.is },
    };
    return h(svg ? spec : spec.replace(/^\w+/, "button"), attributes, children, tag);
  }

  #action(key, { label, offer, quiet, explains }) {
    const move = this.#targets.get(key) ?? this.#direct.get(key);
    if (move) {
      const open = !quiet && this.#targets.has(key);
      return {
        is: { open, offer: !open },
        "aria-label": label ? `${label}. Play: ${move.words}` : move.words,
        "data-move": move.text,
        onclick: () => this.play(move.text),
      };
    }
    if (this.#takes.has(key)) {
      return {
        is: { offer: true, inviting: quiet === false && !this.chosen },
        "aria-label": offer ?? label,
        "aria-pressed": key === this.chosen,
        "data-take": key,
        onclick: () => this.choose(key === this.chosen ? null : key),
      };
    }
    return (
      explains &&
      this.chosen &&
      this.moves.some((each) => each.kind === "draft") && {
        tabindex: -1,
        "aria-label": `${label}. Closed to these tiles`,
        "data-move": this.chosen + key,
        onclick: () => this.play(this.chosen + key),
      }
    );
  }
}

function tagOf(marks) {
  const differ = marks.some(({ move }) => move.text !== marks[0].move.text);
  return marks.length > 0 && h("span.tag", differ ? "Both go here" : MARK_NAMES[marks.at(-1).kind]);
}

/** A draft whose text is a source, a color and a target. */
export const draftRoutes = ({ text }) => [{ take: text.slice(0, 2), target: text[2] }];
