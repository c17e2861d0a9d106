// The original game's tiles by letter, and what is printed on its boards.

import { setup } from "../../api.js";
import { tile, zonesOf } from "../../tiles.js";

export const COLOR_NAMES = { B: "blue", Y: "yellow", R: "red", K: "black", W: "white" };
export const COLORS = Object.keys(COLOR_NAMES);
export const VARIANTS = {
  classic: "Azul",
  gray: "Azul, gray wall",
  "mosaic-1": "Crystal Mosaic 1",
  "mosaic-2": "Crystal Mosaic 2",
};

const OTHERS = { "*": "marker", "?": "unknown" };

/** A color's letter, `*` for the first-player marker, or `?` for a tile of unknown color. */
export const letterTile = (letter, is) => tile(COLOR_NAMES[letter] ?? OTHERS[letter], is);

/** The spaces of an empty board. */
export function printedOn(variant) {
  const { board } = setup.variants[variant];
  const wall = zonesOf(board, "wall").map((row) => row.spaces);
  return { wall, floor: board.floor.spaces, bonuses: board.bonuses.spaces };
}
