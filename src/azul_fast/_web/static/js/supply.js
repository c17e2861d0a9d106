// The factories, the center, the bag and the lid.

import { h } from "./dom.js";
import { tile } from "./tiles.js";
import { COLORS, COLOR_NAMES, capital, sourceName, tileWords } from "./words.js";

export function factory(number, label, spaces, is = {}) {
  return h(
    "div.factory",
    { is, role: "group", "aria-label": `Factory ${number}${label}`, "data-source": number },
    spaces,
    h("span.number", { "aria-hidden": true }, number),
  );
}

export function center(label, spaces) {
  return h(
    "div.center",
    { role: "group", "aria-label": `Center${label}`, "data-source": 0 },
    h("span.caption", { "aria-hidden": true }, "Center"),
    h("div.heap", { style: `--count: ${spaces.flat().filter(Boolean).length || 1}` }, spaces),
  );
}

/** `view` is as in `Table`. */
export function supplyView(view) {
  const { frame, previous } = view;
  const taken = frame.move?.source;
  const factories = frame.factories.map((tiles, index) => {
    // The factory just emptied keeps a trace of the tiles that were taken from it.
    const spaces =
      taken === index + 1
        ? traces(previous.factories[index], frame.move.color)
        : offers(view, index + 1, tiles);
    return factory(index + 1, `: ${tileWords(tiles)}`, spaces);
  });
  const heap = [
    frame.marker &&
      h(
        "span.space",
        { role: "img", "aria-label": "First-player marker", title: "First-player marker" },
        tile("*"),
      ),
    offers(view, 0, frame.center),
    taken === 0 && traces(frame.move.color.repeat(frame.move.count), frame.move.color),
  ];
  return [
    h("div.factories", { style: `--count: ${factories.length}` }, factories),
    h("div.middle", center(`: ${tileWords(frame.center)}`, heap), stock(frame)),
  ];
}

function traces(tiles, taken) {
  return [...tiles].map((color) =>
    h("span.space", color === taken && tile(color, { trace: true })),
  );
}

function offers({ canMove, chosen, marks, choose }, source, tiles) {
  return [...tiles].map((color, index) => {
    const here = (move) => move?.source === source && move.color === color;
    const is = Object.fromEntries(
      marks.filter(({ move }) => here(move)).map(({ kind }) => [kind, true]),
    );
    if (!canMove) return h("span.space", { is }, tile(color));
    const first = tiles.indexOf(color) === index; // a color is one stop for the keyboard
    const count = tiles.lastIndexOf(color) - tiles.indexOf(color) + 1;
    return h(
      "button.space.offer",
      {
        is,
        tabindex: first ? null : -1,
        "aria-hidden": first ? null : true,
        "aria-pressed": here(chosen),
        "aria-label": `Take ${count} ${COLOR_NAMES[color]} from ${sourceName(source)}`,
        "data-take": `${source || "C"}${color}`,
        onclick: () => choose(here(chosen) ? null : { source, color, count }),
      },
      tile(color),
    );
  });
}

function stock(frame) {
  const row = (name) =>
    h(
      "tr",
      h("th", { scope: "row" }, capital(name)),
      COLORS.map((color, index) => h("td", tile(color), frame[name][index])),
    );
  const heads = COLORS.map((color) =>
    h("th", { scope: "col", "aria-label": COLOR_NAMES[color] }, tile(color)),
  );
  return h(
    "table.stock",
    { "aria-label": "Tiles in the bag and the lid" },
    h("tr", h("td"), heads),
    row("bag"),
    row("lid"),
  );
}
