// The Puzzles tab: find the move that wins, and then win against the best defence.

import { setup } from "./api.js";
import { button, field, filePicker, h, link, patch, primary, range, select } from "./dom.js";
import { VARIANT_OPTIONS, variantName } from "./editions/index.js";
import { gameOf, variantOf } from "./games.js";
import { History } from "./history.js";
import { Line } from "./line.js";
import { moveLabel } from "./moves.js";
import { Problem, complain } from "./notices.js";
import { Attempt } from "./puzzle-attempt.js";
import { mineMyGames, minePuzzle, puzzles, readPuzzles } from "./puzzle-sources.js";
import { HARDEST } from "./store/format.js";
import { library } from "./store/library.js";
import { View } from "./store/web-storage.js";
import { Tab } from "./tab.js";
import { Table } from "./table.js";
import { plural, reasonWords } from "./words.js";

const LISTED = 60;
const RESULTS = {
  solved: ["✓", "Solved"],
  retried: ["↻", "Solved with help"],
  missed: ["✕", "Missed"],
  null: ["•", "Not tried"],
};
const FAILURES = {
  loss: "That loses.",
  draw: "That only draws.",
  unknown: "That forces no win.",
};

const stars = (difficulty) => "★".repeat(difficulty).padEnd(HARDEST, "☆");

