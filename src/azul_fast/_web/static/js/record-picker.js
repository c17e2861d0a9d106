// Choosing a game to review: a file, pasted text, or the game in Play.

import { ask, setup } from "./api.js";
import { button, field, h, link, patch, primary, reveal, select } from "./dom.js";
import { gameOf } from "./games.js";
import { Line } from "./line.js";
import { Problem } from "./notices.js";
import { library } from "./store/library.js";
import { same } from "./store/tree.js";
import { inputs } from "./store/web-storage.js";
import { capital, seatNames, seatWords, sentence } from "./words.js";

const EFFORTS = ["quick", "normal", "deep"];
const PASTED = "the text";

export const effortWords = (effort) => (effort ? `${effort} effort` : "effort not recorded");

const hasMoves = ({ events }) => events?.some((event) => !event.startsWith("deal"));
const isGame = (game, { start, events, names, extra }) =>
  game?.start === start &&
  same(game.main, events) &&
  JSON.stringify([game.names, game.extra]) === JSON.stringify([names, extra]);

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

  get effort() {
    return inputs.get("effort") ?? "normal";
  }

  /** The game on view, and the last file's list, stay unless this has a game to review. */
  async read(blob, name) {
    try {
      if (blob.size > setup.max_body)
        throw new Error(`${name} is too large: the limit is ${setup.max_body >> 20} MB`);
      const route = `read?name=${encodeURIComponent(name.toWellFormed().slice(0, 200))}`;
      const file = await ask(route, blob);
      const first = file.games.find(hasMoves);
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
    const known = library.all.find((game) => isGame(game, record));
    this.#problem.clear();
    await this.tab.open(known ?? gameOf("record", line), line.events);
  }

  draw() {
    const { play } = this.tab.app.tabs;
    const input = h("input", {
      type: "file",
      hidden: true,
      "aria-label": "Record file",
      onchange: async ({ target }) => {
        if (target.files[0]) await this.read(target.files[0], target.files[0].name);
        target.value = "";
      },
    });
    const efforts = EFFORTS.map((effort) => [effort, capital(effort)]);
    const togglePasting = () => {
      this.#pasting = !this.#pasting;
      this.draw();
      this.root.querySelector("textarea")?.focus();
    };
    patch(
      this.root,
      h(
        "div.buttons.even",
        primary("Open a record…", () => this.root.querySelector("input").click()),
        button("Paste a record", togglePasting, { "aria-expanded": this.#pasting }),
        button("The game in Play", () => this.tab.take(play), { disabled: !play.line.hasMoves }),
        h(
          "label.inline",
          "Effort",
          select(efforts, this.effort, (effort) => inputs.set("effort", effort)),
        ),
        input,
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
          `${index + 1}. ${label}${hasMoves(record) ? "" : " (no moves)"}`,
          () => this.#choose(record),
          {
            disabled: !hasMoves(record),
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
