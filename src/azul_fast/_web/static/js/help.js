// The help dialog: how an edition is played, and how the page is used.

import { setup } from "./api.js";
import { h, openDialog, primary } from "./dom.js";
import { editionOf, variantName } from "./editions/index.js";

const TERMS = [
  [
    "Win chance",
    "The engine’s estimate for the player to move. A ✓ means that the result is proven.",
  ],
  ["Margin", "That player’s expected final score, less the best rival’s."],
  [
    "My games",
    "Every game, analysis, review and position is kept in this browser until you delete it. Moves that you undo or leave stay as side lines, which Analyse shows.",
  ],
];
const KEYS = [
  ["Tab, Enter", "Reach and pick whatever can be clicked"],
  ["1 to 8, F", "Put the chosen tiles on that line or strip, or the floor"],
  ["Esc", "Put the chosen tiles back, or take back half a turn"],
  ["← → Home End", "Step through the game"],
  ["H, U, R", "Hint, undo and redo"],
  ["B Y R K W, E", "In Edit: pick a color or the eraser. Arrows move between spaces."],
];

export function showHelp(variant = "classic") {
  const { dialog, body } = openDialog(`How to play ${variantName(variant)}`);
  const list = (pairs, tag) =>
    h(
      "dl",
      pairs.map(([term, text]) => [h("dt", h(tag, term)), h("dd", text)]),
    );
  body.append(
    list(editionOf(setup.variants[variant]).help, "b"),
    h("h3", "This page"),
    list(TERMS, "b"),
    h("h3", "Keys"),
    list(KEYS, "kbd"),
    h(
      "div.buttons.end",
      primary("Close", () => dialog.close()),
    ),
  );
  dialog.showModal();
  dialog.scrollTop = 0; // the focused button is at the bottom
}
