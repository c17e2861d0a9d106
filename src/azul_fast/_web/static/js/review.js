// The Review tab. The board shows the position before a move, with the move played and the best one.

import { search } from "./api.js";
import { button, h, patch, primary } from "./dom.js";
import { History } from "./history.js";
import { Line } from "./line.js";
import { explain } from "./notices.js";
import { RecordPicker } from "./record-picker.js";
import { graph } from "./review-graph.js";
import { legend, lossPill, mistakeList, stepView, summary } from "./review-report.js";
import { Tab } from "./tab.js";
import { Table } from "./table.js";

const VIEWS = ["Mistakes", "All moves", "Luck and totals"];

export class ReviewTab extends Tab {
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
  #picker = new RecordPicker(
    (line) => this.start(line),
    () => this.app.tabs.play.line,
  );
  #overview = h("section.card.overview", { "aria-label": "Win chance" });
  #step = h("section.card.step", { "aria-label": "This move", "aria-live": "polite" });
  #views = h("div.segments", { role: "group", "aria-label": "List" });
  #list = h("div.list");
  #controls = h("div.buttons.even.quiet");
  #view = VIEWS[0];
  #review = null;
  #job = null; // {stop, share, failure}

  constructor(app) {
    super(app, "review", "Review");
    const intro = h(
      "div.intro",
      h("h2", "See where the game was won and lost"),
      h(
        "p",
        "Open or drop a record to get a graph of the win chance, the worst mistakes, and the luck of each deal. It reads this board’s downloads, Faïence games and typed logs.",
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

  begin() {}

  async restore({ game, cursor, review }) {
    const line = await Line.open(game, cursor);
    if (review) {
      const { steps, chances } = byEvent(review);
      // Drawing it once is the check that it is a review of this game.
      graph(line, chances, steps);
      summary(line, review);
      mistakeList(line, review);
      steps.forEach((step) => stepView(line, step));
    }
    [this.line, this.#review] = [line, review];
  }

  saved() {
    return { game: this.line.game, cursor: this.line.cursor, review: this.#review };
  }

  openFile(file) {
    this.app.open("review");
    return this.#picker.read(file, file.name);
  }

  /** The review goes on while another tab is open. */
  async start(line) {
    this.#job?.stop.abort();
    const job = (this.#job = { stop: new AbortController(), share: 0 });
    this.#picker.reviewing(line);
    [this.line, this.#review] = [line.at(), null];
    this.changed();
    this.app.open("review");
    try {
      if (!line.hasMoves) throw new Error("this game has no moves to review");
      const { review } = await search(
        "review",
        { game: line.game, effort: this.#picker.effort },
        job.stop.signal,
        ({ share = 1 }) => {
          job.share = share;
          if (this.active) patch(this.#overview, this.#progress());
        },
      );
      [this.#review, this.#job, this.#view] = [review, null, VIEWS[0]];
      const worst = review.moves[review.mistakes[0]];
      if (worst && this.line.atEnd) this.line = this.line.at(worst.event);
      this.changed();
    } catch (error) {
      if (job !== this.#job) return;
      this.#job = { ...job, stopped: true, failure: explain(error) };
      if (this.active) this.refresh();
    }
  }

  key(key) {
    return this.#history.key(key);
  }

  refresh() {
    const { line } = this;
    const review = this.#review;
    this.root.classList.toggle("blank", !line);
    this.#picker.draw();
    if (!line) return;
    const { steps, chances } = review ? byEvent(review) : { steps: [] };
    const step = steps[line.cursor];
    const played = line.frames[line.cursor + 1]?.move;
    const marks = [
      played && { move: played, kind: "played" },
      step?.best_move && { move: step.best_move, kind: "best" },
    ].filter(Boolean);
    this.#table.show({
      line,
      marks,
      detail: played && `The marks show the move played${review ? " and the best one" : ""}.`,
    });

    const view = review ? this.#view : VIEWS[1];
    patch(
      this.#overview,
      review
        ? [legend(line, chances[line.cursor]), graph(line, chances, steps, this.#go)]
        : this.#progress(),
    );
    patch(this.#step, review && stepView(line, step, (chosen) => this.#explore(chosen)));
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
    this.#history.list.hidden = view !== VIEWS[1];
    this.#history.show(line, { steps, note: lossPill });
    patch(
      this.#controls,
      button("Analyse", () => this.app.carry(this, "analyse"), {
        "aria-label": "Analyse this position",
      }),
      button("Review again", () => this.start(line)),
      button("Download", () => line.download(), { "aria-label": "Download the game" }),
    );
  }

  #progress() {
    const job = this.#job;
    if (!job || job.stopped) {
      return [
        h(
          "p",
          { is: { problem: job?.failure } },
          job?.failure ?? "This game has not been reviewed.",
        ),
        this.line.hasMoves && primary("Review it", () => this.start(this.line)),
      ];
    }
    return [
      h(
        "header",
        h("h2", "Reviewing every move…"),
        button("Stop", () => job.stop.abort(), { is: { link: true } }),
      ),
      h("progress", { value: job.share, "aria-label": "Progress of the review" }),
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
