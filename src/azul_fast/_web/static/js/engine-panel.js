// The engine's panel in Analyse. It searches the position on view, and ranks the moves as it goes.

import { search, setup } from "./api.js";
import { candidateList } from "./candidates.js";
import { h, link, patch, primary } from "./dom.js";
import { Problem } from "./notices.js";
import { Odds } from "./odds.js";
import { hasHiddenMoves } from "./secrets.js";
import { plural, signed } from "./words.js";

const TOP = 5;
const SECONDS = 12;
const DEEP_SECONDS = 60;
const compact = new Intl.NumberFormat("en", { notation: "compact" });

export class EnginePanel {
  root = h("section.card.engine", { "aria-label": "Engine" });
  /** The move that the user points at, or null. */
  pointed = null;
  #line = null;
  #search = null; // {frame, stop, result, running}
  #problem = new Problem(() => this.#restart(SECONDS));
  #on = true;
  #odds = new Odds(() => this.draw());

  /** `redraw` is called when there is news, and `follow(events, steps)` puts a line on the board. */
  constructor({ redraw, follow }) {
    Object.assign(this, { redraw, follow });
  }

  /** The best candidate so far. */
  get top() {
    return this.#search?.result?.moves[0];
  }

  get topLine() {
    return this.#search?.result?.lines[0];
  }

  watch(line) {
    this.#line = line;
    if (this.#search?.frame !== line.frame) this.#start(SECONDS);
  }

  rest() {
    this.#odds.rest();
    this.#stop();
  }

  #stop() {
    this.#search?.stop.abort();
    this.#search = this.pointed = null;
    this.#problem.clear();
  }

  async #start(seconds, result = null) {
    this.#stop();
    const { frame } = this.#line;
    if (!this.#on || !frame.last_deal) this.#odds.rest();
    if (!this.#on || frame.to_move === null || hasHiddenMoves(frame)) return;
    const own = (this.#search = { frame, stop: new AbortController(), running: true, result });
    // Starting a search keeps the engine busy for a moment, so the position is painted first.
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    try {
      const body = { position: frame.position, seconds, top: TOP };
      await search("analyse", body, own.stop.signal, (latest) => {
        // When going deeper, the earlier result stands until this search has passed it.
        if (!result || latest.done || latest.nodes >= result.nodes) own.result = latest;
        this.redraw();
      });
    } catch (error) {
      if (own === this.#search) this.#problem.set(error);
    }
    own.running = false;
    if (own === this.#search) this.redraw();
  }

  #restart(seconds) {
    this.#start(seconds, this.#search?.result);
    this.redraw();
  }

  draw() {
    const { result, running } = this.#search ?? {};
    const toggle = h("input", {
      type: "checkbox",
      role: "switch",
      checked: this.#on,
      onchange: (event) => ((this.#on = event.target.checked), this.#restart(SECONDS)),
    });
    const effort = result && `depth ${result.depth} · ${compact.format(result.nodes)} positions`;
    const header = h(
      "header",
      h("label.switch", toggle, "Engine"),
      h("span.muted", { is: { working: running } }, effort),
      result && !running && !result.settled && link("Go deeper", () => this.#restart(DEEP_SECONDS)),
    );
    patch(this.root, header, this.#body(result));
  }

  #body(result) {
    const { frame, names } = this.#line;
    if (this.#problem.text)
      return [
        h("p.problem", this.#problem.text),
        primary("Try again", () => this.#restart(SECONDS)),
      ];
    if (frame.ending) return h("p.muted", "The game is over.");
    if (!this.#on) return h("p.muted", "Switch it on to see the top moves.");
    if (frame.needs_deal)
      return [
        this.#odds.view(this.#line),
        h("p.muted", "Deal, and the engine will rank the moves."),
      ];
    if (hasHiddenMoves(frame)) return h("p.muted", "These plates stay hidden until the game ends.");
    if (!result) return h("p.muted.waiting", "Thinking…");
    const point = (move) => {
      if (move === this.pointed) return;
      this.pointed = move;
      queueMicrotask(this.redraw); // removing a focused row blurs it, in the middle of a draw
    };
    const [top] = result.moves;
    return [
      h("p.verdict", { is: { proven: top.proven } }, verdict(top, frame, names)),
      candidateList(result, names, { follow: this.follow, point }),
    ];
  }
}

function verdict({ proven, exact, margin }, { variant, to_move }, names) {
  const name = names[to_move];
  const who = h("bdi", name === "You" ? "you" : name);
  if (!proven)
    return ["Estimates for ", who, `: the expected final margin is ${signed(margin, 1)}.`];
  const size =
    exact && proven !== "draw"
      ? margin
        ? ` by ${plural(Math.abs(margin), "point")}`
        : ` on ${setup.variants[variant].tie_break}`
      : "";
  return ["Proven: a ", proven, " for ", who, size, " with best play."];
}
