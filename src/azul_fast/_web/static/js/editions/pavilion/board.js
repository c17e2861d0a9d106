// The hand, and the seven stars. Angles are in degrees, clockwise from the right.
// A space is a rhombus with a sharp corner at its star's center.

import { h } from "../../dom.js";
import { shelf } from "../../supply.js";
import { symbol, tile, zonesOf } from "../../tiles.js";

const SIDE = 33;
const LENGTH = SIDE * Math.sqrt(3);
const CENTER_STAR = 6;
const RHOMBUS = "M2 0 28.6-15.2 55.2 0 28.6 15.2z";
const ORNAMENTS = {
  pillar: "M-8 0a8 8 0 1 0 16 0a8 8 0 1 0-16 0z",
  statue: "M-8-4 0-10 8-4V8H-8z",
  window: "M-8 8V-2a8 8 0 0 1 16 0V8z",
};

function toward([x, y], degrees, distance) {
  const angle = (degrees * Math.PI) / 180;
  return [x + distance * Math.cos(angle), y + distance * Math.sin(angle)].map((n) => +n.toFixed(1));
}

const starAngle = (star) => 60 * star - 120;
const starCenter = (star) => toward([0, 0], starAngle(star), star === CENTER_STAR ? 0 : 3 * SIDE);
const spaceAngle = (star, n) => 60 * n + (star === CENTER_STAR ? -90 : starAngle(star) + 90);

export const spaceKey = (star, n) => `star ${star} ${n}`;

function starSpace({ picker, isFresh }, zone, n) {
  const star = zone.number - 1;
  const { piece, color, value, chosen } = zone.spaces[n];
  const [origin, angle] = [starCenter(star), spaceAngle(star, n)];
  const along = (share) => toward(origin, angle, share * LENGTH);
  const [x, y] = along(color ? 0.42 : 0.5);
  const content = piece ? color : `${color ?? "any color"}, costs ${value}`;
  return picker.part(
    spaceKey(star, n),
    "g.cell",
    {
      label: `Star ${star + 1}, space ${n + 1}: ${content}`,
      quiet: false,
      is: { [color]: color, filled: piece, chosen, fresh: piece && isFresh(zone, n) },
    },
    h("path.shape", { d: RHOMBUS, transform: `translate(${origin}) rotate(${angle})` }),
    piece
      ? symbol(...along(0.5), 14)
      : [color && symbol(...along(0.7), 7), h("text", { x, y }, value)],
  );
}

function ornament({ kind, number, spaces: [{ piece, value }] }) {
  const angle = starAngle(number - 1);
  const spot = {
    pillar: toward([0, 0], angle, 1.5 * SIDE),
    statue: toward([0, 0], angle + 30, 1.5 * LENGTH),
    window: toward([0, 0], angle, 4.5 * SIDE),
  }[kind];
  return h(
    "g.ornament",
    { is: { earned: piece }, transform: `translate(${spot})`, "aria-hidden": true },
    h("path", { d: ORNAMENTS[kind] }),
    h("text", `+${value}`),
  );
}

export function boardView(own) {
  const { board, picker } = own;
  const stars = zonesOf(board, "star");
  const numbers = stars.map(({ number }) =>
    h(
      "g.star-number",
      { transform: `translate(${starCenter(number - 1)})`, "aria-hidden": true },
      h("circle", { r: 6 }),
      h("text", number),
    ),
  );
  const hand = board.hand.spaces.map(({ piece, color, count = 1 }) =>
    picker.part(`hand ${piece}`, "span.pile", { label: `${count} ${color}` }, tile(color), count),
  );
  const corners = board.corners.spaces.filter(({ piece }) => piece);
  const kept = corners.map(({ color }) =>
    h("span.pile", { role: "img", "aria-label": color }, tile(color)),
  );
  return [
    shelf(
      "Hand",
      hand.length > 0 ? hand : h("span.muted", board.hand.note ?? "empty"),
      kept.length > 0 && [h("span.caption", "Kept"), kept],
    ),
    h(
      "svg.picture",
      { viewBox: "-162 -146 324 292", role: "group", "aria-label": "Stars" },
      Object.keys(ORNAMENTS).map((kind) => zonesOf(board, kind).map(ornament)),
      stars.map((zone) => zone.spaces.map((_, n) => starSpace(own, zone, n))),
      numbers,
    ),
  ];
}
