// Tiles, and moves written with them.

import { h } from "./dom.js";
import { COLOR_NAMES, moveWords } from "./words.js";

const OTHERS = { "*": "marker", "?": "unknown" };

/** A color's letter, `*` for the first-player marker, or `?` for a tile of unknown color. */
export function tile(color, is = {}) {
  return h(
    `span.tile.${COLOR_NAMES[color] ?? OTHERS[color]}`,
    { is, "aria-hidden": true },
    color === "*" && "1",
  );
}

/** Such as "2 [blue] factory 3 → line 2". The brief form leaves out the source. */
export function moveLabel(move, { brief = false } = {}) {
  const parts =
    "column" in move
      ? [
          tile(move.color),
          brief ? `→ column ${move.column + 1}` : `row ${move.row + 1} → column ${move.column + 1}`,
        ]
      : [
          h("b", move.count),
          tile(move.color),
          `${brief ? "" : move.source ? `factory ${move.source} ` : "center "}→ ${move.line === null ? "floor" : `line ${move.line + 1}`}`,
        ];
  const words = moveWords(move);
  return h("span.move", { role: "img", "aria-label": words, title: words }, parts);
}

export const seatDot = (seat) => h(`span.dot.seat-${seat}`, { "aria-hidden": true });
