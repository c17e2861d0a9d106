// One player's board: pattern lines, wall and floor.

import { h } from "../../dom.js";
import { floorLine, lineNumbers, patternLine } from "../../lines.js";
import { zonesOf } from "../../tiles.js";
import { COLOR_NAMES, letterTile, printedOn } from "./pieces.js";

/** The parts that playing and editing share. `lines` and `wall` go by row. */
export function boardParts(variant, lines, wall, floor) {
  const bonuses = printedOn(variant).bonuses.map(({ value }, index) =>
    h("span", `${["row", "column", "color"][index]} `, h("b", `+${value}`)),
  );
  return [
    h("div.lines", lines),
    lineNumbers(5),
    h("div.wall", { role: "group", "aria-label": "Wall" }, wall),
    floor,
    h("div.bonuses", { title: "Bonuses at the end of the game" }, bonuses),
  ];
}

/** A wall space's tile or, without one, whatever is printed there. */
export function wallFace({ piece, printed, value }, is) {
  if (piece) return letterTile(piece, is);
  return printed && [letterTile(printed, { printed: true }), value && h("span.double", "×2")];
}

export function wallWords({ piece, printed }, row, column) {
  const empty = printed ? `empty, printed ${COLOR_NAMES[printed]}` : "empty";
  return `Row ${row + 1}, column ${column + 1}: ${COLOR_NAMES[piece] ?? empty}`;
}

export function boardView(own) {
  const { frame, board, seat } = own;
  const due = frame.to_move === seat && frame.legal[0].row;
  return boardParts(
    frame.variant,
    zonesOf(board, "line").map((zone, row) => patternLine(own, zone, row === due)),
    zonesOf(board, "wall").map(({ spaces }, row) =>
      spaces.map((space, column) => wallSpace(own, space, row, column)),
    ),
    floorLine(own, COLOR_NAMES, { holdsMarker: true }),
  );
}

function wallSpace({ picker, round, seat }, space, row, column) {
  const scored = round.seats[seat].sheet.find(
    ({ details }) => details.row === row && details.column === column,
  );
  const key = `T${row + 1}${column + 1}`;
  return picker.part(
    key,
    "span.space",
    { label: wallWords(space, row, column) },
    wallFace(space, { scored: Boolean(scored) }),
    picker.move(key) && h("span.worth", `+${picker.move(key).points}`),
    scored && h("span.points", `+${scored.points}`),
  );
}
