// How a round was scored, entry by entry, in the engine's words.

import { h } from "./dom.js";
import { editionOf } from "./editions/index.js";
import { seatDot, tile } from "./tiles.js";
import { signed } from "./words.js";

function seatSheet({ frame, names, round }, seat) {
  const [entries, score] = [round.seats[seat].sheet, frame.scores[seat]];
  const gain = entries.reduce((sum, entry) => sum + entry.points, 0);
  const rows = entries.map(({ details, text, points }) => {
    const color = editionOf(frame).colors[details.color];
    return h(
      "li",
      h("span.icon", color && tile(color)),
      h("span", text),
      h("b", { is: { negative: points < 0 } }, signed(points)),
    );
  });
  const total = h("span.total", `${score - gain} → `, h("b", score));
  return h(
    "div.sheet",
    h("h3", seatDot(seat), h("bdi", names[seat]), total),
    h("ul", rows.length ? rows : h("li.muted", h("span.icon"), "Nothing scored")),
  );
}

export const scoreSheets = (view) =>
  h(
    "div.sheets",
    view.names.map((_, seat) => seatSheet(view, seat)),
  );
