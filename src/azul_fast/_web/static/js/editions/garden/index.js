// Queen's Garden.

import { setup } from "../../api.js";
import { h } from "../../dom.js";
import { shelf } from "../../supply.js";
import { zonesOf } from "../../tiles.js";
import { capital } from "../../words.js";
import { boardView } from "./board.js";
import { COLORS, hexagon, isExpansion, itemWords, trait } from "./hexagons.js";

const ADVICE = {
  act: "Click a hexagon in the display to take some, or one in your storage to place it.",
  "choose a copy": "That hexagon lies on several places. Click the one that you take.",
  "choose a space": "Click a highlighted space for it.",
  pay: "Click what you pay with, from left to right, or pay the rest in jokers.",
  discard: "You may throw items away for their value in points, from left to right.",
};

/** The hexagons of the display that a take gets, each once. Its text ends with the trait. */
function lotOf({ text }, { table }) {
  const shown = zonesOf(table, "place").flatMap(({ spaces }) => spaces.map(({ piece }) => piece));
  const lot = shown.filter((item) => item.includes(text.at(-1)));
  return [...new Map(lot.map((item) => [item.slice(0, 2), item])).values()];
}

function place({ picker }, { number, spaces, note }) {
  const items = spaces.map(({ piece, chosen }) =>
    picker.part(
      chosen ? `from-${number}` : `shown ${piece.slice(0, 2)}`,
      "span.token",
      { label: itemWords(piece), is: { whole: isExpansion(piece) } },
      hexagon(piece),
    ),
  );
  return h(
    "div.place",
    { role: "group", "aria-label": `Place ${number}`, is: { stacked: note } },
    h("div.items", items),
    h("span.caption", note ? `${number} · ${note}` : number),
  );
}

export default {
  variants: { garden: "Queen’s Garden" },
  colors: COLORS,
  help: [
    [
      "Hexagons",
      "Each has a color and a pattern, shown by its value: 1 tree, 2 bird, 3 butterflies, 4 flower, 5 sprig, 6 bells. One in a green frame is printed on an expansion, which adds a pavilion and five spaces to your garden.",
    ],
    [
      "Taking",
      "Click a hexagon in the display, and then take one of each of its color, or of its pattern. Your storage holds 12 tiles and jokers, and 2 expansions.",
    ],
    [
      "Placing",
      "Click an item in your storage, and a space. It must touch nothing, or match a neighbor’s color or pattern. Pay its value less one, in jokers ★ and in different items that all share its color, or all its pattern. Surrounding a feature earns the jokers marked on it.",
    ],
    ["Buying", "Click the middle of an empty slot to buy seven free spaces for 6 points."],
    [
      "A round",
      "It ends when all have passed. The first to pass pays 1, and starts the next. Each pavilion then scores 1, and each hexagon what the wheel shows for it.",
    ],
    [
      "The end",
      "After round 4, each group of three or more of a color or a pattern scores its values, and one of six 6 more. Jokers score 1, and stored items cost their values.",
    ],
  ],

  routes(move, frame) {
    if (move.kind !== "take") return [{ target: move.item ?? move.text }];
    return lotOf(move, frame).map((item) => ({
      take: `shown ${item.slice(0, 2)}`,
      target: move.text,
    }));
  },

  supply(view) {
    const { table } = view.frame;
    const places = zonesOf(table, "place").filter(({ idle }) => !idle);
    const wheel = table.wheel.spaces.map(({ piece, value }) =>
      h("span.move", trait(piece), `${piece} `, h("b", `+${value}`)),
    );
    const counts = ["bag", "tower", "supply"].map(
      (name) => `${capital(name)} ${table[name].spaces[0].count ?? 1}`,
    );
    return [
      h(
        "div.places",
        places.length ? places.map((zone) => place(view, zone)) : h("p.muted", "Nothing is left."),
      ),
      h("div.shelves", shelf("Scores this round", wheel), h("span.muted", counts.join(" · "))),
    ];
  },

  board: boardView,

  advice: ({ frame, picker }) =>
    picker.chosen ? "Take its color, or its pattern." : ADVICE[frame.task],

  label({ kind, item, trait: name }) {
    if (item) return [kind, hexagon(item)];
    if (kind === "take") return ["take", trait(name), name];
    return kind === "pass" ? ["pass"] : null;
  },

  choice(move, frame) {
    if (move.kind === "take") return [`Every ${move.trait}`, lotOf(move, frame).map(hexagon)];
    return move.kind === "pass" ? "Pass for this round" : capital(move.words);
  },

  deal({ needs_deal: { example, first }, variant }) {
    const face = example.startsWith("face");
    return {
      lead: face ? "face " : "",
      token: /[A-Z]\d/g,
      group: () => ({}),
      palette: () => (face ? first : setup.variants[variant].outcomes),
      face: (name) => hexagon(face ? `${name}X` : name),
      words: itemWords,
    };
  },
};
