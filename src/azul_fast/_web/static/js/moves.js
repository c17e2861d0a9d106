// Moves and turns, written with their tiles.

import { h } from "./dom.js";
import { editionOf } from "./editions/index.js";
import { tile } from "./tiles.js";
import { capital } from "./words.js";

const MOST_SHOWN = 6; // pieces of a deal

/** Such as "2 [blue] factory 3 → line 2". The brief form may leave out the source. */
export function moveLabel(move, { brief = false } = {}) {
  const { words, hue, edition } = move;
  const parts = editionOf(move).label(move, brief) ?? [hue && tile(hue), words];
  return h(
    "span.move",
    { role: "img", "aria-label": words, title: words, "data-edition": edition },
    parts.map((part) => part || null),
  );
}

/** The steps of one turn. */
export const turnLabel = (steps) =>
  h(
    "span.turn",
    steps.map((move, index) => [index > 0 && h("span.muted", "›"), moveLabel(move)]),
  );

/** The tokens of a deal's text, by group. `form` is as in deal-dialog.js. */
export const readDeal = (form, text) =>
  text
    .replace(/^deal /, "")
    .slice(form.lead?.length)
    .split(/[/ ]/)
    .map((part) => part.match(form.token) ?? []);

/** A deal that `frame` awaits, with its pieces if they are few. */
export function dealLabel(frame, event) {
  if (!frame.needs_deal) return event; // a top-up, which nothing awaits
  const form = editionOf(frame).deal(frame);
  const tokens = readDeal(form, event).flat();
  const shown = tokens.length <= MOST_SHOWN && !form.write ? tokens : [];
  const words = `${capital(frame.task)}: ${tokens.map(form.words).join(", ")}`;
  return h(
    "span.move",
    { role: "img", "aria-label": words, title: words, "data-edition": frame.edition },
    capital(frame.task),
    shown.map((token) => form.face(token)),
  );
}

/** A line of moves as its turns. */
export function turnsOf(moves) {
  const turns = [];
  for (const move of moves) {
    if (move.continues && turns.length) turns.at(-1).push(move);
    else turns.push([move]);
  }
  return turns;
}
