// The help dialog.

import { h, openDialog, primary } from "./dom.js";

const TERMS = [
  [
    "A move",
    "Click tiles on a factory or in the center, then a highlighted line or the floor. A badge such as ↓2 counts the tiles that would fall to the floor.",
  ],
  [
    "A round",
    "When the table is empty, each full line sends a tile to the wall. It scores the runs that it joins, across and down. Floor spaces cost points.",
  ],
  [
    "The end",
    "The game ends after the round in which a wall row is completed. Complete rows, columns and colors then earn bonuses.",
  ],
  [
    "Win chance",
    "The engine’s estimate for the player to move. A ✓ means that the result is proven.",
  ],
  ["Margin", "That player’s expected final score, less the best rival’s."],
];
const KEYS = [
  ["Tab, Enter", "Pick tiles, lines and wall spaces"],
  ["1 to 5, F", "Put the chosen tiles on that line, or the floor"],
  ["Esc", "Put the chosen tiles back"],
  ["← → Home End", "Step through the game"],
  ["H, U", "Hint and undo"],
  ["B Y R K W, E", "In Edit: pick a color or the eraser. Arrows move between spaces."],
];

export function showHelp() {
  const { dialog, body } = openDialog("How it works");
  const list = (pairs, tag) =>
    h(
      "dl",
      pairs.map(([term, text]) => [h("dt", h(tag, term)), h("dd", text)]),
    );
  body.append(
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
