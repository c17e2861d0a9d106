// What the editions' tables are built from: factories, the center, shelves, and the bag.
// `view` is as in editions/index.js.

import { h } from "./dom.js";
import { MARKER, tile, tileWords, zonesOf } from "./tiles.js";
import { capital } from "./words.js";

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

export const shelf = (caption, ...items) =>
  h(
    "div.shelf",
    { role: "group", "aria-label": caption },
    h("span.caption", { "aria-hidden": true }, caption),
    h("div.items", items),
  );

/** The loose pieces of a source. A tile's key is the source's letter or number, and its own letter. */
export function offers({ picker }, source, name, spaces) {
  return spaces.map(({ piece, color }) => {
    if (piece === MARKER) {
      const label = "First-player marker";
      return h("span.space", { role: "img", "aria-label": label, title: label }, tile("marker"));
    }
    if (!piece) return h("span.space");
    const count = spaces.filter((other) => other.piece === piece).length;
    const offer = `Take ${count} ${color} from ${name}`;
    return picker.part(source + piece, "span.space", { offer, quiet: true }, tile(color));
  });
}

const traces = (spaces, taken) =>
  spaces.map(({ color }) => h("span.space", color === taken && tile(color, { trace: true })));

/** The source just emptied keeps a trace of the tiles that were taken from it. */
export function usualSupply(view) {
  const { table, move } = view.frame;
  const factories = zonesOf(table, "factory").map(({ number, spaces }) => {
    const name = `factory ${number}`;
    return factory(
      number,
      `: ${tileWords(spaces)}`,
      move?.source === number && view.previous
        ? traces(view.previous.table[name].spaces, move.hue)
        : offers(view, number, name, spaces),
    );
  });
  const { spaces } = table.center;
  const heap = [
    offers(view, "C", "the center", spaces),
    move?.source === 0 && traces(Array(move.count).fill({ color: move.hue }), move.hue),
  ];
  return [
    h("div.factories", { style: `--count: ${factories.length}` }, factories),
    h("div.middle", center(`: ${tileWords(spaces)}`, heap), stock(table)),
  ];
}

export const discardsOf = (table) => table.lid ?? table.tower;

export function stock(table) {
  const row = ({ kind, spaces }) =>
    h(
      "tr",
      h("th", { scope: "row" }, capital(kind)),
      spaces.map(({ color, count = 1 }) => h("td", tile(color), count)),
    );
  const heads = table.bag.spaces.map(({ color }) =>
    h("th", { scope: "col", "aria-label": color }, tile(color)),
  );
  return h(
    "table.stock",
    { "aria-label": `Tiles in the bag and the ${discardsOf(table).kind}` },
    h("tr", h("td"), heads),
    row(table.bag),
    row(discardsOf(table)),
  );
}

/** A deal of tiles to the factories, as deal-dialog.js takes it. `colors` are names by letter. */
export function tileDeal(colors, more) {
  return {
    token: /[A-Z]/g,
    group: (index) => ({ label: index + 1, size: 4, dish: true }),
    palette: () => Object.keys(colors),
    face: (letter) => tile(colors[letter]),
    words: (letter) => colors[letter],
    counted: true,
    ...more,
  };
}
