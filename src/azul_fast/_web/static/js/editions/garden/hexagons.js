// Hexagons. Each shows its color's symbol, and its pattern as that pattern's value.

import { h } from "../../dom.js";
import { symbol } from "../../tiles.js";

export const COLORS = { B: "blue", Y: "yellow", L: "lime", G: "green", M: "mauve", P: "purple" };
export const PATTERNS = ["tree", "bird", "butterflies", "flower", "sprig", "bells"];

export const outline = () => h("path.shape", { d: "M0-19 16.4-9.5V9.5L0 19-16.4 9.5V-9.5z" });
export const isExpansion = (item) => item.endsWith("X");

export const itemWords = (item) =>
  `${isExpansion(item) ? "expansion with " : ""}${COLORS[item[0]]} ${item[1]} (${PATTERNS[item[1] - 1]})`;

/** For a `g.cell` with the class of its color. One that is printed on an expansion lies in a lawn. */
export const itemFace = (item) => [
  outline(),
  isExpansion(item) && h("path.lawn", { d: "M0-16.5 14.3-8.2V8.2L0 16.5-14.3 8.2V-8.2z" }),
  symbol(0, -8.5, 8),
  h("text", { y: 5 }, item[1]),
];

const loose = (is, ...content) =>
  h("svg.hexagon", { viewBox: "-18 -20 36 40", "aria-hidden": true }, h("g.cell", { is }, content));

/** Such as B3 or B3X. */
export const hexagon = (item) => loose({ [COLORS[item[0]]]: true, filled: true }, itemFace(item));

export const joker = () => loose({ stone: true }, outline(), h("text", "★"));
export const vacancy = () => loose({}, outline());

/** A color or a pattern, by its name. */
export const trait = (name) =>
  PATTERNS.includes(name)
    ? loose({ plain: true }, outline(), h("text", PATTERNS.indexOf(name) + 1))
    : loose({ [name]: true, filled: true }, outline(), symbol(0, 0, 16));
