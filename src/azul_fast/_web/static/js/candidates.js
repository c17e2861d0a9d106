// The engine's top moves, each with its win chance, its margin, its reason and its line.

import { button, h } from "./dom.js";
import { moveLabel, turnLabel, turnsOf } from "./moves.js";
import { seatDot } from "./tiles.js";
import { percent, reasonWords, signed } from "./words.js";

const SHOWN_OF_LINE = 3;

/** `follow(moves, steps)` puts a line on the board. `point(move)` marks a move there, or with null the best. */
export function candidateList({ moves, lines }, names, { follow, point }) {
  const row = ({ pv, proven, exact, win_chance, margin, why }, rank) => {
    const line = lines[rank];
    const [turn, ...later] = turnsOf(line);
    const replies = later
      .slice(0, SHOWN_OF_LINE)
      .map(([move, ...steps]) =>
        button(
          [seatDot(move.seat), moveLabel(move, { brief: true })],
          () => follow(pv, line.indexOf(move) + steps.length + 1),
          { "aria-label": `Then ${names[move.seat]}: ${move.words}`, tabindex: -1 },
        ),
      );
    const more = later.length - replies.length;
    return h(
      "li",
      { onpointerenter: () => point(line[0]), onpointerleave: () => point(null) },
      button(
        [
          turnLabel(turn),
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
        () => follow(pv, turn.length),
        { is: { lead: true }, onfocus: () => point(line[0]), onblur: () => point(null) },
      ),
      h("p.why", reasonWords(why, names)),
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
