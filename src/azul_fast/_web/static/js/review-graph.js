// The graph of win chances. Position n of the game is at n / last of its width.

import { h } from "./dom.js";
import { percent } from "./words.js";

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [380, 150, 34, 8, 8, 20];

/** `chances` has each seat's win chance in each position, and `steps` each event's review. */
export function graph(line, chances, steps, go) {
  const last = chances.length - 1;
  const x = (cursor) => LEFT + ((WIDTH - LEFT - RIGHT) * cursor) / last;
  const y = (chance) => TOP + (HEIGHT - TOP - BOTTOM) * (1 - chance);
  const trace = (seat) =>
    chances
      .map(
        (all, cursor) => `${cursor ? "L" : "M"}${x(cursor).toFixed(1)} ${y(all[seat]).toFixed(1)}`,
      )
      .join("");
  const duel = line.names.length === 2;

  // With two players one curve says it all, and the areas below and above it are theirs.
  const curves = duel
    ? [
        h("path.area.seat-0", { d: `${trace(0)}V${y(0)}H${LEFT}z` }),
        h("path.area.seat-1", { d: `${trace(0)}V${y(1)}H${LEFT}z` }),
        h("path.curve.seat-0", { d: trace(0) }),
      ]
    : line.names.map((_, seat) => h(`path.curve.seat-${seat}`, { d: trace(seat) }));
  const scale = [0, 0.5, 1].map((chance) => [
    h("line.grid", { x1: LEFT, x2: x(last), y1: y(chance), y2: y(chance) }),
    h("text", { x: LEFT - 4, y: y(chance) + 3, "text-anchor": "end" }, `${chance * 100}%`),
  ]);
  const deals = steps.filter((step, index) => step.deal && step.round !== steps[index - 1]?.round);
  const rounds = deals.map(({ event, round }) => [
    h("line.grid", { x1: x(event), x2: x(event), y1: y(0), y2: y(1) }),
    h(
      "text",
      { x: x(event) + 2, y: HEIGHT - 6 },
      deals.length > 6 || x(event) > WIDTH - 45 ? round : `Round ${round}`,
    ),
  ]);
  const faults = steps
    .filter((step) => step.verdict)
    .map(({ event, seat, verdict }) =>
      h(`circle.${verdict}`, {
        cx: x(event),
        cy: y(chances[event][duel ? 0 : seat]),
        r: verdict === "blunder" ? 4 : 3,
      }),
    );

  function seek(event) {
    if (event.buttons !== 1) return;
    const box = event.currentTarget.getBoundingClientRect();
    const across = ((event.clientX - box.x) / box.width) * WIDTH;
    const { cursor } = line.at(Math.round(((across - LEFT) / (WIDTH - LEFT - RIGHT)) * last));
    if (cursor !== line.cursor) go(cursor);
  }

  return h(
    "svg.graph",
    {
      viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
      role: "slider",
      tabindex: 0,
      "aria-label": "Win chance through the game",
      "aria-valuemin": 0,
      "aria-valuemax": last,
      "aria-valuenow": line.cursor,
      "aria-valuetext": line.names
        .map((name, seat) => `${name} ${percent(chances[line.cursor][seat])}`)
        .join(", "),
      onpointerdown: seek,
      onpointermove: seek,
    },
    scale,
    rounds,
    curves,
    h("line.cursor", { x1: x(line.cursor), x2: x(line.cursor), y1: y(0), y2: y(1) }),
    faults,
  );
}
