// The engine's top moves, each with its win chance, its margin and its line.

import { button, h } from "./dom.js";
import { moveLabel, seatDot } from "./tiles.js";
import { moveWords, percent, signed } from "./words.js";

const SHOWN_OF_LINE = 3;

/** `follow(moves, steps)` puts a line on the board. `point(move)` marks a move there, or with null the best. */
export function candidateList(moves, names, { follow, point }) {
  const row = (candidate) => {
    const { line, pv, proven, exact, win_chance, margin, why } = candidate;
    const replies = line.slice(1, 1 + SHOWN_OF_LINE).map((move, index) =>
      button([seatDot(move.seat), moveLabel(move, { brief: true })], () => follow(pv, index + 2), {
        "aria-label": `Then ${names[move.seat]}: ${moveWords(move)}`,
        tabindex: -1,
      }),
    );
    const more = line.length - 1 - replies.length;
    return h(
      "li",
      { title: why, onpointerenter: () => point(line[0]), onpointerleave: () => point(null) },
      button(
        [
          moveLabel(line[0]),
          h(
            "span.chance",
            { style: `--chance: ${win_chance * 100}%`, "data-proven": proven },
            proven ? `✓ ${proven}` : percent(win_chance),
            h("span.unseen", proven ? ", proven" : " win chance"),
          ),
          h(
            "span.margin",
            { is: { exact }, title: exact ? "Proven final margin" : "Estimated final margin" },
            h("span.unseen", exact ? "exact margin " : "margin "),
            signed(margin, exact ? 0 : 1),
          ),
        ],
        () => follow(pv, 1),
        { is: { lead: true }, onfocus: () => point(line[0]), onblur: () => point(null) },
      ),
      h(
        "div.replies",
        replies,
        more > 0 &&
          button(`${more} more`, () => follow(pv, pv.length), {
            title: "To the end of the line",
            "aria-label": "To the end of the line",
            tabindex: -1,
          }),
      ),
    );
  };
  return [
    h(
      "div.columns",
      { "aria-hidden": true },
      h("span", "Move, and expected replies"),
      h("span", "Win"),
      h("span", "Margin"),
    ),
    h("ol.candidates", { "aria-label": "Top moves" }, moves.map(row)),
  ];
}
