// Where puzzles come from: self-play, the user's games, and files of `azul-fast puzzles --json`.
// Each joins the library, which keeps what became of it.

import { randomSeed, search, setup } from "./api.js";
import { valuesOfFile } from "./files.js";
import { firstFrame } from "./frames.js";
import { titleOf } from "./games.js";
import { hasMoves } from "./records.js";
import { HARDEST, hasTree, newGame } from "./store/format.js";
import { library } from "./store/library.js";

const MAX_BARREN = 1000; // games of self-play
const MAX_OF_FILE = 1000;
const FORMAT = "azul-fast-puzzle/1";

/** The oldest first. */
export const puzzles = () =>
  library.all.filter(({ kind }) => kind === "puzzle").sort((a, b) => a.created - b.created);

let latest = 0;

/** Returns it, unless it was there already. */
function add({ position, difficulty, solutions }, title = null) {
  const id = `puzzle/${position}`;
  if (library.get(id)) return null;
  const created = (latest = Math.max(latest + 1, Date.now()));
  const facts = { start: position, difficulty, wins: solutions.length, result: null };
  library.add(newGame("puzzle", { id, title, created, ...facts }));
  return library.get(id);
}

/** `progress` gets the number of games that had none. */
export async function minePuzzle(variant, fits, signal, progress) {
  const position = setup.variants[variant].starts[2];
  for (let games = 0; games < MAX_BARREN; games += 1) {
    const found = await search("puzzles", { position, seed: randomSeed() }, signal);
    const added = found.puzzles.filter(fits).map((puzzle) => add(puzzle));
    if (added[0]) return added[0];
    progress(games + 1);
  }
  throw new Error(`${MAX_BARREN} games had no such puzzle; try again, or choose another kind`);
}

/** Returns those that are new. Only games of two players have any. */
export async function mineMyGames(signal) {
  const added = [];
  for (const game of library.all.filter((each) => hasTree(each) && hasMoves(each.main))) {
    if ((await firstFrame(game.start)).scores.length !== 2) continue;
    const found = await search("puzzles", { position: game.start, events: game.main }, signal);
    added.push(...found.puzzles.map((puzzle) => add(puzzle, titleOf(game))));
  }
  return added.filter(Boolean);
}

/** Returns those that are new. A file with a fault adds none. */
export async function readPuzzles(file) {
  if (file.size > setup.max_body)
    throw new Error(`that file is too large: the limit is ${setup.max_body >> 20} MB`);
  const values = await valuesOfFile(file);
  if (!values.length) throw new Error("that file is empty");
  if (values.length > MAX_OF_FILE) throw new Error(`a file may have up to ${MAX_OF_FILE} puzzles`);
  const read = [];
  for (const [place, value] of values) read.push(await checked(place, value));
  return read.map((puzzle) => add(puzzle, file.name)).filter(Boolean);
}

async function checked(place, puzzle) {
  const { format, position, solutions, difficulty } = puzzle ?? {};
  const graded = Number.isInteger(difficulty) && difficulty >= 1 && difficulty <= HARDEST;
  if (format !== FORMAT || typeof position !== "string" || !solutions?.length || !graded)
    throw new Error(`${place} is not a puzzle of “azul-fast puzzles --json”`);
  const frame = await firstFrame(position).catch((error) => {
    throw error.over ? error : new Error(`${place}: ${error.message}`);
  });
  if (frame.to_move === null || frame.scores.length !== 2)
    throw new Error(`${place} has no position with one of two players to move`);
  return { ...puzzle, position: frame.position };
}
