// The Edit tab: a position of the original game, set up by clicking, and judged by the engine after each click.

import { Outage, Refusal, setup } from "../../api.js";
import { enterDeal } from "../../deal-dialog.js";
import { button, h, patch, primary } from "../../dom.js";
import { bagOf, draftOf, draftOfFields, emptied, giveMarker, textOf } from "./draft.js";
import { settingsForm } from "./edit-form.js";
import { editableBoard, editableSupply, moveFocus } from "./edit-table.js";
import { Line } from "../../line.js";
import { Problem, explain } from "../../notices.js";
import { PositionBox } from "../../position-box.js";
import { newGame } from "../../store/format.js";
import { library } from "../../store/library.js";
import { GameTab } from "../../tab.js";
import { capital, seatWords } from "../../words.js";
import { COLORS, COLOR_NAMES, VARIANTS, letterTile } from "./pieces.js";

const MAX_UNDO = 200;

export class EditTab extends GameTab {
  #table = h("div.table.editing");
  #form = h("div.stack");
  #box = new PositionBox("edit", async ({ fields, fault }, text) => {
    if (fault) return this.paste(fields, fault);
    const line = await Line.open({ start: text });
    if (this.fits(line)) return this.#keepPasted(draftOf(line.frame));
    await this.app.tabs.analyse.box.load(text);
    this.app.open("analyse");
  });
  #brush = "B";
  #earlier = []; // set-ups as they were, for Undo
  #later = [];
  #judged = null; // {text, problem, fault}. `line` is the position, while it is valid.
  #judging = null;
  #dealProblem = new Problem(() => this.#draw());

  constructor(app) {
    super(app, "edit", "Edit");
    this.layOut([this.#table, this.#box.root], this.#form);
  }

  get draft() {
    return this.game.draft;
  }

  async begin() {
    const { frame } = await Line.open({ start: setup.variants.classic.starts[2] });
    this.hold(newGame("setup", { draft: draftOf(frame) }));
  }

  restore(game) {
    const { draft } = game;
    const editor = { draft, brush: "B", fault: "" };
    // The engine cannot vouch for a draft, so drawing it once is the check.
    textOf(draft);
    editableSupply(editor);
    draft.boards.forEach((_, seat) => editableBoard(editor, seat));
    this.hold(game);
  }

  saved() {}

  catchUp() {}

  open(game) {
    this.#step(() => this.restore(game));
    this.app.open("edit");
  }

  take({ line, touched }) {
    this.#begin(draftOf(line.frame), touched);
  }

  fits(line) {
    return line.frame.edition === "classic";
  }

  /** A position that reads but breaks a rule. */
  paste(fields, fault) {
    if (!Object.hasOwn(VARIANTS, fields.variant)) throw new Refusal(fault);
    this.#keepPasted(draftOfFields(fields));
  }

  #keepPasted(draft) {
    this.#begin({ ...draft, pasted: true });
    this.keep();
    this.app.open("edit");
  }

  /** Resolves once `line` agrees with the draft. */
  settled() {
    return this.#judging;
  }

  key(key, { repeat }) {
    if (key === "u") repeat || this.#turnBack(this.#earlier, this.#later);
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
    own.fault = this.line ? "" : outcome.message;
    own.problem = this.line ? null : seatWords(explain(outcome));
    own.outage = outcome instanceof Outage;
    outcome.over?.then(() => own === this.#judged && this.refresh());
    this.#draw();
  }

  /** Do something that Undo takes back. */
  #step(action, touched) {
    const before = this.game;
    action();
    this.#earlier = [...this.#earlier.slice(1 - MAX_UNDO), before];
    this.#later = [];
    this.#dealProblem.clear();
    this.changed(touched);
  }

  /** Start another set-up. The last stays in My games if the user worked on it. */
  #begin(draft, touched) {
    this.#step(() => this.hold(newGame("setup", { draft })), touched);
  }

  #change = (edit) => {
    const next = { ...structuredClone(this.draft), pasted: false };
    edit(next);
    // The first tile on an empty table starts the round.
    const isDealt = (draft) => draft.center || draft.factories.some(Boolean);
    if (!Number.isInteger(next.turn) && isDealt(next) && !isDealt(this.draft))
      next.turn = next.starter;
    if (textOf(next) !== textOf(this.draft) || Boolean(next.bag) !== Boolean(this.draft.bag))
      this.#step(() => this.change("draft", { draft: next }));
  };

  /** Undo or redo. Going back to another set-up leaves that as it now is. */
  #turnBack(from, onto) {
    if (!from.length) return;
    const [now, then] = [this.game, from.pop()];
    onto.push(now);
    if (then.id === now.id) this.change("draft", { draft: then.draft });
    else this.hold(library.get(then.id) ?? then);
    this.changed();
  }

  #pick(brush) {
    this.#brush = brush;
    this.#draw();
  }

  /** Clear the table, and fill it from the dialog. The tiles that lay there go back to the bag. */
  async #enterDeal() {
    const draft = structuredClone(this.draft);
    giveMarker(draft, true, draft.starter);
    const table = draft.factories.join("") + draft.center;
    const bag =
      draft.bag &&
      bagOf(draft).map((count, index) => count + table.split(COLORS[index]).length - 1);
    const waiting = {
      ...draft,
      turn: "deal",
      factories: draft.factories.map(() => ""),
      center: "",
      bag,
    };
    try {
      const line = await Line.open({ start: textOf(waiting) });
      enterDeal(line.frame, async (deal) => {
        const { frame } = await line.extended(deal);
        this.#change((next) => Object.assign(next, draftOf(frame)));
      });
    } catch (error) {
      this.#dealProblem.set(error, `A deal starts a round. ${seatWords(explain(error))}`);
      this.#draw();
    }
  }

  #draw() {
    const { draft } = this;
    const { problem, fault = "" } = this.#judged;
    const editor = { draft, brush: this.#brush, change: this.#change, fault };
    const brushes = [...COLORS, ""].map((color) =>
      button(color ? letterTile(color) : h("span.eraser", "✕"), () => this.#pick(color), {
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
    patch(this.#form, this.#actions(), settingsForm(editor));
    this.#box.show(textOf(draft));
  }

  #actions() {
    const { problem } = this.#judged;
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
        button("Undo", () => this.#turnBack(this.#earlier, this.#later), {
          disabled: !this.#earlier.length,
          title: "Undo (U)",
        }),
        button("Redo", () => this.#turnBack(this.#later, this.#earlier), {
          disabled: !this.#later.length,
        }),
        button("Enter a real deal", () => this.#enterDeal()),
      ),
      h(
        "div.buttons.even.quiet",
        button("Clear all", () => this.#begin(emptied(this.draft))),
        ["play", "analyse"].map((name) => {
          const tab = this.app.tabs[name];
          return button(`Copy from ${tab.title}`, () => this.take({ line: tab.line }), {
            disabled: !this.fits(tab.line),
          });
        }),
      ),
      h("p.muted", "For a position of another game, paste its text below the board."),
      this.#dealProblem.text && h("p.problem", { role: "alert" }, this.#dealProblem.text),
    );
  }
}
