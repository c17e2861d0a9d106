// Frames from the engine. One depends only on a position and an event, so each is fetched once.

import { ask } from "./api.js";

const MAX_KEPT = 2000;
const kept = new Map();
const coming = new Map(); // the requests of `fetchBranches`

const keyOf = (position, event = "") => `${position}\n${event}`;

function keep(key, frame) {
  if (kept.size >= MAX_KEPT) kept.clear();
  if (!kept.has(key)) kept.set(key, frame);
  return kept.get(key);
}

/** The frame after an event, if it has been fetched. */
export const knownFrame = (position, event) => kept.get(keyOf(position, event));

export async function firstFrame(position) {
  return (
    knownFrame(position) ?? keep(keyOf(position), (await ask("frames", { position })).frames[0])
  );
}

/** The frames of these events after a position, and then of a random deal if there is a seed. */
export async function framesAfter(position, events, dealSeed = null) {
  const frames = [];
  const add = (frame) => (frames.push(frame), (position = frame.position));
  for (const event of events) {
    await coming.get(keyOf(position, event));
    if (!knownFrame(position, event)) break;
    add(knownFrame(position, event));
  }
  if (frames.length < events.length || dealSeed !== null) {
    const body = { position, events: events.slice(frames.length), deal_seed: dealSeed };
    for (const frame of (await ask("frames", body)).frames.slice(1))
      add(keep(keyOf(position, frame.event), frame));
  }
  return frames;
}

/** Fetch where each of these events leads, ahead of need. Resolves to whether anything new came. */
export async function fetchBranches(position, wanted) {
  const events = wanted.filter(
    (event) => !knownFrame(position, event) && !coming.has(keyOf(position, event)),
  );
  if (!events.length) return false;
  const keys = events.map((event) => keyOf(position, event));
  const request = ask("branches", { position, events }).then(
    ({ frames }) => (frames.forEach((frame, index) => keep(keys[index], frame)), true),
    () => false, // whoever needs the frame asks again, and is told why
  );
  keys.forEach((key) => coming.set(key, request));
  return request.finally(() => keys.forEach((key) => coming.delete(key)));
}
