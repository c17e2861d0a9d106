// A position being edited. It may break any rule: the engine judges its text.
// `bag` is null while every unseen tile is in the bag. `pasted` holds until the first edit.
// `spare` has what fewer players left no room for.

import { range } from "../../dom.js";
import { MARKER, counts, zonesOf } from "../../tiles.js";
import { COLORS, printedOn } from "./pieces.js";

const TILES_PER_COLOR = 20;

const emptyBoard = () => ({
  score: 0,
  wall: Array(5).fill("....."),
  lines: Array(5).fill(""),
  floor: 0,
});

export const splice = (text, index, part) => text.slice(0, index) + part + text.slice(index + 1);

export function draftOf(frame) {
  const { variant, round, table, scores } = frame;
  const letters = ({ spaces }, empty = "") => spaces.map(({ piece = empty }) => piece).join("");
  return {
    variant,
    round,
    turn: frame.to_move ?? (frame.needs_deal ? "deal" : "end"),
    starter: frame.next_starter,
    factories: zonesOf(table, "factory").map((zone) => letters(zone)),
    center: letters(table.center).replace(MARKER, ""),
    marker: frame.marker_holder === null,
    bag: counts(table.lid).some(Boolean) ? counts(table.bag) : null,
    boards: frame.boards.map((board, seat) => ({
      score: scores[seat],
      wall: zonesOf(board, "wall").map((row) => letters(row, ".")),
      lines: zonesOf(board, "line").map((line) => letters(line)),
      floor: letters(board.floor).length,
    })),
  };
}

/** From a position's dict, where it breaks a rule and so has no frame. */
export function draftOfFields({ next_starter, marker_in_center, bag, ...fields }) {
  const draft = { ...fields, starter: next_starter, marker: marker_in_center, bag: null };
  if (bag) return { ...draft, bag: `${bag}` === `${bagOf(draft)}` ? null : bag };
  // A short factory means that the bag ran out.
  const short = draft.factories.some((tiles) => tiles.length % 4);
  return { ...draft, bag: short ? COLORS.map(() => 0) : null };
}

export function emptied({ variant, boards }) {
  const draft = {
    variant,
    round: 1,
    turn: "deal",
    starter: 0,
    factories: [],
    center: "",
    marker: true,
    bag: null,
    boards: [],
  };
  seatPlayers(draft, boards.length);
  return draft;
}

export function seatPlayers(draft, players) {
  const before = draft.boards.length;
  const spare = draft.spare ?? { boards: [], factories: [] };
  const returns = (seat) => seat >= before && seat < players;
  if (draft.turn >= players) [spare.turn, draft.turn] = [draft.turn, 0];
  if (draft.starter >= players) {
    spare.starter = draft.starter;
    giveMarker(draft, draft.marker, 0);
  }
  const boards = Object.assign(spare.boards, draft.boards);
  const factories = Object.assign(spare.factories, draft.factories);
  draft.boards = range(players).map((seat) => structuredClone(boards[seat] ?? emptyBoard()));
  draft.factories = range(2 * players + 1).map((index) => factories[index] ?? "");
  if (returns(spare.turn)) [draft.turn, spare.turn] = [spare.turn, undefined];
  if (returns(spare.starter)) {
    giveMarker(draft, draft.marker, spare.starter);
    spare.starter = undefined;
  }
  draft.spare = spare;
}

/** Put the marker in the center, with `seat` as the round's starter, or else on that seat's floor. */
export function giveMarker(draft, inCenter, seat) {
  const [from, to] = [draft.boards[draft.starter], draft.boards[seat]];
  // On a full floor the marker took no space, and so frees none.
  if (!draft.marker && from?.floor > 0 && !draft.markerAside) from.floor -= 1;
  draft.markerAside = !inCenter && to?.floor >= printedOn(draft.variant).floor.length;
  if (!inCenter && to && !draft.markerAside) to.floor += 1;
  Object.assign(draft, { marker: inCenter, starter: seat });
}

/** The bag by color. It gives up whatever tiles the table and boards have taken, once it is edited. */
export function bagOf(draft) {
  if (draft.pasted && draft.bag) return draft.bag;
  const shown = [
    draft.center,
    draft.factories,
    draft.boards.map(({ wall, lines }) => [wall, lines]),
  ]
    .flat(3)
    .join("");
  return COLORS.map((color, index) => {
    const unseen = Math.max(TILES_PER_COLOR - (shown.split(color).length - 1), 0);
    return Math.min(draft.bag?.[index] ?? unseen, unseen);
  });
}

export function textOf(draft) {
  const list = (parts) => parts.map((tiles) => tiles || "-").join("/");
  return [
    draft.variant,
    draft.round,
    Number.isInteger(draft.turn) ? `p${draft.turn + 1}` : draft.turn,
    `p${draft.starter + 1}`,
    list(draft.factories),
    list([(draft.marker ? "*" : "") + draft.center]),
    bagOf(draft).join(","),
    ...draft.boards.map(
      ({ score, wall, lines, floor }) => `${score}:${wall.join("/")}:${list(lines)}:${floor}`,
    ),
  ].join(" ");
}
