// Numbers, names and results in plain words.

import { setup } from "./api.js";

const MAX_NAME = 40;

export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);
export const sentence = (text) => capital(text) + (/[.!?]$/.test(text) ? "" : ".");
export const plural = (count, noun) => `${count} ${noun}${`${count}` === "1" ? "" : "s"}`;
export const sourceName = ({ source }) => (source ? `factory ${source}` : "center");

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

/** A move's reason, with its "Seat 2" as the screen names it. A verb after "you" loses its s. */
export function reasonWords(why, names) {
  return why.replace(/Seat (\d)('s| \w+s\b)?/g, (_, seat, after = "") => {
    const name = seatNames(names, 4)[seat - 1];
    if (name !== "You") return name + after;
    return after === "'s" ? "your" : `you${after.replace(/(?<=[cs]h)es$|s$/, "")}`;
  });
}

export function resultWords(frame, names) {
  const winners = frame.winners.map((seat) => names[seat]);
  const { scores, variant } = frame;
  const top = Math.max(...scores);
  if (winners.length > 1)
    return `${winners.join(" and ")} share the win with ${plural(top, "point")}`;
  const tied = scores.filter((score) => score === top).length > 1;
  const tieBreak = tied ? `, on ${setup.variants[variant].tie_break}` : "";
  return `${winners[0]} ${winners[0] === "You" ? "win" : "wins"} with ${plural(top, "point")}${tieBreak}`;
}

export function turnWords(frame, names) {
  if (frame.ending) return resultWords(frame, names);
  if (frame.awaits_round) return `Round ${frame.round} is ready to be dealt`;
  if (frame.needs_deal) return `Waiting for ${frame.task}`;
  return names[frame.to_move] === "You" ? "Your move" : `${names[frame.to_move]} to move`;
}
