// At a real table, a piece that was not shown is entered as a guess. This exchanges two names
// throughout the game, once the guess turns out to be wrong.

import { setup } from "./api.js";
import { button, h, openDialog, patch, primary } from "./dom.js";
import { editionOf } from "./editions/index.js";
import { Line } from "./line.js";
import { Problem } from "./notices.js";

/** `accept` gets the line with the two exchanged. */
export function askSwap(line, accept) {
  const { pattern, face, words } = editionOf(line.frame).swappable;
  const names = setup.variants[line.frame.variant].outcomes.filter((name) => pattern.test(name));
  const { dialog, body } = openDialog("Exchange two plates");
  dialog.dataset.edition = line.frame.edition;
  const problem = new Problem(draw);
  let pair = [];

  async function swap() {
    const other = (name) => (pair.includes(name) ? pair.find((each) => each !== name) : name);
    const events = line.events.map((event) => event.replace(/[A-Z]+/g, other));
    try {
      await accept(await Line.open({ ...line.record, events }));
      dialog.close();
    } catch (error) {
      problem.set(error);
      draw();
    }
  }

  function toggle(name) {
    pair = pair.includes(name) ? pair.filter((each) => each !== name) : [...pair.slice(-1), name];
    problem.clear();
    draw();
  }

  function draw() {
    const choice = (name) =>
      button(face(name), () => toggle(name), {
        "aria-label": words(name),
        "aria-pressed": pair.includes(name),
        "data-token": name,
      });
    patch(
      body,
      h(
        "p.muted",
        "If the board shows one plate where the table has another, pick both. They change places in the whole game, which stays as a side line.",
      ),
      h("div.palette", names.map(choice)),
      h("p.problem", { role: "status" }, problem.text),
      h(
        "div.buttons.end",
        button("Cancel", () => dialog.close()),
        primary("Exchange", swap, { disabled: pair.length < 2 }),
      ),
    );
  }

  draw();
  dialog.showModal();
}
