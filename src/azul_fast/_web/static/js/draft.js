// A position being edited. It may break any rule: the server judges its text.
// `bag` is null while every unseen tile is in the bag. `pasted` holds until the first edit.
// `spare` has what fewer players left no room for.

import { setup } from "./api.js";
import { range } from "./dom.js";
import { COLORS } from "./words.js";

const TILES_PER_COLOR = 20;

const emptyBoard = () => ({
  score: 0,
  wall: Array(5).fill("....."),
  lines: Array(5).fill(""),
  floor: 0,
});

export const splice = (text, index, part) => text.slice(0, index) + part + text.slice(index + 1);

export function draftOf(frame) {
  const { variant, round, factories, center, marker, boards } = structuredClone(frame);
  const turn = frame.to_move ?? (frame.needs_deal ? "deal" : "end");
  const bag = frame.lid.some(Boolean) ? [...frame.bag] : null;
  return {
    variant,
    round,
    turn,
    starter: frame.next_starter,
    factories,
    center,
    marker,
    bag,
    boards,
  };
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
  draft.markerAside = !inCenter && to?.floor >= setup.variants[draft.variant].floor_costs.length;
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
