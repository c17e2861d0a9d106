// Stained Glass of Sintra.

import { setup } from "../../api.js";
import { h } from "../../dom.js";
import { draftAdvice, draftLabel } from "../../lines.js";
import { draftRoutes } from "../../picker.js";
import { shelf, tileDeal, usualSupply } from "../../supply.js";
import { tile } from "../../tiles.js";
import { sourceName } from "../../words.js";
import { COLORS, boardView, face, faceWords } from "./board.js";

const isSet = (name) => /^[a-z]/.test(name);

function stripsDeal({ boards, variant }) {
  const { outcomes } = setup.variants[variant];
  const faces = outcomes.filter((name) => /^[POYWB]{5}$/.test(name));
  const seat = boards.findIndex((board) => !board["strip 1"].spaces.length);
  return {
    lead: "strips ",
    hint: `For player ${seat + 1}: the color of the board, and then each strip from the left.`,
    token: /\w+/g,
    group: (index) => ({ label: index || "Board" }),
    palette: (index) => (index ? faces : outcomes.filter(isSet)),
    face: (name) => (isSet(name) ? h("span.pill", name) : face(name)),
    words: (name) => (isSet(name) ? `the ${name} board` : faceWords(name)),
    write: ([set, ...strips]) => `${set} ${strips.join("/")}`,
  };
}

export default {
  variants: { sintra: "Sintra", "sintra-b": "Sintra, side B" },
  colors: COLORS,
  drafts: true,
  help: [
    [
      "A move",
      "Click panes on a factory or in the center, then a strip at or right of your glazier, who moves there. Or spend the turn sending the glazier back to the left.",
    ],
    [
      "Broken glass",
      "Each pane that does not fit, and the marker from the center, is a step down the track. A badge such as ↓2 counts them. The track is paid at the end, or at once at its bottom.",
    ],
    [
      "A full strip",
      "Keep one of its panes in the window below. It scores that window and each one to its right that holds a pane, and 1 for each pane of the round’s bonus color. The strip turns over to the small face shown under it, and leaves the second time. A ★ takes any color.",
    ],
    [
      "The end",
      "After round 6, three panes left on strips score 1. Side A scores each pair of windows: 3, 6 or 10 for 2, 3 or 4 panes. Side B scores full windows times the panes of your most frequent color.",
    ],
  ],

  routes: (move) => (move.kind === "draft" ? draftRoutes(move) : [{ target: move.text }]),

  supply(view) {
    const rounds = view.frame.table.bonus.spaces.map(({ color, value }, index) =>
      h(
        "span.move",
        { is: { muted: index > 0 }, role: "img", "aria-label": `Round ${value}: ${color}` },
        index ? value : h("b", "Now"),
        tile(color),
      ),
    );
    return [usualSupply(view), rounds.length > 0 && h("div.shelves", shelf("Bonus color", rounds))];
  },

  board: boardView,

  advice(view) {
    const [{ kind }] = view.frame.legal;
    if (kind === "keep") return "The strip is full. Click the pane that stays in the window.";
    if (kind === "joker") return "Choose how many panes go on the ★ spaces.";
    if (!view.picker.chosen) return "Pick panes from a factory or the center.";
    return draftAdvice(view, view.picker.move("F") ? "the broken glass" : "a highlighted strip");
  },

  label(move, brief) {
    if (move.kind === "keep") return ["keep", tile(move.hue)];
    if (move.kind !== "draft") return null;
    const target = move.window === null ? "broken" : `strip ${move.window + 1}`;
    return draftLabel(move, sourceName(move), target, brief);
  },

  choice: ({ kind }) => (kind === "back" ? "Send the glazier back" : null),

  deal(frame) {
    const { example } = frame.needs_deal;
    if (example.startsWith("strips")) return stripsDeal(frame);
    if (!example.startsWith("bonus")) return tileDeal(COLORS);
    const group = () => ({ label: "Rounds 1 to 6" });
    return tileDeal(COLORS, { lead: "bonus ", group, counted: false });
  },
};
