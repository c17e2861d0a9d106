// One player's place at the table: a name, a score, and whatever the edition draws below them.

import { h } from "./dom.js";
import { seatDot } from "./tiles.js";

export function seatFrame({ seat, name, is, note, score }, ...content) {
  return h(
    "section.seat",
    { is, "aria-label": `Board of ${name}`, "data-seat": seat },
    h(
      "div.board",
      h("header", h("div.who", h("h3", seatDot(seat), h("bdi", name)), h("div.note", note)), score),
      content,
    ),
  );
}
