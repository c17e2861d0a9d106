// Every way in which a stored game can change. A window writes its changes, never its copy of a game,
// and each is applied to whatever is stored by then. So a stale window cannot overwrite anything.
// A change is plain data, and only "prune" and "remove" take a move away.

import { PUZZLE_RESULTS, hasTree } from "./format.js";
import { linesOf, same, startsWith, withMain, withSide } from "./tree.js";

const CHANGES = {
  /** Add a game, or else what this copy of it has that the stored one lacks. */
  add(game, { game: copy }) {
    if (game.kind === "puzzle") return CHANGES.result(game, copy);
    if (!hasTree(game) || !hasTree(copy)) return game;
    const isNew = (review) => !game.reviews.some(({ events }) => same(events, review.events));
    const reviews = [...copy.reviews.filter(isNew), ...game.reviews];
    return linesOf(copy).reduce(withSide, { ...game, reviews });
  },

  /** Make `to` the main line. If that is no longer `from`, another window was first: keep both. */
  main(game, { from, to, standing, undo = false }) {
    if (!same(game.main, from)) return withSide(game, to);
    const undone = [...game.undone, ...(undo ? [from] : [])].filter(
      (line) => line.length > to.length && startsWith(line, to),
    );
    return { ...withMain(game, to), undone, standing };
  },

  side: (game, { events }) => withSide(game, events),

  prune: (game, { events }) => ({
    ...game,
    sides: game.sides.filter((side) => !same(side, events)),
    undone: game.undone.filter((line) => !same(line, events)),
  }),

  review: (game, { review }) => ({
    ...game,
    reviews: [...game.reviews.filter(({ events }) => !same(events, review.events)), review],
  }),

  /** A change that a closed window left behind may come after later ones. */
  draft: (game, { draft, at }) => (at < game.changed ? game : { ...game, draft }),

  result: (game, { result }) =>
    PUZZLE_RESULTS.indexOf(result) > PUZZLE_RESULTS.indexOf(game.result)
      ? { ...game, result }
      : game,

  rename: (game, { title }) => ({ ...game, title }),
};

/** `game` and the result are undefined where there is none. */
export function applied(game, change) {
  if (change.type === "remove") return undefined;
  if (!game) return change.game;
  if (game.kind === "unreadable") return game;
  const next = CHANGES[change.type](game, change);
  // A renamed game keeps its place in the list.
  return change.type === "rename" ? next : { ...next, changed: Math.max(game.changed, change.at) };
}
