// One line of a game, with a cursor. It never changes: each method returns a new one.
// Frame 0 is the first position, and frame n is the position after event n - 1.

import { firstFrame, framesAfter } from "./frames.js";
import { seenBy } from "./secrets.js";
import { seatNames } from "./words.js";

export class Line {
  constructor(frames, about, cursor) {
    this.frames = frames;
    this.about = about;
    this.cursor = Math.max(
      0,
      Math.min(Number.isInteger(cursor) ? cursor : Infinity, frames.length - 1),
    );
    this.names = seatNames(about.names, frames[0].boards.length);
  }

  /** The opposite of `record`. Without a cursor it stands at the end. */
  static async open({ start, events = [], names = null, extra = "{}" }, cursor) {
    const first = await firstFrame(start);
    const frames = await framesAfter(first.position, events);
    return new Line([first, ...frames], { names, extra }, cursor);
  }

  get events() {
    return this.frames.slice(1).map((frame) => frame.event);
  }

  get record() {
    return { start: this.frames[0].position, events: this.events, ...this.about };
  }

  get frame() {
    return this.frames[this.cursor];
  }

  get last() {
    return this.frames.at(-1);
  }

  get atEnd() {
    return this.cursor === this.frames.length - 1;
  }

  get hasMoves() {
    return this.frames.some((frame) => frame.move);
  }

  /** The frame at which the turn that is going on began. */
  get turnStart() {
    return Math.max(
      this.frames.findLastIndex((frame, index) => index <= this.cursor && !frame.mid_turn),
      0,
    );
  }

  at(cursor) {
    return new Line(this.frames, this.about, cursor);
  }

  /** Without the frames after this one. */
  cut(cursor) {
    return new Line(this.frames.slice(0, cursor + 1), this.about);
  }

  /** For showing only. With null for the seat, it has what every seat knows. */
  seenBy(seat) {
    if (!this.frame.secrets || this.frame.ending) return this;
    const frames = this.frames.map((frame) => seenBy(frame, seat));
    return new Line(frames, this.about, this.cursor);
  }

  /** With these events, or else a random deal from the seed, after the last frame. */
  async extended(events, dealSeed) {
    const frames = await framesAfter(this.last.position, events, dealSeed);
    return new Line([...this.frames, ...frames], this.about);
  }

  /** With a move, and the later steps of its turn for as long as they leave no choice. */
  async played(move) {
    const line = await this.extended([move]);
    const { mid_turn, legal } = line.last;
    return mid_turn && legal.length === 1 ? line.played(legal[0].text) : line;
  }

  /** With the deals that can have only one outcome, which the solver plays through. */
  async settled() {
    return this.last.needs_deal?.certain ? (await this.extended([], 0)).settled() : this;
  }

  /** With every deal that is due. */
  async dealt(seed) {
    return this.last.needs_deal ? (await this.extended([], seed)).dealt(seed) : this;
  }

  /**
   * The round up to the cursor: its `opening` frame, the frames of its moves, and each seat's score
   * sheet and last turn. `latest` is the seat that moved last, and `was` its board before that turn.
   */
  get round() {
    const { frames, cursor } = this;
    let first = cursor;
    while (first > 0 && !frames[first - 1].awaits_round) first -= 1;
    const seats = this.frame.boards.map(() => ({ sheet: [], turn: [], gain: 0 }));
    let [latest, was] = [null, null];
    for (let index = first + 1; index <= cursor; index += 1) {
      const { move, scoring } = frames[index];
      if (!move) continue;
      const own = seats[move.seat];
      if (!move.continues) {
        [own.turn, own.gain] = [[], 0];
        [latest, was] = [move.seat, frames[index - 1].boards[move.seat]];
      }
      own.turn.push(move);
      own.gain += frames[index].scores[move.seat] - frames[index - 1].scores[move.seat];
      for (const entry of scoring) seats[entry.seat].sheet.push(entry);
    }
    const steps = frames.slice(first + 1, cursor + 1).filter((frame) => frame.move);
    return { opening: frames[first], steps, seats, latest, was };
  }
}
