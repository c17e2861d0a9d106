// The editions. Each gives its layout and art, and knows no rules:
//
//   variants, colors     the names of its variants, and of its colors by letter
//   help                 pairs of a heading and a few sentences
//   routes(move, frame)  the clicks that play a move; see picker.js
//   supply(view)         the shared pieces. `view` is {frame, previous, names, round, picker}.
//   board(own)           a seat's. `own` adds {seat, board, isFresh(zone, index)} to the view.
//   advice(view)         what to click now
//   label(move, brief)   the parts of a move's label, or nothing for the engine's words
//   deal(frame)          the form of the awaited deal; see deal-dialog.js
//
// It may add `choice(move, frame)` for a move's button, `drafts` if most turns start at the supply,
// `showsMarker` if its board does, and `swappable` for names of pieces that a seat may not see.

import classic from "./classic/index.js";
import duel from "./duel/index.js";
import garden from "./garden/index.js";
import pavilion from "./pavilion/index.js";
import sintra from "./sintra/index.js";

const EDITIONS = { classic, pavilion, duel, sintra, garden };
const VARIANTS = new Map(Object.values(EDITIONS).flatMap((one) => Object.entries(one.variants)));

/** Of a frame, a move or a variant's set-up. */
export const editionOf = ({ edition }) => EDITIONS[edition];

export const variantName = (variant) => VARIANTS.get(variant) ?? variant;
export const VARIANT_OPTIONS = [...VARIANTS];
