// The Edit tab: a position set up by clicking, and judged by the server after each click.

import { Outage, setup } from "./api.js";
import { enterDeal } from "./deal-dialog.js";
import { button, field, h, patch, primary, select } from "./dom.js";
import { bagOf, draftOf, emptied, seatPlayers, textOf } from "./draft.js";
import { editableBoard, editableSupply, moveFocus, numberInput } from "./edit-table.js";
import { Line } from "./line.js";
import { PLAYER_OPTIONS, variantOptions } from "./new-game.js";
import { explain } from "./notices.js";
import { PositionBox } from "./position-box.js";
import { Tab } from "./tab.js";
import { tile } from "./tiles.js";
import { COLORS, COLOR_NAMES, capital } from "./words.js";

const MAX_UNDO = 200;

export class EditTab extends Tab {
  #table = h("div.table.editing");
  #form = h("div.stack");
  #box = new PositionBox((line) => this.take(line));
  #brush = "B";
  #earlier = [];
  #judged = null; // {text, problem, fault}. `line` is the position, while it is valid.
  #judging = null;

  constructor(app) {
    super(app, "edit", "Edit");
    this.layOut([this.#table, this.#box.root], this.#form);
  }

  async begin() {
    this.draft = draftOf((await Line.open({ start: setup.variants.classic.starts[2] })).frame);
  }

  restore({ draft }) {
    const editor = { draft, brush: "B", fault: "" };
    // The server cannot vouch for a draft, so drawing it once is the check.
    textOf(draft);
    editableSupply(editor);
    draft.boards.forEach((_, seat) => editableBoard(editor, seat));
    this.draft = draft;
  }

  saved() {
    return { draft: this.draft };
  }

  take(line, touched) {
    this.#replace(draftOf(line.frame), touched);
  }

  /** Resolves once `line` agrees with the draft. */
  settled() {
    return this.#judging;
  }

  key(key) {
    if (key === "u") this.#undo();
    else if (key === "e") this.#pick("");
    else if (COLORS.includes(key.toUpperCase())) this.#pick(key.toUpperCase());
    else return moveFocus(this.#table, key);
    return true;
  }

  refresh() {
    const text = textOf(this.draft);
    if (text !== this.#judged?.text || this.#judged.outage) this.#judging = this.#judge(text);
    this.#draw();
  }

  async #judge(text) {
    const own = (this.#judged = { ...this.#judged, text, outage: false });
    const outcome = await Line.open({ start: text }).catch((error) => error);
    if (own !== this.#judged) return;
    this.line = outcome instanceof Line ? outcome : null;
    own.outage = outcome instanceof Outage;
    own.fault = this.line ? "" : outcome.message.split(":")[0];
    own.problem = this.line
      ? null
      : explain(outcome)
          .replace(/\b(?:board |p)(\d)/gi, "Player $1")
          .replace(" (*)", "");
    this.#draw();
  }

  #replace(draft, touched) {
    if (JSON.stringify(draft) !== JSON.stringify(this.draft))
      this.#earlier = [...this.#earlier.slice(1 - MAX_UNDO), this.draft];
    this.draft = draft;
    this.changed(touched);
  }

  #change = (edit) => {
    const next = structuredClone(this.draft);
    edit(next);
    // The first tile on an empty table starts the round.
    const isDealt = (draft) => draft.center || draft.factories.some(Boolean);
    if (!Number.isInteger(next.turn) && isDealt(next) && !isDealt(this.draft))
      next.turn = next.starter;
    this.#replace(next);
  };

  #undo() {
    if (!this.#earlier.length) return;
    this.draft = this.#earlier.pop();
    this.changed();
  }

  #pick(brush) {
    this.#brush = brush;
    this.#draw();
  }

  /** Clear the table, and fill it from the dialog. The tiles that lay there go back to the bag. */
  async #enterDeal() {
    const { draft } = this;
    const table = draft.factories.join("") + draft.center;
    const bag =
      draft.bag &&
      bagOf(draft).map((count, index) => count + table.split(COLORS[index]).length - 1);
    const waiting = {
      ...draft,
      turn: "deal",
      factories: draft.factories.map(() => ""),
      center: "",
      marker: true,
      bag,
    };
    try {
      const line = await Line.open({ start: textOf(waiting) });
      const deal = await enterDeal(line.frame);
      if (deal) this.take(await line.extended([deal]));
    } catch (error) {
      this.#judged.dealProblem = { draft, message: `A deal starts a round. ${explain(error)}` };
      this.#draw();
    }
  }

  #draw() {
    const { draft } = this;
    const { problem, fault = "" } = this.#judged;
    const editor = { draft, brush: this.#brush, change: this.#change, fault };
    const brushes = [...COLORS, ""].map((color) =>
      button(color ? tile(color) : h("span.eraser", "✕"), () => this.#pick(color), {
        "aria-pressed": color === this.#brush,
        "aria-label": color ? `Paint ${COLOR_NAMES[color]}` : "Erase",
        title: color ? `${capital(COLOR_NAMES[color])} (${color})` : "Erase (E)",
      }),
    );
    this.#table.dataset.players = draft.boards.length;
    patch(
      this.#table,
      h(
        "div.status",
        h("div.palette", { role: "group", "aria-label": "Color to paint with" }, brushes),
        h(
          "span.judgement",
          { role: "status", is: { problem } },
          problem ?? [
            h("b.good", "✓ Playable. "),
            "Pick a color, then click spaces to fill or empty them.",
          ],
        ),
      ),
      h("div.supply", editableSupply(editor)),
      h(
        "div.boards",
        draft.boards.map((_, seat) => editableBoard(editor, seat)),
      ),
    );
    patch(this.#form, this.#actions(), this.#settings());
    this.#box.show(textOf(draft));
  }

  #actions() {
    const { problem, dealProblem } = this.#judged;
    const playOn = async () => (
      await this.settled(),
      this.line && this.app.tabs.play.newGame(this.line)
    );
    return h(
      "div.card",
      h(
        "div.buttons.even",
        primary("Analyse", () => this.app.carry(this, "analyse"), {
          disabled: Boolean(problem),
          "aria-label": "Analyse this position",
        }),
        button("Play from here", playOn, { disabled: Boolean(problem) }),
      ),
      h(
        "div.buttons.even.quiet",
        button("Enter a real deal", () => this.#enterDeal()),
        button("Undo", () => this.#undo(), { disabled: !this.#earlier.length, title: "Undo (U)" }),
        button("Clear all", () => this.#replace(emptied(this.draft))),
      ),
      dealProblem?.draft === this.draft && h("p.problem", { role: "alert" }, dealProblem.message),
    );
  }

  #settings() {
    const { draft } = this;
    const set = (key) => (value) => this.#change((next) => (next[key] = value));
    const seats = draft.boards.map((_, seat) => [seat, `Player ${seat + 1}`]);
    const bag = bagOf(draft);
    const bagField = (color, index) =>
      h(
        "label",
        tile(color),
        numberInput(
          bag[index],
          0,
          20,
          (count) => set("bag")(bag.with(index, count)),
          `${capital(COLOR_NAMES[color])} tiles in the bag`,
        ),
      );
    return [
      h(
        "div.card",
        h(
          "div.fields",
          field("Wall", select(variantOptions(), draft.variant, set("variant"))),
          field(
            "Players",
            select(PLAYER_OPTIONS, draft.boards.length, (players) =>
              this.#change((next) => seatPlayers(next, players)),
            ),
          ),
          field(
            "To move",
            select(
              [...seats, ["deal", "Nobody: a deal is due"], ["end", "Nobody: game over"]],
              draft.turn,
              set("turn"),
            ),
          ),
          field(
            draft.marker ? "Starts the round" : "Has the marker",
            select(seats, draft.starter, set("starter")),
          ),
          field("Round", numberInput(draft.round, 1, 50, set("round"))),
        ),
      ),
      h(
        "div.card",
        h("h2", "Bag"),
        h(
          "label.check",
          h("input", {
            type: "checkbox",
            checked: !draft.bag,
            onchange: ({ target }) => set("bag")(target.checked ? null : bag),
          }),
          "Every unseen tile is in the bag",
        ),
        h("div.bag", COLORS.map(bagField)),
        h(
          "p.muted",
          "Tiles that are not on the table, the boards or in the bag are in the lid. The bag matters only for later deals.",
        ),
      ),
    ];
  }
}
