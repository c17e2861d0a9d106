// One player's board: six pattern lines, the dome of nine slots, the floor and the chips.

import { h, range } from "../../dom.js";
import { floorLine, lineNumbers, patternLine } from "../../lines.js";
import { shelf } from "../../supply.js";
import { tile, zonesOf } from "../../tiles.js";
import { COLORS, chip, chipWords, letterWords, printedSpace } from "./pieces.js";

export const slotKey = (row, column) => `slot ${(row >> 1) * 3 + (column >> 1)}`;

function domeSpace({ picker, board, isFresh }, row, column) {
  const index = 6 * row + column;
  const { piece, printed, color = "special" } = board.dome.spaces[index];
  const key = `T${row + 1}${column + 1}`;
  const content = piece ? color : `empty, ${letterWords(printed)}`;
  return picker.part(
    key,
    "span.space",
    { label: `Row ${row + 1}, column ${column + 1}: ${content}` },
    piece ? tile(color, { fresh: isFresh(board.dome, index) }) : printedSpace(printed),
    picker.move(key) && h("span.points", `+${picker.move(key).points}`),
  );
}

function slot(own, number) {
  const [row, column] = [2 * Math.floor(number / 3), 2 * (number % 3)];
  if (!own.board.dome.spaces[6 * row + column].printed) {
    const label = `Empty slot at rows ${row + 1} and ${row + 2}, columns ${column + 1} and ${column + 2}`;
    return own.picker.part(slotKey(row, column), "span.slot.vacant", { label, quiet: false });
  }
  return h(
    "span.slot",
    range(4).map((corner) => domeSpace(own, row + (corner >> 1), column + (corner & 1))),
  );
}

export function boardView(own) {
  const { board, picker, frame, seat } = own;
  const chips = board.held.spaces.map(({ piece }) =>
    picker.part(`spend-${piece}`, "span.token", { label: chipWords(piece) }, chip(piece)),
  );
  const spent = frame.to_move === seat ? frame.table.spent.spaces : [];
  return [
    h(
      "div.lines",
      zonesOf(board, "line").map((zone) => patternLine(own, zone, Boolean(zone.note))),
    ),
    lineNumbers(6),
    h(
      "div.dome",
      { role: "group", "aria-label": "Dome" },
      range(9).map((number) => slot(own, number)),
    ),
    floorLine(own, COLORS, { holdsMarker: false }),
    h("div.bonuses", board.dome.note),
    shelf(
      "Chips",
      chips.length > 0 ? chips : !spent.length && h("span.muted", "none"),
      spent.length > 0 && [h("span.caption", "Paid"), spent.map(({ piece }) => chip(piece))],
    ),
  ];
}
