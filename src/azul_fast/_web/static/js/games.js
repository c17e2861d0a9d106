// Stored games as the user meets them: their titles, their lines and their files.

import { ask } from "./api.js";
import { textOf } from "./draft.js";
import { Line } from "./line.js";
import { download } from "./notices.js";
import { backupText, newGame } from "./store/format.js";
import { library } from "./store/library.js";
import { seatNames } from "./words.js";

const UNTITLED = {
  play: "Game",
  analysis: "Analysis",
  record: "Record",
  setup: "Position",
  unreadable: "Unreadable data",
};

export function titleOf({ title, names, kind }) {
  return title ?? (names ? seatNames(names, names.length).join(" v ") : UNTITLED[kind]);
}

export const openLine = ({ start, names, extra }, events, cursor) =>
  Line.open({ start, events, names, extra }, cursor);

export function standingOf({ last }) {
  const scores = last.boards.map((board) => board.score);
  return { round: last.round, scores, over: Boolean(last.ending) };
}

/** A new game with this as its main line. */
export function gameOf(kind, line, more) {
  const { events, ...about } = line.record;
  return newGame(kind, { ...about, main: events, standing: standingOf(line), ...more });
}

function fileName(title, ending) {
  const time = new Date().toLocaleString("sv").slice(0, 16).replace(/\D/g, "-");
  return `${title?.replace(/[^\p{L}\p{N}]+/gu, "-") ?? `azul-${time}`}${ending}`;
}

/** A line of a game as a record, or a set-up as its position text. */
export async function downloadGame(game, events = game.main) {
  const { kind, title, start, names, extra } = game;
  if (kind === "unreadable") return download(fileName(title, "-unreadable.json"), game.text);
  if (kind === "setup") return download(fileName(title, ".txt"), `${textOf(game.draft)}\n`);
  const { text } = await ask("write", { start, events, names, extra });
  download(fileName(title, ".jsonl"), text);
}

/** Everything, side lines and reviews too. It needs no server. */
export function downloadBackup() {
  download(fileName(null, "-my-games.json"), backupText(library.all));
}
