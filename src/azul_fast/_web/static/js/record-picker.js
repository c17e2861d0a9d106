// Choosing a game to review: a file, pasted text, or the game in Play.

import { ask, setup } from "./api.js";
import { button, field, h, patch, primary, select } from "./dom.js";
import { Line } from "./line.js";
import { explain } from "./notices.js";
import { capital, seatNames, sentence } from "./words.js";

const EFFORTS = [
  ["quick", "Quick"],
  ["normal", "Normal"],
  ["deep", "Deep"],
];

export class RecordPicker {
  effort = "normal";
  #file = null; // {games, note, index}
  #problem = null;
  #pasting = false;
  root = h("section.card.picker", { "aria-label": "Game to review" });

  /** `accept` gets the chosen game as a line. `current()` gives the one in Play. */
  constructor(accept, current) {
    Object.assign(this, { accept, current });
  }

  async read(blob, name) {
    try {
      if (blob.size > setup.max_body)
        throw new Error(`${name} is too large: the limit is ${setup.max_body >> 20} MB`);
      const file = await ask(
        `read?name=${encodeURIComponent(name.toWellFormed().slice(0, 200))}`,
        blob,
      );
      await this.#choose(file, 0);
    } catch (error) {
      this.#problem = explain(error).replace(capital(name), () => name);
      this.draw();
      this.root.scrollIntoView({ block: "nearest" });
    }
  }

  async #choose(file, index) {
    const line = await Line.open(file.games[index]);
    [this.#file, this.#problem, this.#pasting] = [{ ...file, index, line }, null, false];
    this.accept(line);
  }

  /** Forget the file, unless `line` is from it. */
  reviewing(line) {
    if (this.#file?.line !== line) this.#file = this.#problem = null;
  }

  draw() {
    const file = this.#file;
    const input = h("input", {
      type: "file",
      hidden: true,
      "aria-label": "Record file",
      onchange: async ({ target }) => {
        if (target.files[0]) await this.read(target.files[0], target.files[0].name);
        target.value = "";
      },
    });
    const games = file?.games.map(({ names, scores }, index) => [
      index,
      `${index + 1}. ${seatNames(names, scores.length)
        .map((name, seat) => `${name} ${scores[seat]}`)
        .join(", ")}`,
    ]);
    const text = () => this.root.querySelector("textarea");
    patch(
      this.root,
      h(
        "div.buttons.even",
        primary("Open a record…", () => this.root.querySelector("input").click()),
        button(
          "Paste a record",
          () => ((this.#pasting = !this.#pasting), this.draw(), text()?.focus()),
          { "aria-expanded": this.#pasting },
        ),
        button("The game in Play", () => this.accept(this.current()), {
          disabled: !this.current().hasMoves,
        }),
        h(
          "label.inline",
          "Effort",
          select(EFFORTS, this.effort, (effort) => (this.effort = effort)),
        ),
        input,
      ),
      h(
        "div.stack",
        this.#pasting && [
          field(
            "A record, or a typed log",
            h("textarea", {
              rows: 5,
              spellcheck: "false",
              placeholder: "classic 2\ndeal BBYR/KKWW/BYRK/YYRW/BRKW\n3 blue 2\ncenter red floor",
            }),
          ),
          button("Review this text", () => this.read(new Blob([text().value]), "the text")),
        ],
      ),
      h("p.message.problem", { role: "alert" }, this.#problem),
      games?.length > 1 &&
        field(
          `This file has ${games.length} games`,
          select(games, file.index, (index) => this.#choose(file, index)),
        ),
      file?.note && h("p.problem", sentence(file.note)),
    );
  }
}
