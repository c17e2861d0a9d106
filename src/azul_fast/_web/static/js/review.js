// The Review tab. The board shows the position before a move, with the move played and the best one.

import { READS } from "./api.js";
import { button, field, h, link, patch, primary, select } from "./dom.js";
import { downloadGame, openLine, visible } from "./games.js";
import { History, revealCurrent } from "./history.js";
import { Problem } from "./notices.js";
import { Odds } from "./odds.js";
import { RecordPicker } from "./record-picker.js";
import { graph } from "./review-graph.js";
import { bestMove, legend, lossPill, mistakeList, stepView, summary } from "./review-report.js";
import { effortWords, makeReview, reviewOf } from "./reviews.js";
import { same } from "./store/tree.js";
import { GameTab } from "./tab.js";
import { Table } from "./table.js";
import { plural } from "./words.js";

const VIEWS = ["Mistakes", "All moves", "Luck and totals"];

export class ReviewTab extends GameTab {
  #go = (cursor) => {
    this.line = this.line.at(cursor);
    this.changed();
  };
  #jump = (cursor) => {
    this.#go(cursor);
    if (this.#overview.getBoundingClientRect().top < 0) this.#overview.scrollIntoView();
  };
  #table = new Table();
  #history = new History(this.#go, { ahead: true });
  #picker = new RecordPicker(this);
  #overview = h("section.card.overview", { "aria-label": "Win chance" });
  #step = h("section.card.step", { "aria-label": "This move", "aria-live": "polite" });
  #views = h("div.segments", { role: "group", "aria-label": "List" });
  #list = h("div.list");
  #controls = h("div.stack");
  #odds = new Odds(() => this.#drawStep());
  #view = VIEWS[0];
  #job = null; // {id, events, stop, share, running, problem}, perhaps of a game that is not on view

  constructor(app) {
    super(app, "review", "Review");
    const intro = h(
      "div.intro",
      h("h2", "See where the game was won and lost"),
      h(
        "p",
        `Open or drop a record to get a graph of the win chance, the worst mistakes, and the luck of each deal. It reads ${READS}.`,
      ),
      h(
        "p.muted",
        "Played at a real table? In Play, start a game of people whose deals you enter, click through the moves, and review that.",
      ),
    );
    this.layOut(
      [intro, this.#table.root, this.#picker.root],
      [
        this.#overview,
        this.#step,
        h("div.card.grow", this.#views, this.#list, this.#history.list, this.#controls),
        this.#history.steps,
      ],
    );
  }

  begin() {
    this.line = null;
    this.hold(null);
  }

  async restore(game, { events = game.reviews.at(-1)?.events ?? game.main, cursor }) {
    const line = await openLine(game, events, cursor);
    const review = reviewOf(game, events)?.result;
    if (review) {
      const { steps, chances } = byEvent(review);
      // Drawing it once is the check that it is a review of this game.
      graph(line, chances, steps);
      summary(line, review);
      mistakeList(line, review);
      steps.forEach((step) => stepView(line, step));
    }
    this.hold(game);
    this.line = line;
  }

  saved() {
    return { events: this.line.events, cursor: this.line.cursor };
  }

  /** A review is of the moves as they were, whatever has become of the game. */
  catchUp() {}

  /** Show a line's review, or make one. Without `events`, the line is the one reviewed last. */
  async open(game, events, cursor) {
    await this.restore(game, { events, cursor });
    this.keep();
    if (this.#review) this.#showWorst();
    else if (!this.#ownJob?.running) this.#start(this.game, this.line.events);
    this.changed();
    this.app.open("review");
  }

  take({ game, line }) {
    return this.open(game, line.events);
  }

  openFile(file) {
    this.app.open("review");
    return this.#picker.read(file, file.name);
  }

  get #review() {
    return reviewOf(this.game, this.line.events);
  }

  get #ownJob() {
    const job = this.#job;
    return job && job.id === this.game?.id && same(job.events, this.line.events) ? job : null;
  }

  #showWorst() {
    const { moves, mistakes } = this.#review.result;
    this.#view = VIEWS[0];
    if (mistakes.length && this.line.atEnd) this.line = this.line.at(moves[mistakes[0]].event);
  }

  /** It goes on while another tab is open, and an earlier review stands until this one is finished. */
  async #start(game, events) {
    this.#job?.stop.abort();
    const { id } = game;
    const problem = new Problem(() => job === this.#job && this.#start(game, events));
    const job = { id, events, problem, stop: new AbortController(), share: 0, running: true };
    const redraw = () => this.active && this.refresh();
    this.#job = job;
    redraw();
    try {
      await makeReview(game, events, job.stop.signal, (share) => {
        job.share = share;
        if (this.active && this.#ownJob) this.#drawOverview();
      });
      job.running = false;
      if (!this.#ownJob || !this.#review) return;
      this.#showWorst();
      this.changed(this.touched);
    } catch (error) {
      job.running = false;
      problem.set(error);
      redraw();
    }
  }

  rest() {
    this.#odds.rest();
  }

  key(key) {
    return this.#history.key(key);
  }

  refresh() {
    this.root.classList.toggle("blank", !this.line);
    this.#picker.draw();
    if (!this.line) return;
    const { game } = this;
    const [line, { events }] = [visible(game, this.line), this.line];
    const review = this.#review?.result;
    const { steps } = review ? byEvent(review) : { steps: [] };
    const played = line.frames[line.cursor + 1]?.move;
    const best = steps[line.cursor] && bestMove(line, steps[line.cursor]);
    const marks = [
      played && { move: played, kind: "played" },
      best && { move: best, kind: "best" },
    ].filter(Boolean);
    this.#table.show({
      line,
      marks,
      detail: played && `The marks show the move played${review ? " and the best one" : ""}.`,
    });

    const view = review ? this.#view : VIEWS[1];
    this.#drawOverview();
    this.#drawStep();
    patch(
      this.#views,
      review &&
        VIEWS.map((name) =>
          button(name, () => ((this.#view = name), this.refresh()), {
            "aria-pressed": name === view,
          }),
        ),
    );
    patch(
      this.#list,
      view === VIEWS[0] && mistakeList(line, review, this.#jump),
      view === VIEWS[2] && summary(line, review, this.#jump),
    );
    const mistakes = this.#list.querySelector(".moves");
    if (mistakes) revealCurrent(mistakes);
    this.#history.list.hidden = view !== VIEWS[1];
    this.#history.show(line, { steps, note: lossPill });
    patch(
      this.#controls,
      h(
        "div.buttons.even.quiet",
        button("Analyse", () => this.app.carry(this, "analyse"), {
          "aria-label": "Analyse this position",
        }),
        button("Review again", () => this.#start(game, events)),
        button("Download", () => downloadGame(game, events), {
          "aria-label": "Download the game",
        }),
      ),
      this.#otherReviews(),
    );
  }

  /** A game may have been reviewed at several stages, or along several lines. */
  #otherReviews() {
    const { game } = this;
    const own = this.#review;
    if (game.reviews.length < 2 || !own) return null;
    const options = game.reviews.map((review, index) => [
      review,
      `${index + 1}. ${plural(review.result.moves.length, "move")}, ${effortWords(review.effort)}`,
    ]);
    const change = ({ events }) => (document.activeElement.blur(), this.open(game, events));
    return field("Reviews of this game", select(options, own, change));
  }

  #drawStep() {
    const line = visible(this.game, this.line);
    const review = this.#review?.result;
    const step = review && byEvent(review).steps[line.cursor];
    const explore = (chosen) => this.#explore(chosen);
    patch(this.#step, review && [stepView(line, step, explore), this.#odds.view(line)]);
  }

  #drawOverview() {
    const { line } = this;
    const review = this.#review;
    if (!review) return patch(this.#overview, this.#progress());
    const { steps, chances } = byEvent(review.result);
    patch(
      this.#overview,
      legend(line, chances[line.cursor], effortWords(review.effort)),
      graph(line, chances, steps, this.#go),
      this.#progress(),
    );
  }

  #progress() {
    const job = this.#ownJob;
    if (job?.running) {
      return [
        h(
          "header",
          h("h2", "Reviewing every move…"),
          link("Stop", () => job.stop.abort()),
        ),
        h("progress", { value: job.share, "aria-label": "Progress of the review" }),
      ];
    }
    const problem = job?.problem.text;
    if (this.#review) return problem && h("p.problem", problem);
    return [
      h("p", { is: { problem } }, problem ?? "This game has not been reviewed."),
      this.line.hasMoves && primary("Review it", () => this.#start(this.game, this.line.events)),
    ];
  }

  async #explore(step) {
    await this.app.carry(this, "analyse");
    await this.app.tabs.analyse.follow(step.line, 1);
  }
}

/** The review of each event, and the win chances in each position. */
function byEvent({ moves, deals }) {
  const steps = [...moves, ...deals].sort((a, b) => a.event - b.event);
  return {
    steps,
    chances: [steps[0].win_chances_before, ...steps.map((step) => step.win_chances_after)],
  };
}
