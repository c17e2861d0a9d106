// A game's tree of moves, written as its paths: `main` and each of `sides` list every event from the
// first position on. No side line is the start of another line. Events are text, and mean nothing here.

/** How many events two lines begin with in common. */
export function shared(one, other) {
  const fork = one.findIndex((event, index) => event !== other[index]);
  return fork < 0 ? one.length : fork;
}

export const startsWith = (line, head) => shared(head, line) === head.length;
export const same = (one, other) => one.length === other.length && startsWith(one, other);
export const linesOf = (game) => [game.main, ...game.sides];

/** The first of the lines that follow these events furthest. */
function closest(lines, events) {
  return lines.reduce((best, line) => (shared(line, events) > shared(best, events) ? line : best));
}

export const lineThrough = (game, events) => closest(linesOf(game), events);

/** The line that a side line was branched from. */
export function parentOf(game, side) {
  const lines = linesOf(game);
  const index = lines.findIndex((line) => same(line, side));
  return closest(index > 0 ? lines.slice(0, index) : lines, side);
}

/** For each position of a line, the other events that were tried there. */
export function forks(game, line) {
  const found = Array.from({ length: line.length + 1 }, () => []);
  for (const other of linesOf(game)) {
    const fork = shared(other, line);
    if (fork < other.length && !found[fork].includes(other[fork])) found[fork].push(other[fork]);
  }
  return found;
}

export function withSide(game, events) {
  if (linesOf(game).some((line) => startsWith(line, events))) return game;
  const grown = game.sides.findIndex((side) => startsWith(events, side));
  return { ...game, sides: grown < 0 ? [...game.sides, events] : game.sides.with(grown, events) };
}

/** Whatever the new main line lacks of the old one stays as a side line. */
export function withMain(game, main) {
  return linesOf(game).reduce(withSide, { ...game, main, sides: [] });
}
