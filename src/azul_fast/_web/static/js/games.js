// Stored games as the user meets them: their titles, their lines and their files.

import { setup } from "./api.js";
import { textOf } from "./editions/classic/draft.js";
import { Line } from "./line.js";
import { download } from "./notices.js";
import { recordText } from "./records.js";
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

export const variantOf = ({ draft, start }) => draft?.variant ?? start.split(" ")[0];

export const openLine = ({ start, names, extra }, events, cursor) =>
  Line.open({ start, events, names, extra }, cursor);

export function standingOf({ last }) {
  return { round: last.round, scores: last.scores, over: Boolean(last.ending) };
}

/** The seat of a game's one person, or null if it has several or none. */
export function onlyPerson({ table }) {
  const people = table?.levels.flatMap((level, seat) => (level ? [] : [seat]));
  return people?.length === 1 ? people[0] : null;
}

/** A line as it may be shown: as the only person of an unfinished game knows it, or else the mover. */
export function visible(game, line) {
  const person = game.standing?.over ? null : onlyPerson(game);
  return line.seenBy(person ?? line.frame.to_move);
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
  const { kind, title } = game;
  if (kind === "unreadable") return download(fileName(title, "-unreadable.json"), game.text);
  if (kind === "setup") return download(fileName(title, ".txt"), `${textOf(game.draft)}\n`);
  const line = await openLine(game, events);
  const text = recordText(line, setup.variants[line.last.variant].starts);
  download(fileName(title, ".jsonl"), text);
}

/** Everything, side lines, reviews and puzzles too. It needs no engine. */
export function downloadBackup() {
  download(fileName(null, "-my-games.json"), backupText(library.all));
}
