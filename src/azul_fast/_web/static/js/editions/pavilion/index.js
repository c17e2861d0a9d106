// Summer Pavilion.

import { h } from "../../dom.js";
import { shelf, tileDeal, usualSupply } from "../../supply.js";
import { tile } from "../../tiles.js";
import { capital, sourceName } from "../../words.js";
import { boardView, spaceKey } from "./board.js";

const COLORS = { P: "purple", G: "green", O: "orange", Y: "yellow", B: "blue", R: "red" };
const ADVICE = {
  draft: "Click a color on a factory or in the center. One wild tile comes with it.",
  place: "Click a highlighted space to fill it from your hand, or pass.",
  pass: "No tile can be placed, so pass.",
  pay: "Choose how to pay for the outlined space.",
  bonus: "You have earned a tile: click one in the supply.",
  keep: "Click up to four tiles of your hand to keep. Each other one costs a point.",
};

export default {
  variants: { pavilion: "Summer Pavilion", "pavilion-gray": "Summer Pavilion, gray side" },
  colors: COLORS,
  help: [
    [
      "Drafting",
      "Click a color on a factory or in the center to take all of it, with one tile of the round’s wild color. The first to take from the center starts the next round, and loses a point for each tile taken.",
    ],
    [
      "Placing",
      "Once the table is empty, take turns to fill a space. Its number is how many tiles it takes: at least one of its color, and the rest of that color or wild. It scores the run that it joins around its star.",
    ],
    [
      "Bonus tiles",
      "Surround a +1, +2 or +3 to take so many tiles from the supply. The center star takes six different colors.",
    ],
    ["Passing", "It ends your round. Keep up to four tiles; each other one costs a point."],
    [
      "The end",
      "After round 6, a full star earns 12 to 20, and all the 1s, 2s, 3s or 4s earn 4, 8, 12 or 16.",
    ],
  ],

  routes({ kind, text, color, star, space, seat }, frame) {
    if (kind === "place") {
      const { printed } = frame.boards[seat][`star ${star + 1}`].spaces[space];
      const key = spaceKey(star, space);
      return [printed ? { target: key } : { take: key, target: `hand ${color}` }];
    }
    return [{ target: kind === "keep" && color ? `hand ${color}` : text }];
  },

  supply(view) {
    const { table, round } = view.frame;
    const [{ color: wild }] = table.wild.spaces;
    const later = Object.values(COLORS).slice(round);
    const supply = table.supply.spaces.map(({ piece, color }) =>
      view.picker.part(`bonus-${piece}`, "span.space", { label: color }, tile(color)),
    );
    return [
      !table.center.idle && usualSupply(view),
      h(
        "div.shelves",
        shelf("Supply", supply),
        shelf(
          "Wild",
          h("span.space", tile(wild)),
          h("b", capital(wild)),
          later.length > 0 &&
            h(
              "span.move.muted",
              { role: "img", "aria-label": `then ${later.join(", ")}` },
              "then",
              later.map((color) => tile(color)),
            ),
        ),
      ),
    ];
  },

  board: boardView,

  advice: ({ frame, picker }) =>
    picker.chosen ? "Click the color for it in your hand." : ADVICE[frame.legal[0].kind],

  label(move, brief) {
    const { kind, hue, count, wilds, star, space } = move;
    if (kind === "draft")
      return [
        h("b", count),
        tile(hue),
        [wilds && "+ wild", !brief && sourceName(move)].filter(Boolean).join(", "),
      ];
    if (kind === "place") return [tile(hue), `→ star ${star + 1}, space ${space + 1}`];
    return kind === "pass" ? ["pass"] : null;
  },

  choice: ({ kind }) => (kind === "pass" ? "Pass for this round" : null),

  deal({ needs_deal: { example } }) {
    if (!example.startsWith("+")) return tileDeal(COLORS);
    const group = (index) => (index ? { label: index, size: 4, dish: true } : { label: "Supply" });
    return tileDeal(COLORS, { lead: "+", group });
  },
};
