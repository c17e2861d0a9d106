// The stored form of a game. It holds only the engine's text, so it suits every edition.
//
//   version, id             this format's number, and the game's identity
//   kind                    "play", "analysis", "record", "setup", "puzzle" or "unreadable"
//   title, created, changed `title` is null until the user gives one. Times are in milliseconds.
//
// A "setup" adds the editor's `draft`, and an "unreadable" the `text` that was found. A "puzzle" adds
// its `start`, `difficulty`, number of `wins`, and `result`. The others add:
//
//   start, names, extra     as in a record, with `extra` as JSON text
//   main, sides             the tree of moves; see tree.js
//   undone                  the main lines that Undo cut short, the latest last
//   standing                {round, scores, over} at the end of the main line, or null
//   table                   for "play", {levels, realDeals, seed}, with level 0 for a person
//   reviews                 {events, effort, result} for each reviewed line, the latest last

export const VERSION = 2;

export const HARDEST = 5;
/** What became of a puzzle. A later one in this list is never replaced by an earlier. */
export const PUZZLE_RESULTS = [null, "missed", "retried", "solved"];

export const newId = () =>
  [...crypto.getRandomValues(new Uint32Array(3))].map((part) => part.toString(36)).join("-");

export function newGame(kind, fields) {
  const now = Date.now();
  const head = { version: VERSION, id: newId(), kind, title: null };
  const tree = { names: null, extra: "{}", main: [], sides: [], undone: [], standing: null };
  const moves = hasTree({ kind }) && { ...tree, table: null, reviews: [] };
  return { ...head, created: now, changed: now, ...moves, ...fields };
}

export const hasTree = ({ kind }) => ["play", "analysis", "record"].includes(kind);

const isText = (value) => typeof value === "string";
const listOf = (test) => (value) => Array.isArray(value) && value.every(test);
const orNull = (test) => (value) => value === null || test(value);
const isLine = listOf(isText);

const HEAD = {
  id: isText,
  title: orNull(isText),
  changed: (time) => Number.isFinite(time) && Math.abs(time) < 1e15,
};
const TREE = {
  start: isText,
  names: orNull(listOf(isText)),
  extra: isText,
  main: isLine,
  sides: listOf(isLine),
  undone: listOf(isLine),
  standing: orNull((standing) => listOf(Number.isInteger)(standing?.scores)),
  reviews: listOf((review) => isLine(review?.events) && Array.isArray(review.result?.moves)),
};
const FIELDS = {
  play: {
    ...TREE,
    table: (table) =>
      listOf(Number.isInteger)(table?.levels) &&
      Number.isSafeInteger(table.seed) &&
      table.seed >= 0,
  },
  analysis: TREE,
  record: TREE,
  setup: { draft: (draft) => isText(draft?.variant) && Array.isArray(draft.boards) },
  puzzle: {
    start: isText,
    difficulty: (grade) => Number.isInteger(grade) && grade >= 1 && grade <= HARDEST,
    wins: Number.isInteger,
    result: (result) => PUZZLE_RESULTS.includes(result),
  },
  unreadable: { text: isText },
};

/** Why this is no stored game, or null if it is one. */
export function faultOf(game) {
  if (game?.version !== VERSION) return "it is from another version of azul-fast";
  if (!Object.hasOwn(FIELDS, game.kind)) return "its kind is unknown";
  const tests = Object.entries({ ...HEAD, ...FIELDS[game.kind] });
  const wrong = tests.find(([name, test]) => !test(game[name]));
  return wrong ? `its “${wrong[0]}” is not valid` : null;
}

/** What cannot be read is listed as it is, to download or delete. */
export function readable(game) {
  if (!faultOf(game)) return game;
  return newGame("unreadable", { id: game.id, changed: 0, text: JSON.stringify(game) });
}

export const backupText = (games) => JSON.stringify({ version: VERSION, games });

export function readBackup(text) {
  let backup;
  try {
    backup = JSON.parse(text);
  } catch {
    backup = null;
  }
  if (!Array.isArray(backup?.games))
    throw new TypeError("this is not a backup of My games. Review opens the records of games");
  backup.games.forEach((game, index) => {
    const fault = faultOf(game);
    if (fault) throw new TypeError(`game ${index + 1} of the backup cannot be read: ${fault}`);
  });
  return backup.games;
}
