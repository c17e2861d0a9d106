// A review's figures: the step on the board, the worst mistakes, the players and the deals.

import { button, h, link } from "./dom.js";
import { moveLabel } from "./moves.js";
import { seatDot } from "./tiles.js";
import { capital, percent, plural, reasonWords, signed } from "./words.js";

const SIGNS = { mistake: "?", blunder: "??" };
const LEAST_LISTED = 1; // points, lost in a decided game

const who = (line, seat) => h("span.name", seatDot(seat), h("bdi", line.names[seat]));
const playedMove = (line, step) => line.frames[step.event + 1].move;
export const bestMove = (line, step) =>
  line.frames[step.event].legal.find(({ text }) => text === step.best);
const points = (step) => step.loss.toFixed(step.exact || step.worst_case ? 0 : 1);

/** The loss of a move, for a list. */
export function lossPill(step) {
  if (step.deal) return null;
  if (step.played === step.best) return h("span.good", "best");
  return h(
    "span.pill",
    {
      is: { [step.verdict]: step.verdict, decided: step.decided },
      title: step.decided ? "The game was decided" : step.verdict && capital(step.verdict),
    },
    step.verdict && `${SIGNS[step.verdict]} `,
    step.loss < 0.05 ? "0.0" : `−${points(step)}`,
  );
}

export function legend(line, chances, effort) {
  const certain = Boolean(line.frame.ending);
  return h(
    "div.legend",
    chances.map((chance, seat) => h("span", who(line, seat), h("b", percent(chance, certain)))),
    h("span.effort.muted", capital(effort)),
  );
}

/** The event that follows the position on the board. */
export function stepView(line, step, explore) {
  if (!step)
    return h(
      "p.muted",
      line.frame.ending
        ? "The game is over. Click the graph, or a mistake, to see a move."
        : "The record ends here.",
    );
  if (step.deal) {
    const { awaits_round, task } = line.frames[step.event];
    return [
      h("h2", awaits_round ? `The deal of round ${step.round}` : capital(task)),
      h("p.muted", "Its worth in points, against an average deal:"),
      h(
        "div.legend",
        step.luck.map((luck, seat) => h("span", who(line, seat), h("b", signed(luck, 1)))),
      ),
    ];
  }
  const wasBest = step.played === step.best;
  const basis = step.exact ? " (proven)" : step.worst_case ? " (worst case)" : "";
  const judgement = wasBest
    ? "Best move"
    : `${step.verdict ? `${capital(step.verdict)}: loses` : "Loses"} ${plural(points(step), "point")}${basis}`;
  const why = step.why ?? line.frames[step.event + 1].why; // a stored review may have no reasons
  const row = (kind, move, chance, why) =>
    h(
      "div.judged",
      h(`span.key.${kind}`, capital(kind)),
      moveLabel(move),
      h(
        "span",
        { title: "Win chance after it" },
        h("b", percent(chance, step.exact)),
        h("span.muted", " win"),
      ),
      why && h("p.why", reasonWords(why, line.names)),
    );
  return [
    h(
      "header",
      h("h2", who(line, step.seat)),
      h("b", { is: { good: wasBest, [step.verdict]: step.verdict } }, judgement),
    ),
    row("played", playedMove(line, step), step.win_chance, !wasBest && why),
    row("best", bestMove(line, step), step.best_win_chance, step.best_why ?? (wasBest && why)),
    h(
      "header",
      link("Explore the best line", () => explore(step)),
      step.decided && !wasBest && h("span.muted", "The game was decided"),
    ),
  ];
}

/** Points dropped in a decided game come after the mistakes, and apart from them. */
export function mistakeList(line, review, go) {
  const row = (step) =>
    h(
      "li",
      button(
        [
          seatDot(step.seat),
          h("span.unseen", line.names[step.seat]),
          moveLabel(playedMove(line, step)),
          h(
            "span.aside",
            !step.decided &&
              h(
                "span.muted",
                { title: "Win chance lost" },
                `${signed(100 * (step.win_chance - step.best_win_chance))}%`,
              ),
            lossPill(step),
          ),
        ],
        () => go(step.event),
        { "aria-current": step.event === line.cursor, title: `Round ${step.round}` },
      ),
    );
  const mistakes = review.mistakes.map((index) => review.moves[index]);
  const decided = review.moves
    .filter((step) => step.decided && step.loss >= LEAST_LISTED)
    .sort((one, other) => other.loss - one.loss);
  return [
    h(
      "div.heads",
      { "aria-hidden": true, hidden: !mistakes.length },
      h("span", "The worst first"),
      h("span", "Win chance and points lost"),
    ),
    h(
      "ol.moves",
      { "aria-label": "Mistakes, the worst first" },
      mistakes.length
        ? mistakes.map(row)
        : h("li.muted.empty", "No move was bad enough to count as a mistake."),
      decided.length > 0 && h("li.apart", "Points lost once the game was decided"),
      decided.map(row),
    ),
  ];
}

export function summary(line, review, go) {
  const row = (label, cell) =>
    h(
      "tr",
      h("th", { scope: "row" }, label),
      review.seats.map((seat, index) => h("td", cell(seat, index))),
    );
  const dealRow = ([round, deals]) =>
    row(
      link(`Round ${round} deal${deals.length > 1 ? "s" : ""}`, () => go(deals[0].event + 1)),
      (_, seat) =>
        signed(
          deals.reduce((sum, deal) => sum + deal.luck[seat], 0),
          1,
        ),
    );
  return h(
    "div.scroll",
    h(
      "table.figures",
      h(
        "tr",
        h("td"),
        line.names.map((_, seat) => h("th", { scope: "col" }, who(line, seat))),
      ),
      row("Luck, in points", (seat) => h("b", signed(seat.luck, 1))),
      [...Map.groupBy(review.deals, (deal) => deal.round)].map(dealRow),
      row("Points lost", (seat) =>
        h("b", Math.max(seat.loss - (seat.decided_loss ?? 0), 0).toFixed(1)),
      ),
      review.seats.some((seat) => seat.decided) &&
        row("Lost once decided", (seat) => seat.decided_loss.toFixed(1)),
      row("Best moves", (seat) => `${seat.best_moves} of ${seat.moves}`),
      row("Mistakes", (seat) => seat.mistakes),
      row("Blunders", (seat) => seat.blunders),
    ),
  );
}
