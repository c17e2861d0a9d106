// Duel's plates, chips and tablets.

import { h } from "../../dom.js";
import { isHidden } from "../../secrets.js";
import { tile } from "../../tiles.js";

export const COLORS = { B: "blue", Y: "yellow", R: "red", K: "black", T: "turquoise" };
export const TABLETS = {
  rows: "+3 a full row",
  colors: "+4 a row of five colors",
  columns: "+7 a full column",
  border: "+1 a tile on the border",
  diagonals: "+10 a full diagonal",
  corners: "+3 a top corner plate, +8 a bottom one",
  wilds: "+2 a wild space, if all are tiled",
  specials: "−3 an empty special space",
};

const FACE_DOWN = "x";
const OTHERS = { S: "special", W: "wild" };
const CLOCKWISE = [0, 1, 3, 2]; // of a plate's spaces, read by rows

export const letterWords = (letter) => COLORS[letter] ?? OTHERS[letter];

/** An empty space of a plate. */
export const printedSpace = (letter) =>
  letter in COLORS
    ? tile(COLORS[letter], { printed: true })
    : h(`span.sign.${OTHERS[letter]}`, letter);

const isBack = (name) => name.length === 1 || isHidden(name);

/** A face, with its S or W in that `corner` by rows, or else a back. */
export function plate(name, corner = 0) {
  if (isBack(name)) return h("span.plate.back", name === FACE_DOWN ? "?" : name[0]);
  const letters = CLOCKWISE.map((step) => name[(step - CLOCKWISE[corner] + 4) % 4]);
  const solid = (letter) => (letter in COLORS ? tile(COLORS[letter]) : printedSpace(letter));
  return h("span.plate", letters.map(solid));
}

export function plateWords(name) {
  if (name === FACE_DOWN) return "a plate";
  if (isBack(name)) return `a ${OTHERS[name[0]]} plate, face down`;
  return `the plate of ${[...name].map(letterWords).join(", ")}`;
}

export const chip = (name) =>
  h("span.chip", name === FACE_DOWN ? "?" : [...name].map((letter) => tile(COLORS[letter])));

export const chipWords = (name) =>
  name === FACE_DOWN ? "a chip, face down" : `the ${[...name].map(letterWords).join(" and ")} chip`;

export const tablet = (name) => h("span.tablet", TABLETS[name]);
