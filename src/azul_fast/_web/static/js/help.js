// The help dialog.

import { h, openDialog, primary } from "./dom.js";

const TERMS = [
  [
    "A move",
    "Click tiles on a factory or in the center, then a highlighted line or the floor. A badge such as ↓2 counts the tiles that would fall to the floor.",
  ],
  [
    "The marker",
    "The round tile marked 1 is the first-player marker. The first player to take from the center takes it too. It fills a floor space, which costs points, and its holder starts the next round.",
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
  [
    "My games",
    "Every game, analysis, review and position is kept in this browser until you delete it. Moves that you undo or leave stay as side lines, which Analyse shows.",
  ],
];
const KEYS = [
  ["Tab, Enter", "Pick tiles, lines and wall spaces"],
  ["1 to 5, F", "Put the chosen tiles on that line, or the floor"],
  ["Esc", "Put the chosen tiles back"],
  ["← → Home End", "Step through the game"],
  ["H, U, R", "Hint, undo and redo"],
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
