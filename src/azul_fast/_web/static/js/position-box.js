// A position as text, to copy, to paste or to share as a link.

import { button, h } from "./dom.js";
import { Line } from "./line.js";
import { explain } from "./notices.js";

const MAX_TEXT = 8192; // past the server's limit, so that it refuses a longer text by that name

export const positionInLink = () => new URLSearchParams(location.hash.slice(1)).get("position");

export class PositionBox {
  #position = null;
  #message = h("p.message", { role: "status" });
  #input = h("textarea", {
    rows: 2,
    spellcheck: "false",
    autocapitalize: "off",
    onfocus: () => this.#input.select(),
    onpaste: () => setTimeout(() => this.load(this.#input.value)),
    onkeydown: (event) => event.key !== "Enter" || (this.load(this.#input.value), false),
  });

  root = h(
    "div.card.position",
    h("label.field", h("span", "Position text (paste one to load it)"), this.#input),
    this.#message,
    h(
      "div.buttons.even.quiet",
      button("Load", () => this.load(this.#input.value)),
      button("Copy text", () => this.#copy(this.#position, "The position is copied.")),
      button("Copy link", () =>
        this.#copy(this.#link, "The link is copied. It opens wherever the board is running."),
      ),
    ),
  );

  /** `accept` gets a line that stands at the position loaded. */
  constructor(accept) {
    this.accept = accept;
  }

  show(position) {
    if (position === this.#position) return;
    this.#input.value = this.#position = position;
    this.#say("");
  }

  async load(text) {
    const link = /^\s*https?:\S*#(position=\S*)\s*$/.exec(text);
    const start = link ? new URLSearchParams(link[1]).get("position") : text;
    try {
      this.accept(await Line.open({ start: start.slice(0, MAX_TEXT) }));
      this.#input.value = this.#position;
      this.#say("");
    } catch (error) {
      this.#input.value = text;
      this.#say(explain(error), true);
      this.#message.scrollIntoView({ block: "nearest" });
    }
  }

  get #link() {
    return `${location.origin}/#position=${this.#position.replaceAll(" ", "+")}`;
  }

  async #copy(text, done) {
    try {
      await navigator.clipboard.writeText(text);
      this.#say(done);
    } catch {
      this.#input.value = text;
      this.#input.focus();
      this.#say("The browser would not copy it. It is selected, so copy it by hand.");
    }
  }

  #say(text, problem = false) {
    this.#message.textContent = text;
    this.#message.classList.toggle("problem", problem);
    this.#input.setAttribute("aria-invalid", problem);
  }
}
