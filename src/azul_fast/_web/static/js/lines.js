// Pattern lines and the floor, for the editions that have them. `own` is as in editions/index.js.

import { h, range } from "./dom.js";
import { tile, tileWords } from "./tiles.js";
import { signed } from "./words.js";

export const floorCost = (value) => h("span.cost", { "aria-hidden": true }, signed(value));

/** A badge for the tiles of a move that find no room. */
export const fallsBadge = (move, fate = "fall to the floor") =>
  move?.dropped > 0 &&
  h("span.falls", { title: `${move.dropped} would ${fate}` }, `↓${move.dropped}`);

export const lineNumbers = (count) =>
  h(
    "div.numbers",
    { "aria-hidden": true },
    range(count).map((row) => h("span", row + 1)),
  );

/** `due` marks the line that is being tiled. */
export function patternLine({ picker, isFresh }, zone, due) {
  const { number, spaces } = zone;
  const move = picker.move(`${number}`);
  const filled = spaces.filter((space) => space.piece).length;
  const room = move ? filled + move.count - move.dropped : 0;
  const cells = spaces.map(({ piece, color }, index) =>
    h(
      "span.space",
      piece
        ? tile(color, { fresh: isFresh(zone, index), due: due && index === 0 })
        : index < room && tile(move.hue, { coming: true }),
    ),
  );
  const label = `Line ${number}: ${tileWords(spaces)}`;
  return picker.part(
    `${number}`,
    "div.line",
    { label, explains: true },
    cells.reverse(),
    fallsBadge(move),
  );
}

/** A position says how full a floor is, but not with what. `colors` are names by letter. */
function floorColors({ round, seat }, colors, holdsMarker) {
  const { opening, steps } = round;
  const found = opening.boards[seat].floor.spaces.filter(({ piece }) => piece).map(() => "unknown");
  if (holdsMarker && opening.marker_holder === seat) found[0] = "marker";
  for (const { move, scoring } of steps) {
    if (move.seat === seat) {
      if (holdsMarker && move.marker) found.push("marker");
      found.push(...Array(move.dropped ?? 0).fill(move.hue));
    }
    for (const { details, reason } of scoring.filter((entry) => entry.seat === seat)) {
      if (reason === "fell")
        found.push(...Array(details.fell ?? details.count).fill(colors[details.color]));
    }
  }
  return found;
}

export function floorLine(own, colors, { holdsMarker }) {
  const zone = own.board.floor;
  const { spaces, note } = zone;
  const fallen = floorColors(own, colors, holdsMarker);
  const filled = spaces.filter(({ piece }) => piece).length;
  const cells = spaces.map(({ piece, value }, index) =>
    h(
      "span.space",
      floorCost(value),
      piece && tile(fallen[index] ?? "unknown", { fresh: own.isFresh(zone, index) }),
    ),
  );
  const label = `Floor: ${filled} of ${spaces.length} spaces filled, costing ${-(note ?? 0)}`;
  return own.picker.part(
    "F",
    "div.floor",
    { label, explains: true },
    cells,
    note && h("span.owed", signed(Number(note))),
  );
}

/** Such as "2 [blue] factory 3 → line 2". */
export const draftLabel = (move, source, target, brief) => [
  h("b", move.count),
  tile(move.hue),
  `${brief ? "" : `${source} `}→ ${target}`,
];

export const lineName = ({ line }) => (line === null ? "floor" : `line ${line + 1}`);

export function draftAdvice({ picker }, targets = "a highlighted line, or on the floor") {
  const [{ count, hue }] = picker.moves;
  return `Put ${count} ${hue} on ${targets}.`;
}
