// Azul Duel.

import { h } from "../../dom.js";
import { draftAdvice, draftLabel, lineName } from "../../lines.js";
import { draftRoutes } from "../../picker.js";
import { tileDeal } from "../../supply.js";
import { tile } from "../../tiles.js";
import { boardView, slotKey } from "./board.js";
import { COLORS, TABLETS, chip, chipWords, plate, plateWords, tablet } from "./pieces.js";
import { supplyView } from "./supply.js";

const ADVICE = {
  "stack the moon": "Choose the tile that goes next on the moon’s stack, from the top down.",
  "draw or stop": "Draw another plate for a point, or look at those drawn.",
  "keep a plate": "Click the plate in hand that you keep.",
  "set the plate": "Click an empty slot of your dome for the plate.",
  "return the plates": "Click the plate in hand that goes under the stack first.",
};
const SINGLE_DEALS = {
  plate: { face: plate, words: plateWords },
  back: { face: plate, words: plateWords },
  chip: { face: chip, words: chipWords },
};

const cornerOf = ({ row, column }) => 2 * (row % 2) + (column % 2);

function turnAdvice({ legal }) {
  const has = (kind) => legal.some((move) => move.kind === kind);
  const ways = [
    has("draft") && "pick tiles from a sun or the moons",
    has("chip") && "take a chip",
    has("plate") && "take a plate",
    has("tile") && "click a highlighted space of the dome",
    has("spend") && "spend a chip toward the outlined line",
  ].filter(Boolean);
  return ways.length ? `Now ${ways.join(", or ")}.` : "";
}

export default {
  variants: { duel: "Azul Duel" },
  colors: COLORS,
  drafts: true,
  swappable: { pattern: /^[SW][BYRKT]{3}$/, face: plate, words: plateWords },
  help: [
    [
      "Tiles",
      "Take one color from a sun, and the rest are stacked on its moon. Or take one color from the tops of all the moons. Put them on a line or the floor. The first to take from the large moon gets the marker, which costs 2 and starts the next round.",
    ],
    [
      "Plates",
      "Your dome is built from plates, two a round in rounds 1 to 4. Take one from the display, or draw from the stack for a point each and keep one. Only the drawer sees their faces. Then click a slot, and choose how the plate is turned.",
    ],
    [
      "Chips",
      "A factory’s chip turns up once it is empty, and you take two a round. Two chips of a line’s color, or any three, stand in for a missing tile.",
    ],
    [
      "Tiling",
      "Each full line sends a tile to a space of its color or a wild W, and scores its runs across and down. A plate’s S fills itself once its other spaces are tiled, and scores its row’s number.",
    ],
    ["The end", "After round 5, the tablets beside the plates are scored."],
  ],

  routes(move) {
    if (move.kind === "draft") return draftRoutes(move);
    if (move.kind === "set")
      return [{ take: slotKey(move.row, move.column), target: `corner ${cornerOf(move)}` }];
    return [{ target: move.plate ?? move.text }];
  },

  supply: supplyView,
  board: boardView,

  advice(view) {
    const { frame, picker } = view;
    if (!picker.chosen) return ADVICE[frame.task] ?? turnAdvice(frame);
    return picker.moves[0].kind === "set" ? "Choose how the plate is turned." : draftAdvice(view);
  },

  label(move, brief) {
    const { kind, text, row, column, hue } = move;
    if (kind === "draft") {
      const source = { L: "large sun", M: "moons" }[text[0]] ?? `sun ${text[0]}`;
      return draftLabel(move, source, lineName(move), brief);
    }
    if (move.plate) return [kind === "under" ? "return" : "take", plate(move.plate)];
    if (move.chip) return [kind === "spend" ? "spend" : "take", chip(move.chip)];
    if (kind === "draw" || kind === "stop") return [kind === "draw" ? "draw" : "stop drawing"];
    if (kind === "stack") return ["stack", tile(hue)];
    return kind === "set" ? [`set at row ${row + 1}, column ${column + 1}`] : null;
  },

  choice(move, { table }) {
    if (move.kind === "set") return plate(table.hand.spaces[0].piece, cornerOf(move));
    if (move.kind === "stop") return "Look at the plates";
    return move.kind === "draw" ? ["Draw a plate ", h("span.negative", "−1")] : null;
  },

  deal({ needs_deal: { example, first } }) {
    const [kind] = example.split(" ");
    const named = { lead: `${kind} `, token: /\w+/g, group: () => ({}) };
    if (kind in SINGLE_DEALS) return { ...named, ...SINGLE_DEALS[kind], palette: () => first };
    if (kind !== "tablets") {
      const group = (index) => (index ? { label: index, size: 4, dish: true } : { label: "Large" });
      return tileDeal(COLORS, { group });
    }
    return {
      ...named,
      hint: "Click the face of each tablet in play: three, or all four.",
      groups: 4,
      palette: () => Object.keys(TABLETS),
      face: tablet,
      words: (name) => name,
      write: (names) => names.filter(Boolean).join("/"),
    };
  },
};
