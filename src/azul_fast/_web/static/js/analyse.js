// The Analyse tab: any seat may move, while the engine ranks the moves.
// A move that leaves the game starts a side line, and the game is kept to return to.

import { randomSeed, search, setup } from "./api.js";
import { candidateList } from "./candidates.js";
import { enterDeal } from "./deal-dialog.js";
import { button, h, patch, primary } from "./dom.js";
import { History } from "./history.js";
import { Line } from "./line.js";
import { explain } from "./notices.js";
import { PositionBox } from "./position-box.js";
import { Tab } from "./tab.js";
import { Table } from "./table.js";
import { moveLabel } from "./tiles.js";
import { percent, plural, signed } from "./words.js";

const TOP = 5;
const SECONDS = 12;
const DEEP_SECONDS = 60;
const compact = new Intl.NumberFormat("en", { notation: "compact" });

export class AnalyseTab extends Tab {
  #engine = h("section.card.engine", { "aria-label": "Engine" });
  #controls = h("div.buttons.even.quiet");
  #branchNote = h("div");
  #table = new Table((text) => this.follow([text], 1));
  #history = new History((cursor) => this.#set(this.line.at(cursor)));
  #search = null; // {frame, stop, result, failure, running}
  #pointed = null;
  #on = true;
  #main = null; // during a side line, the game with its cursor where the side line leaves it
  #entered = false; // whether the game has moves that were made here, and so are nowhere else
  #replaced = null; // the last such game that another took the place of
  box = new PositionBox((line) => this.take(line));

