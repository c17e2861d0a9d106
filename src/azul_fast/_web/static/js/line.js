// One line of a game, with a cursor. It never changes: each method returns a new one.
// Frame 0 is the first position, and frame n is the position after event n - 1.

import { firstFrame, framesAfter } from "./frames.js";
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

  at(cursor) {
    return new Line(this.frames, this.about, cursor);
  }

  /** Without the frames after this one. */
  cut(cursor) {
    return new Line(this.frames.slice(0, cursor + 1), this.about);
  }

  /** With these events, or else a random deal from the seed, after the last frame. */
  async extended(events, dealSeed = null) {
    const frames = await framesAfter(this.last.position, events, dealSeed);
    return new Line([...this.frames, ...frames], this.about);
  }

  /** What the round has brought up to the cursor, by seat: floor tiles, the last move and the score sheet. */
  get round() {
    let first = this.cursor;
    while (this.frames[first].move) first -= 1;
    const [opening, ...steps] = this.frames.slice(first, this.cursor + 1);
    return this.frame.boards.map((board, seat) => {
      // A position says how full a floor is, but not with what.
      let floor = (!opening.marker && opening.next_starter === seat ? "*" : "").padEnd(
        opening.boards[seat].floor,
        "?",
      );
      const sheet = [];
      let lastMove = null;
      for (const { move, scoring } of steps) {
        if (move.seat === seat) {
          lastMove = move;
          floor += (move.marker ? "*" : "") + move.color.repeat(move.dropped ?? 0);
        }
        for (const entry of scoring.filter((entry) => entry.seat === seat)) {
          sheet.push(entry);
          if (entry.fell) floor += entry.color.repeat(entry.fell);
        }
      }
      return { floor: floor.slice(0, board.floor), lastMove, sheet };
    });
  }
}
