// How a round was scored, entry by entry.

import { h } from "./dom.js";
import { seatDot, tile } from "./tiles.js";
import { COLOR_NAMES, plural, signed } from "./words.js";

function reason(entry) {
  switch (entry.kind) {
    case "tile": {
      const runs = [
        entry.across > 1 && `${entry.across} across`,
        entry.down > 1 && `${entry.down} down`,
      ];
      return `Row ${entry.row + 1}: ${runs.filter(Boolean).join(" + ") || "on its own"}${entry.doubled ? ", doubled" : ""}`;
    }
    case "fell":
      return `Row ${entry.row + 1}: no space, ${entry.fell} to the floor`;
    case "floor":
      return `Floor: ${plural(entry.count, "space")}`;
    case "stop":
      return `A score stops at ${entry.points > 0 ? 0 : 999}`;
    default:
      return `Bonus: ${plural(entry.count, `complete ${entry.kind.slice(0, -1)}`)}`;
  }
}

function seatSheet(seat, name, entries, score) {
  const gain = entries.reduce((sum, entry) => sum + entry.points, 0);
  const rows = entries.map((entry) =>
    h(
      "li",
      h(
        "span.icon",
        entry.color &&
          h("span", { role: "img", "aria-label": COLOR_NAMES[entry.color] }, tile(entry.color)),
      ),
      h("span", reason(entry)),
      h("b", { is: { negative: entry.points < 0 } }, signed(entry.points)),
    ),
  );
  return h(
    "div.sheet",
    h("h3", seatDot(seat), h("bdi", name), h("span.total", `${score - gain} → `, h("b", score))),
    h("ul", rows.length ? rows : h("li.muted", h("span.icon"), "Nothing scored")),
  );
}

export function scoreSheets({ frame, names, round }) {
  return h(
    "div.sheets",
    frame.boards.map((board, seat) => seatSheet(seat, names[seat], round[seat].sheet, board.score)),
  );
}
