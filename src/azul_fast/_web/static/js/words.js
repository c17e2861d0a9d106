// Moves, numbers and results in plain words.

export const COLORS = [..."BYRKW"];
export const COLOR_NAMES = { B: "blue", Y: "yellow", R: "red", K: "black", W: "white" };
export const VARIANT_NAMES = {
  classic: "Colored wall",
  gray: "Gray wall",
  "mosaic-1": "Crystal Mosaic 1",
  "mosaic-2": "Crystal Mosaic 2",
};
const MAX_NAME = 40;

export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);
export const sentence = (text) => capital(text) + (/[.!?]$/.test(text) ? "" : ".");
export const plural = (count, noun) => `${count} ${noun}${`${count}` === "1" ? "" : "s"}`;
export const sourceName = (source) => (source ? `factory ${source}` : "the center");
export const targetName = (line) => (line === null ? "the floor" : `line ${line + 1}`);

export function signed(value, digits = 0) {
  const size = Math.abs(value).toFixed(digits);
  return Number(size) === 0 ? size : (value < 0 ? "−" : "+") + size;
}

/** Only a certainty reads as 0% or 100%. */
export function percent(chance, proven = false) {
  const whole = Math.round(chance * 100);
  if (!proven && whole === 100) return ">99%";
  return !proven && whole === 0 ? "<1%" : `${whole}%`;
}

export function seatNames(names, players) {
  return Array.from(
    { length: players },
    (_, seat) => names?.[seat]?.trim().slice(0, MAX_NAME) || `Player ${seat + 1}`,
  );
}

// Quoted input, and advice on how to write a seat, stay as they are.
const SEAT = /'[^']*'|such as p1|p1 to p\d|\b(?:board |p)(\d+)\b/gi;

/** The engine's message, with its "p2" and "board 2" as the screen names them. */
export function seatWords(message, names) {
  return message
    .replace(SEAT, (all, seat) =>
      seat ? (seatNames(names, 4)[seat - 1] ?? `Player ${seat}`) : all,
    )
    .replace(" (*)", "");
}

export function moveWords(move) {
  const color = COLOR_NAMES[move.color];
  if ("column" in move) return `${color} to wall row ${move.row + 1}, column ${move.column + 1}`;
  const fallen = move.line !== null && move.dropped ? `, ${move.dropped} to the floor` : "";
  const marker = move.marker ? ", with the first-player marker" : "";
  return `${move.count} ${color} from ${sourceName(move.source)} to ${targetName(move.line)}${fallen}${marker}`;
}

export function tileWords(tiles) {
  const counts = COLORS.map((color) => [tiles.split(color).length - 1, COLOR_NAMES[color]]);
  return (
    counts
      .filter(([count]) => count)
      .map((pair) => pair.join(" "))
      .join(", ") || "empty"
  );
}

export function resultWords(frame, names) {
  const winners = frame.winners.map((seat) => names[seat]);
  const scores = frame.boards.map((board) => board.score);
  const top = Math.max(...scores);
  if (winners.length > 1)
    return `${winners.join(" and ")} share the win with ${plural(top, "point")}`;
  const tieBreak = scores.filter((score) => score === top).length > 1 ? ", on complete rows" : "";
  return `${winners[0]} ${winners[0] === "You" ? "win" : "wins"} with ${plural(top, "point")}${tieBreak}`;
}

export function turnWords(frame, names) {
  if (frame.ending) return resultWords(frame, names);
  if (frame.needs_deal) return `Round ${frame.round} is ready to be dealt`;
  return names[frame.to_move] === "You" ? "Your move" : `${names[frame.to_move]} to move`;
}
