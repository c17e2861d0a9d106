// Making reviews, which are stored with their games.

import { search } from "./api.js";
import { library } from "./store/library.js";
import { same } from "./store/tree.js";
import { inputs } from "./store/web-storage.js";

// Seconds for a game. A normal review has the default limit, as on the command line.
export const EFFORTS = { quick: 2, normal: null, deep: 60 };

export const chosenEffort = () => inputs.get("effort") ?? "normal";
export const effortWords = (effort) => (effort ? `${effort} effort` : "effort not recorded");

export const reviewOf = (game, line) => game.reviews.find(({ events }) => same(events, line));

/** `progress` gets the share that is done. */
export async function makeReview({ id, start }, events, signal, progress) {
  const effort = chosenEffort();
  const body = { position: start, events, seconds: EFFORTS[effort] };
  const { review } = await search("review", body, signal, ({ share = 1 }) => progress(share));
  library.change(id, "review", { review: { events, effort, result: review } });
}
