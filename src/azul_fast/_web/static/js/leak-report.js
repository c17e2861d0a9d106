// One player's summary: totals, plots by round, kind and game, and the worst positions.

import { button, h } from "./dom.js";
import { titleOf } from "./games.js";
import { capital, reasonWords, signed } from "./words.js";

const [WIDTH, HEIGHT, LEFT, TOP, BOTTOM] = [420, 130, 30, 8, 20];

const card = (title, ...content) =>
  h("section.card", { "aria-label": title }, h("h3", title), content);

/** `rows` are pairs of a label and a number. */
function bars(rows) {
  const most = Math.max(...rows.map(([, value]) => value), 0.1);
  return h(
    "div.bars",
    rows.map(([label, value]) => [
      h("span", label),
      h("span.length", { style: `--share: ${value / most}` }),
      h("b", value.toFixed(1)),
    ]),
  );
}

function trendPlot({ loss_per_move: values, earlier, later }) {
  if (earlier === null) return h("p.muted", "A trend needs at least two games.");
  const most = Math.max(...values, 0.1);
  const x = (index) => LEFT + ((WIDTH - LEFT) * index) / values.length;
  const y = (value) => TOP + (HEIGHT - TOP - BOTTOM) * (1 - value / most);
  const half = Math.floor(values.length / 2);
  return [
    h(
      "svg.graph.seat-0",
      { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": values.join(", ") },
      [0, most / 2, most].map((value) => [
        h("line.grid", { x1: LEFT, x2: WIDTH, y1: y(value), y2: y(value) }),
        h("text", { x: LEFT - 4, y: y(value) + 3, "text-anchor": "end" }, value.toFixed(1)),
      ]),
      h("text", { x: LEFT, y: HEIGHT - 4 }, "First game"),
      h("text", { x: WIDTH, y: HEIGHT - 4, "text-anchor": "end" }, "Latest"),
      h("path.curve", {
        d: `M${LEFT} ${y(earlier)}H${x(half)}M${x(half)} ${y(later)}H${WIDTH}`,
      }),
      values.map((value, index) => h("circle.muted", { cx: x(index + 0.5), cy: y(value), r: 3.5 })),
    ),
    h(
      "p.muted",
      `${earlier.toFixed(2)} in the earlier half, and ${later.toFixed(2)} in the later.`,
    ),
  ];
}

/** `played` are the stored games. `open` gets one of the worst moves. */
export function leakReport(player, played, open) {
  const { games, loss_by_round, decided_loss_by_round, kinds, worst } = player;
  const total = (figure, label) => h("div", h("b", figure), h("span.muted", label));
  const rounds = loss_by_round.map((loss, index) => [
    `Round ${index + 1}`,
    Math.max(loss - decided_loss_by_round[index], 0) / games,
  ]);
  const fault = (move) =>
    h(
      "li",
      button(
        [
          h(
            "span.about",
            h("span.muted", h("bdi", titleOf(played[move.game])), ` · round ${move.round}`),
            h("span", capital(move.played_words)),
            h(
              "span.good",
              `Best: ${move.best_words}. ${reasonWords(move.best_why, played[move.game].names)}`,
            ),
          ),
          h("span.aside", h(`span.pill.${move.verdict}`, signed(-move.loss, 1))),
        ],
        () => open(move),
      ),
    );
  const none = h("p.muted", "No move was bad enough to count as a mistake.");
  return [
    h(
      "section.card.totals",
      { "aria-label": "Totals" },
      total(`${player.wins} of ${games}`, "games won"),
      total(((player.loss - player.decided_loss) / games).toFixed(1), "points lost a game"),
      total(`${Math.round((100 * player.best_moves) / (player.moves || 1))}%`, "best moves"),
      total(player.mistakes, "mistakes"),
      total(player.blunders, "blunders"),
    ),
    h(
      "div.plots",
      card("Points lost a game, by round", bars(rounds)),
      card("Points lost a move, game by game", trendPlot(player.trend)),
    ),
    card(
      "Points lost in all, by kind of mistake",
      kinds.length
        ? bars(kinds.map(({ words, count, loss }) => [`${words} (${count})`, loss]))
        : none,
    ),
    worst.length > 0 && card("The worst positions", h("ol.moves.worst", worst.map(fault))),
    h("p.muted", "Points lost once a game was decided are left out."),
  ];
}
