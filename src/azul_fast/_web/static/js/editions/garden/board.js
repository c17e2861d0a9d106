// The garden, and the storage below it. A spot is a column and a row from the fountain: neighbors in
// a row are two columns apart, and each row is shifted by one from the last.

import { h, range } from "../../dom.js";
import { shelf } from "../../supply.js";
import { zonesOf } from "../../tiles.js";
import { hexagon, isExpansion, itemFace, itemWords, joker, outline, vacancy } from "./hexagons.js";

const [COLUMN, ROW] = [17.75, 30.75];
const STORAGE = 12;
// A center, and then directions 1 to 6, clockwise from the right.
// prettier-ignore
const DIRECTIONS = [[0, 0], [2, 0], [1, 1], [-1, 1], [-2, 0], [-1, -1], [1, -1]];
// prettier-ignore
const ORNAMENTS = [[3, -1], [3, 1], [0, 2], [-3, 1], [-3, -1], [0, -2]];
// Each with the jokers for enclosing it.
const FEATURES = {
  fountain: [1, "M-10 3H10Q9 10 0 10-9 10-10 3zM-1 2Q-1-9-8-3-6-13 0-7 6-13 8-3 1-9 1 2z"],
  pavilion: [3, "M0-12 11-3H8V7h2v3H-10V7h2V-3h-3zM-5-2V7h3.5V-2zM1.5-2V7H5V-2z"],
  statue: [2, "M-7 11V7h3L-3-1-6-3-2-5a3.5 3.5 0 1 1 4 0L6-3 3-1 4 7H7v4z"],
  bench: [2, "M-9-7H9v5H-9zM-11 0H11V3H8V8H5V3H-5V8H-8V3h-3z"],
};

const at = ([column, row]) => `translate(${column * COLUMN} ${row * ROW})`;

function feature(name) {
  const [jokers, d] = FEATURES[name];
  return h(
    "g.feature",
    h("path", { d, transform: "translate(0 -5) scale(.72)" }),
    h("text", { y: 9 }, `★${jokers}`),
  );
}

function cell({ picker, isFresh }, zone, direction) {
  const { number: slot = 0, idle } = zone;
  const { piece, printed, color, chosen } = zone.spaces[direction];
  const spot = [0, 1].map((axis) => 3 * DIRECTIONS[slot][axis] + DIRECTIONS[direction][axis]);
  const buys = idle && direction === 0;
  const key = buys ? `buy-${slot}` : `at-${slot}${direction}`;
  const content = piece ? itemWords(piece) : (printed ?? (idle ? "no expansion" : "free"));
  let face = [outline(), buys && h("text", picker.move(key) ? "buy" : slot)];
  if (piece) face = itemFace(piece);
  else if (printed) face = [outline(), feature(printed)];
  return picker.part(
    key,
    "g.cell",
    {
      label: `${slot ? `Slot ${slot}` : "Fountain board"}, direction ${direction}: ${content}`,
      quiet: buys,
      transform: at(spot),
      is: {
        [color]: piece,
        filled: piece,
        stone: printed,
        idle,
        free: !piece && !printed && !idle,
        chosen,
        fresh: piece && isFresh(zone, direction),
      },
    },
    face,
  );
}

function storage({ board, picker }) {
  const { spaces, note } = board.storage;
  const stored = ({ piece, chosen }) =>
    picker.part(
      chosen ? null : piece,
      "span.token",
      { label: itemWords(piece), is: { chosen } },
      hexagon(piece),
    );
  const tiles = spaces.filter(({ piece }) => !isExpansion(piece));
  const expansions = spaces.filter(({ piece }) => isExpansion(piece));
  const { count: jokers = 1 } = board.jokers.spaces[0];
  const room = (count) => range(count).map(() => h("span.token", vacancy()));
  return h(
    "div.storage",
    shelf(
      note ? `Storage (${note})` : "Storage",
      tiles.map(stored),
      range(jokers).map(() => h("span.token", { role: "img", "aria-label": "joker" }, joker())),
      room(STORAGE - tiles.length - jokers),
    ),
    shelf("Expansions", expansions.map(stored), room(2 - expansions.length)),
  );
}

export function boardView(own) {
  const zones = [own.board.fountain, ...zonesOf(own.board, "slot")];
  return [
    h(
      "svg.picture",
      { viewBox: "-162 -145 324 290", role: "group", "aria-label": "Garden" },
      ORNAMENTS.map((spot, index) =>
        h(
          "g",
          { transform: at(spot), "aria-hidden": true },
          feature(index % 2 ? "bench" : "statue"),
        ),
      ),
      zones.map((zone) => range(7).map((direction) => cell(own, zone, direction))),
    ),
    storage(own),
  ];
}
