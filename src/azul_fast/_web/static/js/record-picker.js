// Choosing a game to review: a file, pasted text, or the game in Play.

import { readRecords } from "./api.js";
import { button, field, filePicker, h, link, patch, primary, reveal, select } from "./dom.js";
import { gameOf } from "./games.js";
import { Line } from "./line.js";
import { Problem } from "./notices.js";
import { hasMoves, isGame, knownGame } from "./records.js";
import { EFFORTS, chosenEffort } from "./reviews.js";
import { inputs } from "./store/web-storage.js";
import { capital, seatNames, seatWords, sentence } from "./words.js";

const PASTED = "the text";

/** A file's name stays as it is, even at the start of a sentence. */
function faultWords(message, name) {
  const text = sentence(message);
  const named = message.startsWith(name) && name !== PASTED;
  return named ? name + seatWords(text.slice(name.length)) : seatWords(text);
}

export class RecordPicker {
  #problem = new Problem(() => this.draw());
  #pasting = Boolean(inputs.get("record"));
  root = h("section.card.picker", { "aria-label": "Game to review" });

  /** `tab` is the Review tab. */
  constructor(tab) {
    this.tab = tab;
  }

  /** The game on view, and the last file's list, stay unless this has a game to review. */
  async read(blob, name) {
    try {
      const file = await readRecords(blob, name);
      const first = file.games.find(({ events }) => hasMoves(events));
      const fault = file.games.find((game) => game.problem)?.problem;
      if (!first) throw new Error(fault ?? `${name} has no moves to review`);
      await this.#choose(first);
      inputs.set("file", file.games.length > 1 ? { ...file, name } : null);
      if (name === PASTED) {
        inputs.set("record", null);
        this.#pasting = false;
      }
    } catch (error) {
      this.#problem.set(error, faultWords(error.message, name));
      requestAnimationFrame(() => reveal(this.root));
    }
    this.draw();
  }

  /** A game that is opened again is the same game, with its review and its side lines. */
  async #choose(record) {
    const line = await Line.open(record);
    this.#problem.clear();
    await this.tab.open(knownGame(record) ?? gameOf("record", line), line.events);
  }

  draw() {
    const { play } = this.tab.app.tabs;
    const efforts = Object.keys(EFFORTS).map((effort) => [effort, capital(effort)]);
    const togglePasting = () => {
      this.#pasting = !this.#pasting;
      this.draw();
      this.root.querySelector("textarea")?.focus();
    };
    patch(
      this.root,
      h(
        "div.buttons.even",
        filePicker(primary, "Open a record…", "Record file", ([file]) =>
          this.read(file, file.name),
        ),
        button("Paste a record", togglePasting, { "aria-expanded": this.#pasting }),
        button("The game in Play", () => this.tab.take(play), { disabled: !play.line.hasMoves }),
        h(
          "label.inline",
          "Effort",
          select(efforts, chosenEffort(), (effort) => inputs.set("effort", effort)),
        ),
      ),
      h("div.stack", this.#pasting && this.#pasteBox()),
      h("p.message.problem", { role: "alert" }, this.#problem.text),
      this.#fileList(inputs.get("file")),
    );
  }

  #pasteBox() {
    return [
      field(
        "A record, or a typed log",
        h("textarea", {
          rows: 5,
          spellcheck: "false",
          placeholder: "classic 2\ndeal BBYR/KKWW/BYRK/YYRW/BRKW\n3 blue 2\ncenter red floor",
          value: inputs.get("record") ?? "",
          oninput: ({ target }) => inputs.set("record", target.value),
        }),
      ),
      button("Review this text", () => this.read(new Blob([inputs.get("record") ?? ""]), PASTED)),
    ];
  }

  /** Buttons, because a select would keep the arrow keys for itself. */
  #fileList(file) {
    if (!file) return null;
    const row = (record, index) => {
      if (record.problem)
        return h("li.problem", `${index + 1}. ${faultWords(record.problem, file.name)}`);
      const seats = seatNames(record.names, record.scores.length);
      const label = `${seats.join(" v ")} · ${record.scores.join(" : ")}`;
      return h(
        "li",
        button(
          `${index + 1}. ${label}${hasMoves(record.events) ? "" : " (no moves)"}`,
          () => this.#choose(record),
          {
            disabled: !hasMoves(record.events),
            "aria-current": isGame(this.tab.game, record),
          },
        ),
      );
    };
    return [
      h(
        "header",
        h("h2", `${file.games.length} games in `, h("bdi", file.name)),
        link("Close the list", () => (inputs.set("file", null), this.draw())),
      ),
      h("ol.moves.file", { "aria-label": "Games of the file" }, file.games.map(row)),
      file.note && h("p.problem", sentence(file.note)),
    ];
  }
}
