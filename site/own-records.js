// Reading records of the format azul-fast/1, as JSON Lines or as one JSON value.
// Typed logs and other programs' formats need `azul-fast serve`.

import { valuesOfFile } from "./files.js";
import { RECORD_FORMAT } from "./records.js";

const MAX_GAMES = 200;

async function gameOf(record, variants, send) {
  if (record === undefined) throw new Error("this is not a record in JSON");
  const {
    format,
    variant: typed,
    players,
    start,
    names = null,
    events,
    scores,
    ...extra
  } = record ?? {};
  if (format !== RECORD_FORMAT) throw new Error(`this is not a record of ${RECORD_FORMAT}`);
  const variant = `${typed}`.trim().toLowerCase();
  if (!Number.isInteger(players)) throw new Error("players must be a whole number");
  const first = Object.hasOwn(variants, variant) && variants[variant].starts[players];
  if (typeof first !== "string") throw new Error("its variant or its number of players is unknown");
  const played = await send("legal", { position: start ?? first, events });
  if (played.error) throw new Error(played.error);
  if (played.cause) throw new Error(`event ${played.events.length + 1}: ${played.cause}`);
  if (!played.position.startsWith(`${variant} `) || played.scores.length !== players)
    throw new Error("its start is not a position of its variant and players");
  const isName = (name) => typeof name === "string";
  if (names !== null && !(names.length === players && names.every?.(isName)))
    throw new Error(`names must be ${players}, one a seat`);
  if (scores != null && `${scores}` !== `${played.scores}`)
    throw new Error(`its scores differ from those of its events, which are ${played.scores}`);
  const others = JSON.stringify(extra);
  return {
    start: played.position,
    events: played.events,
    scores: played.scores,
    names,
    extra: others,
  };
}

/** As the server's route `read` answers. */
export async function readOwnRecords(blob, name, send) {
  const entries = await valuesOfFile(blob);
  if (!entries.length) return { error: `${name} holds no game` };
  const { variants } = await send("setup", {});
  const games = [];
  for (const [place, entry] of entries.slice(0, MAX_GAMES)) {
    const problem = (error) => ({ problem: `${name}, ${place}: ${error.message}` });
    games.push(await gameOf(entry, variants, send).catch(problem));
  }
  if (games.every(({ problem }) => problem)) {
    const other = entries.every(([, entry]) => entry?.format !== RECORD_FORMAT);
    return { error: games[0].problem + (other ? "; “azul-fast serve” reads other formats" : "") };
  }
  const cut = entries.length > MAX_GAMES;
  return { games, note: cut ? `only the first ${MAX_GAMES} games of a file are listed` : null };
}