  constructor(app) {
    super(app, "analyse", "Analyse");
    this.layOut(
      [this.#table.root, this.box.root],
      [
        this.#engine,
        h("div.card.grow", this.#branchNote, this.#history.list, this.#controls),
        this.#history.steps,
      ],
    );
  }

  async begin() {
    this.line = await Line.open({ start: setup.variants.classic.starts[2] });
  }

  async restore({ game, cursor, main, branch, entered }) {
    this.#entered = Boolean(entered);
    [this.line, this.#main] = await Promise.all([
      Line.open(game, cursor),
      main ? Line.open(main, branch) : null,
    ]);
  }

  saved() {
    return {
      game: this.line.game,
      cursor: this.line.cursor,
      main: this.#main?.game,
      branch: this.#main?.cursor,
      entered: this.#entered,
    };
  }

  take(line, touched) {
    if (this.#entered) this.#replaced = this.#main ?? this.line;
    [this.line, this.#main, this.#entered] = [line, null, false];
    this.changed(touched);
  }

  /** Put events on the board after the cursor, and go `steps` into them. */
  async follow(events, steps, dealSeed) {
    const { line } = this;
    const ahead = line.game.events.slice(line.cursor);
    if (events.length && events.every((event, index) => event === ahead[index]))
      return this.#set(line.at(line.cursor + steps));
    const longer = await line.cut(line.cursor).extended(events, dealSeed);
    if (this.line !== line) return;
    if (this.#main) this.#main = this.#main.at(Math.min(this.#main.cursor, line.cursor));
    else if (!line.atEnd || events.length > 1) this.#main = line;
    else this.#entered = true;
    this.#set(longer.at(line.cursor + steps));
  }

  rest() {
    this.#search?.stop.abort();
    this.#search = this.#pointed = null;
  }

  key(key) {
    return this.#table.key(key) || this.#history.key(key);
  }

  refresh() {
    if (this.#search?.frame !== this.line.frame) this.#start(SECONDS);
    this.#draw();
  }

  #set(line) {
    this.line = line;
    this.changed();
  }

  async #start(seconds, result = null) {
    this.rest();
    const { frame } = this.line;
    if (!this.#on || frame.to_move === null) return;
    const own = (this.#search = { frame, stop: new AbortController(), running: true, result });
    try {
      await search(
        "analyse",
        { position: frame.position, seconds, top: TOP },
        own.stop.signal,
        (latest) => {
          // When going deeper, the earlier result stands until this search has passed it.
          if (!result || latest.done || latest.nodes >= result.nodes) own.result = latest;
          this.#draw();
        },
      );
    } catch (error) {
      own.failure = explain(error);
    }
    own.running = false;
    if (own === this.#search) this.#draw();
  }

  #restart(seconds) {
    this.#start(seconds, this.#search?.result);
    this.#draw();
  }

  async #enterDeal() {
    const deal = await enterDeal(this.line.frame);
    if (deal) await this.follow([deal], 1);
  }

  #draw() {
    const { line, app } = this;
    const top = this.#search?.result?.moves[0];
    const best = top?.line[0];
    const marked = this.#pointed ?? best;
    this.#table.show({
      line,
      canMove: line.frame.to_move !== null,
      marks: marked ? [{ move: marked, kind: marked.text === best?.text ? "best" : "other" }] : [],
      detail: top && [
        "Best: ",
        moveLabel(best),
        top.proven ? ` (a proven ${top.proven})` : ` (win chance ${percent(top.win_chance)})`,
      ],
      actions: line.frame.needs_deal && [
        button("Deal at random", () => this.follow([], 1, randomSeed())),
        button("Enter a real deal", () => this.#enterDeal()),
      ],
    });
    patch(this.#engine, this.#engineView());
    patch(this.#branchNote, this.#wayBack());
    this.#history.show(line, { branch: this.#main?.cursor });
    this.box.show(line.frame.position);
    patch(
      this.#controls,
      button("Play from here", () => app.tabs.play.newGame(line.cut(line.cursor)), {
        disabled: Boolean(line.frame.ending),
      }),
      button("Review", () => app.tabs.review.start(line), {
        disabled: !line.hasMoves,
        "aria-label": "Review this line",
      }),
      button("Download", () => line.download(), { "aria-label": "Download the game" }),
    );
  }

  #wayBack() {
    const note = (text, label, action) =>
      h("p.branch", h("span", text), button(label, action, { is: { link: true } }));
    const [main, replaced] = [this.#main, this.#replaced];
    if (main)
      return note("This is a side line.", "Leave it", () => ((this.#main = null), this.#set(main)));
    return (
      replaced &&
      note("This replaced your moves.", "Bring them back", () => {
        this.#replaced = null;
        this.take(replaced);
        this.#entered = true;
        this.changed();
      })
    );
  }

  #engineView() {
    const { frame, names } = this.line;
    const { result, running, failure } = this.#search ?? {};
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
      result &&
        !running &&
        !result.settled &&
        button("Go deeper", () => this.#restart(DEEP_SECONDS), { is: { link: true } }),
    );
    if (failure)
      return [header, h("p.problem", failure), primary("Try again", () => this.#restart(SECONDS))];
    if (frame.to_move === null)
      return [
        header,
        h(
          "p.muted",
          frame.ending
            ? "The game is over."
            : "Deal the round, and the engine will rank the moves.",
        ),
      ];
    if (!result)
      return [
        header,
        h(
          "p.muted",
          { is: { waiting: this.#on } },
          this.#on ? "Thinking…" : "Switch it on to see the top moves.",
        ),
      ];
    const follow = (events, steps) => this.follow(events, steps).then(() => this.#table.reveal());
    const point = (move) => {
      this.#pointed = move;
      queueMicrotask(() => this.#draw()); // removing a focused row blurs it, in the middle of a draw
    };
    return [
      header,
      h(
        "p.verdict",
        { is: { proven: result.moves[0].proven } },
        verdict(result.moves[0], names[frame.to_move]),
      ),
      candidateList(result.moves, names, { follow, point }),
    ];
  }
}

function verdict({ proven, exact, margin }, name) {
  const who = h("bdi", name === "You" ? "you" : name);
  if (!proven)
    return ["Estimates for ", who, `: the expected final margin is ${signed(margin, 1)}.`];
  const size =
    exact && proven !== "draw"
      ? margin
        ? ` by ${plural(Math.abs(margin), "point")}`
        : " on complete rows"
      : "";
  return ["Proven: a ", proven, " for ", who, size, " with best play."];
}
