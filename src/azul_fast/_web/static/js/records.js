// Records: a line of a game as a file's text, and which games of the library a record is.

import { library } from "./store/library.js";
import { same } from "./store/tree.js";

export const RECORD_FORMAT = "azul-fast/1";

export const hasMoves = (events) => events?.some((event) => !event.startsWith("deal"));

/** `starts` are the variant's first positions. The other keys stay text, for their long numbers. */
export function recordText({ record: { start, events, names, extra }, last }, starts) {
  const { variant, scores } = last;
  const own = JSON.stringify({
    format: RECORD_FORMAT,
    variant,
    players: scores.length,
    start: start === starts[scores.length] ? undefined : start,
    names: names ?? undefined,
    events,
    scores,
  });
  const others = Object.keys(JSON.parse(extra)).length ? `,${extra.trim().slice(1)}` : "}";
  return `${own.slice(0, -1)}${others}\n`;
}

export const isGame = (game, { start, events, names, extra }) =>
  game?.start === start &&
  same(game.main, events) &&
  JSON.stringify([game.names, game.extra]) === JSON.stringify([names, extra]);

export const knownGame = (record) => library.all.find((game) => isGame(game, record));
