// A position as text, to copy, to paste or to share as a link.
// Text that is typed stays, and is marked as not being the board's, until it is loaded or discarded.

import { ask } from "./api.js";
import { button, h, patch, reveal } from "./dom.js";
import { Problem, explain, notify } from "./notices.js";
import { inputs } from "./store/web-storage.js";
import { seatWords, sentence } from "./words.js";

const MAX_TEXT = 8192; // past the engine's limit, so that it refuses a longer text by that name

export const positionInLink = () => new URLSearchParams(location.hash.slice(1)).get("position");

export class PositionBox {
  #position = null;
  #news = null;
  #problem = new Problem(() => this.#draw());
  #below = h("div.stack");
  #input = h("textarea", {
    rows: 2,
    spellcheck: "false",
    autocapitalize: "off",
    onfocus: () => this.#typed === null && this.#input.select(),
    oninput: () => this.#type(this.#input.value),
    onpaste: () => setTimeout(() => this.load(this.#input.value)),
    onkeydown: (event) => event.key !== "Enter" || (this.load(this.#input.value), false),
  });

  root = h(
    "div.card.position",
    h("label.field", h("span", "Position text (paste one to load it)"), this.#input),
    this.#below,
  );

  /** `accept({fields, fault}, text)` gets a position that reads, even if it breaks a rule. */
  constructor(name, accept) {
    Object.assign(this, { name: `position/${name}`, accept });
  }

  get #typed() {
    return inputs.get(this.name);
  }

  #type(text) {
    inputs.set(this.name, text === this.#position ? null : text);
    this.#news = null;
    this.#problem.clear();
    this.#draw();
  }

  show(position) {
    if (position === this.#position) return;
    [this.#position, this.#news] = [position, null];
    this.#draw();
  }

  async load(text) {
    const link = /^\s*https?:\S*#(position=\S*)\s*$/.exec(text);
    const position = (link ? new URLSearchParams(link[1]).get("position") : text).slice(
      0,
      MAX_TEXT,
    );
    this.#type(text);
    try {
      const read = await ask("draft", { position });
      await this.accept(read, position);
      if (this.#typed === text) this.#type(null);
      if (read.remark) notify(sentence(read.remark));
    } catch (error) {
      this.#problem.set(error, `Not loaded. ${seatWords(explain(error))}`);
      this.#draw();
      reveal(this.root);
    }
  }

  async #copy(text, done) {
    try {
      await navigator.clipboard.writeText(text);
      this.#news = done;
      this.#draw();
    } catch {
      this.#news = "The browser would not copy it. It is selected, so copy it by hand.";
      this.#draw();
      this.#input.value = text;
      this.#input.focus();
    }
  }

  #draw() {
    const [typed, position, problem] = [this.#typed, this.#position ?? "", this.#problem.text];
    if (this.#input.value !== (typed ?? position)) this.#input.value = typed ?? position;
    this.#input.setAttribute("aria-invalid", Boolean(problem));
    const link = `${location.origin}${location.pathname}#position=${position.replaceAll(" ", "+")}`;
    const pending = typed !== null && "This text is not on the board yet.";
    patch(
      this.#below,
      h(
        "p.message",
        { role: "status", is: { problem, pending } },
        problem || pending || this.#news,
      ),
      h(
        "div.buttons.even.quiet",
        button("Load", () => this.load(this.#input.value)),
        pending
          ? button("Discard the text", () => this.#type(null))
          : [
              button("Copy text", () => this.#copy(position, "The position is copied.")),
              button("Copy link", () =>
                this.#copy(link, "The link is copied. It opens wherever the board is running."),
              ),
            ],
      ),
    );
  }
}
