// Tiles, by the names that a view gives their colors. Each edition's style sheet shapes them.

import { h } from "./dom.js";

export const MARKER = "*";

/** Also "marker", and "unknown" for a tile whose color is not remembered. */
export const tile = (color, is = {}) =>
  h(`span.tile.${color}`, { is, "aria-hidden": true }, color === "marker" && "1");

/** A color's symbol in a picture, inside an element that has the color as its class. */
export const symbol = (x, y, size) =>
  h("rect.symbol", { x: x - size / 2, y: y - size / 2, width: size, height: size });

export const seatDot = (seat) => h(`span.dot.seat-${seat}`, { "aria-hidden": true });

export const zonesOf = (zones, kind) => Object.values(zones).filter((zone) => zone.kind === kind);

/** Of a zone that has a space for each color, such as the bag. */
export const counts = ({ spaces }) => spaces.map(({ count = 1 }) => count);

/** Such as "2 blue, 1 red". */
export function tileWords(spaces) {
  const colors = spaces.filter((space) => space.piece && space.color).map(({ color }) => color);
  const count = (color) => `${colors.filter((other) => other === color).length} ${color}`;
  return [...new Set(colors)].map(count).join(", ") || "empty";
}
