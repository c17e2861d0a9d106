// The odds before the deal of a last round, from solving deal after deal.

import { search } from "./api.js";
import { h } from "./dom.js";
import { Problem } from "./notices.js";
import { seatDot } from "./tiles.js";
import { percent, plural } from "./words.js";

const SECONDS = 10;
const finished = new Map(); // by position

export class Odds {
  #search = null; // {position, stop, result}
  #problem = new Problem(() => (this.rest(), this.redraw()));

  /** `redraw` is called when there is news. */
  constructor(redraw) {
    this.redraw = redraw;
  }

  rest() {
    this.#search?.stop.abort();
    this.#search = null;
    this.#problem.clear();
  }

  /** The odds of the line's position so far, or null where there are none. It keeps the search going. */
  view({ frame: { position, last_deal }, names }) {
    if (this.#search?.position !== position) {
      this.rest();
      if (last_deal) this.#start(position);
    }
    if (!last_deal) return null;
    const { result } = this.#search;
    if (this.#problem.text) return h("p.problem", this.#problem.text);
    if (!result?.deals) return h("p.muted.working", "Solving the deals that may come…");
    const { win_chances, errors, deals, proven, distinct, done } = result;
    const exact = proven === distinct;
    const row = (name, seat) =>
      h(
        "li",
        h("span.name", seatDot(seat), h("bdi", name)),
        h("b", percent(win_chances[seat], exact)),
        h("span.error.muted", exact ? "exact" : `± ${(100 * errors[seat]).toFixed(1)}`),
      );
    let title = 2 * proven < deals ? "Partly solved odds" : "Solved odds";
    if (!proven) title = "Estimated odds";
    const basis = exact
      ? `All ${plural(deals, "possible deal")} proven.`
      : `${plural(deals, "deal")} tried and ${proven} proven${proven < deals ? "; the others are estimated" : ""}. ± is the standard error of that sample.`;
    return h(
      "div.odds",
      h("h3", { is: { working: !done } }, title),
      h("ul", names.map(row)),
      h("p.muted", basis),
    );
  }

  async #start(position) {
    const result = finished.get(position);
    const own = (this.#search = { position, stop: new AbortController(), result });
    if (result) return;
    try {
      const report = (latest) => ((own.result = latest), this.redraw());
      finished.set(
        position,
        await search("odds", { position, seconds: SECONDS }, own.stop.signal, report),
      );
    } catch (error) {
      if (own !== this.#search) return;
      this.#problem.set(error);
      this.redraw();
    }
  }
}
