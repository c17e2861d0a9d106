// The original game.

import { draftAdvice, draftLabel, lineName } from "../../lines.js";
import { draftRoutes } from "../../picker.js";
import { tileDeal, usualSupply } from "../../supply.js";
import { tile } from "../../tiles.js";
import { sourceName } from "../../words.js";
import { boardView } from "./board.js";
import { COLOR_NAMES, VARIANTS } from "./pieces.js";

export default {
  variants: VARIANTS,
  colors: COLOR_NAMES,
  drafts: true,
  showsMarker: true,
  help: [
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
  ],

  routes: (move) => (move.kind === "draft" ? draftRoutes(move) : [{ target: move.text }]),
  supply: usualSupply,
  board: boardView,
  deal: () => tileDeal(COLOR_NAMES),

  advice(view) {
    const [{ kind, hue, row }] = view.frame.legal;
    if (kind === "place")
      return `Pick a highlighted wall space for the ${hue} tile of line ${row + 1}.`;
    return view.picker.chosen ? draftAdvice(view) : "Pick tiles from a factory or the center.";
  },

  label(move, brief) {
    if (move.kind === "draft") return draftLabel(move, sourceName(move), lineName(move), brief);
    return [tile(move.hue), `${brief ? "" : `row ${move.row + 1} `}→ column ${move.column + 1}`];
  },
};
