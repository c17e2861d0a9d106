// One try at a puzzle. The solver judges each move, and plays the other seat's best defence.

import { search } from "./api.js";
import { calm } from "./dom.js";

const SOLVE_SECONDS = 20;
const PACE = 700; // milliseconds before the defence shows
const OPPOSITE = { win: "loss", loss: "win" };

export class Attempt {
  /** "asking", "judging", "refuted" or "won". */
  stage = "asking";
  /** While "refuted": the `outcome` for the hero, the frame `from` which it went wrong, and `why`. */
  refutation = null;
  #stop = new AbortController();

  /** `line` is the puzzle's position. `changed` is called whenever there is something to show. */
  constructor(line, changed) {
    Object.assign(this, { line, changed, hero: line.frame.to_move });
  }

  /** Stop any search. A move that was being judged is taken back. */
  rest() {
    this.#stop.abort();
    this.#stop = new AbortController();
  }

  async play(move) {
    const [before, { signal }] = [this.line, this.#stop];
    try {
      const line = await (await before.played(move)).settled();
      if (this.line !== before) return;
      this.#show(line, "judging");
      await this.#judge(before.turnStart, signal);
    } catch (error) {
      this.#show(before, "asking");
      if (error.name !== "AbortError") throw error;
    }
  }

  /** Go back to the start of the turn that went wrong, or of the one that is half made. */
  retry() {
    this.#show(this.line.cut(this.refutation?.from ?? this.line.turnStart), "asking");
  }

  /** A move that wins from here. */
  async solution() {
    const { outcome, line } = await this.#solve(this.line, this.#stop.signal);
    if (outcome !== "win") throw new Error("the solver finds no win in this position");
    return line[0];
  }

  #show(line, stage, refutation = null) {
    Object.assign(this, { line, stage, refutation });
    this.changed();
  }

  /** The last position's outcome is for the hero. Chance leaves it unknown. */
  async #solve(line, signal) {
    const { position, to_move, ending, winners } = line.last;
    if (to_move === null) {
      const won = winners.length > 1 ? "draw" : "win";
      const outcome = winners.includes(this.hero) ? won : "loss";
      return { outcome: ending ? outcome : "unknown", line: [], pv: [] };
    }
    const proof = await search("solve", { position, seconds: SOLVE_SECONDS }, signal);
    if (to_move === this.hero) return proof;
    return { ...proof, outcome: OPPOSITE[proof.outcome] ?? proof.outcome };
  }

  /** The solver's line stops at any deal, so it may take several to reach the end. */
  async #playedOut(line, moves, signal) {
    const longer = await (await line.extended(moves)).settled();
    if (longer.last.to_move === null) return longer;
    return this.#playedOut(longer, (await this.#solve(longer, signal)).pv, signal);
  }

  async #judge(from, signal) {
    const pace = new Promise((resolve) => setTimeout(resolve, calm() ? 0 : PACE));
    const { line, hero } = this;
    const { outcome, line: moves, pv, why } = await this.#solve(line, signal);
    if (outcome !== "win") {
      const whole = await this.#playedOut(line, pv, signal);
      signal.throwIfAborted();
      return this.#show(whole.at(line.cursor), "refuted", { outcome, from, why, at: line.cursor });
    }
    if (line.last.ending) return this.#show(line, "won");
    if (line.last.to_move === hero) return this.#show(line, "asking");
    const back = moves.findIndex(({ seat }) => seat === hero);
    const defended = await (await line.extended(back < 0 ? pv : pv.slice(0, back))).settled();
    await pace;
    signal.throwIfAborted();
    if (defended.last.to_move === hero) return this.#show(defended, "asking");
    this.#show(defended, "judging");
    return this.#judge(from, signal);
  }
}