export class PuzzlesTab extends Tab {
  #view = new View("puzzles");
  #wanted = { variant: "classic", difficulty: 0 };
  #id = null;
  #attempt = null;
  #hint = null; // {frame, move}
  #job = null; // {stop, words}
  #news = null;
  #problem = new Problem(() => this.refresh());
  #table = new Table(
    (move) => this.#attempt.play(move),
    () => this.#attempt.retry(),
  );
  #history = new History((cursor) => {
    if (this.#attempt.stage === "judging") return;
    this.#attempt.line = this.line.at(cursor);
    this.#draw();
  });
  #task = h("section.card.task", { "aria-label": "Puzzle", "aria-live": "polite" });
  #more = h("section.card", { "aria-label": "Your puzzles" });

  constructor(app) {
    super(app, "puzzles", "Puzzles");
    this.root.append(
      h("div.stage", this.#table.root),
      h(
        "aside.panel",
        this.#task,
        h("div.card.grow", this.#history.list),
        this.#history.steps,
        this.#more,
      ),
    );
    library.addEventListener("change", ({ detail }) => {
      if (this.active && detail === this.#id) this.#draw();
    });
  }

  get line() {
    return this.#attempt?.line;
  }

  load() {
    const { id, variant, difficulty } = this.#view.read() ?? {};
    this.#id = id;
    if (VARIANT_OPTIONS.some(([name]) => name === variant)) this.#wanted.variant = variant;
    if (range(HARDEST + 1).includes(difficulty)) this.#wanted.difficulty = difficulty;
  }

  rest() {
    this.#job?.stop.abort();
    this.#attempt?.rest();
  }

  key(key, { repeat }) {
    const action = { h: this.#showSolution, n: this.#next }[key];
    if (!action) return Boolean(this.line) && (this.#table.key(key) || this.#history.key(key));
    if (!repeat) action.call(this);
    return true;
  }

  refresh() {
    const last = library.get(this.#id);
    if (this.#attempt || this.#job) this.#draw();
    else if (last?.kind === "puzzle") this.#find("", () => last);
    else this.#next();
  }

  openFile(file) {
    return this.#gather("Reading…", () => readPuzzles(file), "That file has no new puzzle.");
  }

  /** One that has been found already, or else a new one. */
  #next() {
    const { variant, difficulty } = this.#wanted;
    const fits = (puzzle) => [0, puzzle.difficulty].includes(difficulty);
    const all = puzzles();
    const waiting = all
      .slice(all.findIndex(({ id }) => id === this.#id) + 1)
      .find((puzzle) => !puzzle.result && fits(puzzle) && variantOf(puzzle) === variant);
    const progress = (games) => {
      this.#job.words = `Finding a puzzle… ${plural(games, "game")} searched`;
      this.#draw();
    };
    const mine = (signal) => waiting ?? minePuzzle(variant, fits, signal, progress);
    return this.#find("Finding a puzzle…", mine);
  }

  #gather(words, work, otherwise) {
    return this.#find(words, async (signal) => {
      const added = await work(signal);
      this.#news = added.length ? `${plural(added.length, "new puzzle")}.` : otherwise;
      if (added.length) this.#wanted = { variant: variantOf(added[0]), difficulty: 0 };
      return added[0];
    });
  }

  /** Show the puzzle that `work` gives, if it gives one. */
  async #find(words, work) {
    this.rest();
    const job = (this.#job = { stop: new AbortController(), words });
    this.#news = null;
    this.#problem.clear();
    this.#draw();
    try {
      const puzzle = await work(job.stop.signal);
      if (puzzle) await this.#begin(puzzle, job);
    } catch (error) {
      if (job === this.#job) this.#problem.set(error);
    }
    if (job !== this.#job) return;
    this.#job = null;
    this.#draw();
  }

  async #begin({ id, start }, job) {
    const { frame } = await Line.open({ start });
    const names = frame.scores.map((_, seat) => (seat === frame.to_move ? "You" : "Defence"));
    const line = await Line.open({ start, names });
    if (job !== this.#job) return;
    const attempt = new Attempt(line, () => attempt === this.#attempt && this.#changed());
    [this.#id, this.#attempt] = [id, attempt];
    this.#view.write({ id, ...this.#wanted });
  }

  #changed() {
    const { stage } = this.#attempt;
    if (stage === "refuted") this.#record("missed");
    if (stage === "won") this.#record(library.get(this.#id)?.result ? "retried" : "solved");
    this.#draw();
  }

  #record(result) {
    library.change(this.#id, "result", { result });
  }

  get #canMove() {
    return this.#attempt?.stage === "asking" && this.line.atEnd && !this.#job;
  }

  async #showSolution() {
    if (!this.#canMove) return;
    const { frame } = this.line;
    const move = await this.#attempt.solution().catch(complain);
    if (!move || frame !== this.line.frame) return;
    this.#hint = { frame, move };
    this.#record("missed");
    this.#draw();
    this.#table.reveal();
  }

  #draw() {
    const { line } = this;
    this.root.classList.toggle("blank", !line);
    patch(this.#task, this.#taskView());
    patch(this.#more, this.#moreView());
    if (!line) return;
    const { stage, hero } = this.#attempt;
    const hint = this.#hint?.frame === line.frame && this.#hint.move;
    const reply = stage === "refuted" && line.frames[line.cursor + 1]?.move;
    this.#table.show({
      line,
      canMove: this.#canMove,
      marks: [hint && { move: hint, kind: "hint" }, reply && { move: reply, kind: "best" }].filter(
        Boolean,
      ),
      detail: this.#detail(hint),
      nearSeat: hero,
    });
    this.#history.show(line);
  }

  #detail(hint) {
    const { stage, refutation } = this.#attempt;
    if (hint) return ["This wins: ", moveLabel(hint)];
    if (stage === "judging") return "Checking…";
    if (stage === "won") return h("b.good", "Solved.");
    if (stage !== "refuted") return null;
    const again = link("Try again", () => this.#attempt.retry());
    return [h("b.problem", FAILURES[refutation.outcome]), " ", again];
  }

  #taskView() {
    const puzzle = library.get(this.#id);
    const analyse = () =>
      this.app.tabs.analyse.open(gameOf("analysis", this.line), { cursor: this.line.cursor });
    return [
      this.line &&
        puzzle && [
          h(
            "header",
            h("h2", "Find the win"),
            h(
              "span.stars",
              { role: "img", "aria-label": `Difficulty ${puzzle.difficulty} of ${HARDEST}` },
              stars(puzzle.difficulty),
            ),
          ),
          puzzle.title && h("p.muted", "From ", h("bdi", puzzle.title)),
          this.#verdict(puzzle),
        ],
      this.#job && h("p.muted.working", this.#job.words),
      this.#problem.text && h("p.problem", this.#problem.text),
      h(
        "div.buttons.even",
        this.line && [
          button("Show a win", () => this.#showSolution(), {
            disabled: !this.#canMove,
            title: "H",
          }),
          button("Analyse", analyse, { disabled: !puzzle?.result }),
        ],
        primary("Next puzzle", () => this.#next(), { title: "N" }),
      ),
    ];
  }

  #verdict({ wins, result }) {
    const { stage, refutation, line, hero } = this.#attempt;
    if (stage === "won") return h("p.outcome.good", `${RESULTS[result ?? "solved"][1]}.`);
    if (stage === "asking" && line.hasMoves)
      return h("p.outcome", h("b.good", "Right. "), "Now keep the win to the end.");
    if (stage !== "refuted")
      return h("p.outcome", wins === 1 ? "Only one move wins." : `Only ${wins} moves win.`);
    const { outcome, at, why } = refutation;
    const reply = line.frames[at + 1]?.move;
    const { ending, scores, variant } = line.last;
    const [own, other] = [scores[hero], scores[1 - hero]];
    const tie =
      own === other && outcome === "loss" ? `, lost on ${setup.variants[variant].tie_break}` : "";
    const end = ending ? `ends ${own} to ${other}${tie}` : "leaves the game to what is dealt";
    return [
      h("p.outcome", h("b.problem", FAILURES[outcome]), ` Best play from here ${end}.`),
      reply &&
        h("p.refutation", "Next comes ", moveLabel(reply), `. ${reasonWords(why, line.names)}`),
      reply && h("p.muted", "Step forward to see the line."),
    ];
  }

  #moreView() {
    const all = puzzles();
    const tried = all.filter(({ result }) => result);
    const streak = tried.length - 1 - tried.findLastIndex(({ result }) => result !== "solved");
    const solved = tried.filter(({ result }) => result === "solved").length;
    const want = (key) => (value) => ((this.#wanted[key] = value), this.#next());
    const grades = range(HARDEST + 1).map((grade) => [grade, grade ? stars(grade) : "Any"]);
    const entry = (puzzle) => {
      const [sign, words] = RESULTS[puzzle.result];
      const label = `${variantName(variantOf(puzzle))}, difficulty ${puzzle.difficulty}: ${words}`;
      return button(sign, () => this.#find("", () => puzzle), {
        "aria-label": label,
        title: label,
        "aria-current": puzzle.id === this.#id,
        "data-result": puzzle.result,
      });
    };
    const mine = () =>
      this.#gather(
        "Searching your games…",
        mineMyGames,
        "Your games have no new puzzle. They come from the last rounds of close games of two.",
      );
    return [
      h(
        "div.fields",
        field("Game", select(VARIANT_OPTIONS, this.#wanted.variant, want("variant"))),
        field("Difficulty", select(grades, this.#wanted.difficulty, want("difficulty"))),
      ),
      h(
        "p.progress",
        `${solved} of ${tried.length} solved at the first try`,
        streak > 1 && `, the last ${streak} in a row`,
      ),
      h("div.results", all.slice(-LISTED).map(entry)),
      h(
        "div.buttons.even.quiet",
        button("From my games", mine),
        filePicker(button, "Open a file…", "Puzzle file", ([file]) => this.openFile(file)),
      ),
      h("p.message", { role: "status" }, this.#news),
    ];
  }
}
