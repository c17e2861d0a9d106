// The suns, each with its moon and its chip, and then the plates and the tablets.

import { h } from "../../dom.js";
import { factory, offers, shelf, stock } from "../../supply.js";
import { tile, tileWords, zonesOf } from "../../tiles.js";
import { chip, chipWords, plate, plateWords, tablet } from "./pieces.js";

const moon = (label, spaces, ...content) =>
  h("div.moon", { role: "group", "aria-label": `${label}: ${tileWords(spaces)}` }, content);

/** Every moon's top tile and the whole large moon are one source. */
function moonTile({ frame, picker }, { piece, color }) {
  const count = frame.legal.find(({ text }) => text.startsWith(`M${piece}`))?.count;
  const offer = `Take ${count} ${color} from the moons`;
  return picker.part(`M${piece}`, "span.space", { offer, quiet: true }, tile(color));
}

function largeFactory(view) {
  const { large, center } = view.frame.table;
  const suns = offers(view, "L", "the large sun", large.spaces);
  return h(
    "div.sky.large",
    h(
      "div.factory",
      { role: "group", "aria-label": `Large sun: ${tileWords(large.spaces)}`, "data-source": 0 },
      suns,
    ),
    moon(
      "Large moon",
      center.spaces,
      center.spaces.map((space) =>
        space.color ? moonTile(view, space) : offers(view, "M", "", [space]),
      ),
    ),
  );
}

function smallFactory(view, { number, spaces }) {
  const { table } = view.frame;
  const stack = table[`moon ${number}`].spaces.filter(({ piece }) => piece);
  const own = table.chips.spaces.find(({ value }) => value === number)?.piece;
  return h(
    "div.sky",
    factory(number, `: ${tileWords(spaces)}`, offers(view, number, `sun ${number}`, spaces)),
    moon(
      `Moon ${number}, from the top`,
      stack,
      stack.length > 0 && moonTile(view, stack[0]),
      h(
        "span.under",
        stack.slice(1).map(({ color }) => tile(color)),
      ),
      own && view.picker.part(`chip-${own}`, "span.token", { label: chipWords(own) }, chip(own)),
    ),
  );
}

export function supplyView(view) {
  const { table } = view.frame;
  const plates = ({ spaces }, quiet) =>
    spaces.map(({ piece }) =>
      view.picker.part(piece, "span.token", { label: plateWords(piece), quiet }, plate(piece)),
    );
  const [top] = table.stack.spaces;
  return [
    !table.large.idle || table.chips.spaces.length > 0
      ? h(
          "div.skies",
          largeFactory(view),
          zonesOf(table, "factory").map((zone) => smallFactory(view, zone)),
        )
      : null,
    h(
      "div.shelves",
      !table.display.idle && shelf("Plates", plates(table.display, true)),
      top &&
        shelf(
          `Stack of ${table.stack.spaces.length}`,
          h("span", { role: "img", "aria-label": plateWords(top.piece) }, plate(top.piece)),
        ),
      !table.hand.idle && shelf("In hand", plates(table.hand, false)),
      h(
        "div.tablets",
        { role: "group", "aria-label": "Scored at the end" },
        table.tablets.spaces.map(({ piece }) => tablet(piece)),
      ),
      stock(table),
    ),
  ];
}
