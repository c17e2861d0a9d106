// Version 1 kept one slot for each tab in localStorage. Each becomes a game of the library.

import { faultOf, newGame } from "./format.js";
import { library } from "./library.js";
import { withSide } from "./tree.js";
import { View, local } from "./web-storage.js";

const SLOT = /^azul-fast\/(play|analyse|edit|review)(\/unreadable\/\d+)?$/;

function fromRecord(kind, { start, events = [], names = null, extra = "{}" }, more) {
  return newGame(kind, { start, main: events, names, extra, ...more });
}

/** Each gives the slot's game, and where its tab stood. */
const SLOTS = {
  play: ({ game, levels, realDeals, seed }) => [
    fromRecord("play", game, { table: { levels, realDeals: Boolean(realDeals), seed } }),
  ],
  analyse: ({ game, cursor, main }) => [
    withSide(fromRecord("analysis", main ?? game), game.events ?? []),
    { events: game.events, cursor },
  ],
  edit: ({ draft }) => [newGame("setup", { draft })],
  review: ({ game, cursor, review }) => [
    fromRecord("record", game, {
      reviews: review ? [{ events: game.events, effort: null, result: review }] : [],
    }),
    { events: game.events, cursor },
  ],
};

/** The same text gives the same id, so two windows that migrate at once make one game. */
function idOf(key, text) {
  let hash = 0;
  for (let at = 0; at < text.length; at += 1)
    hash = (Math.imul(hash, 31) + text.charCodeAt(at)) | 0;
  return `${key}/${text.length}/${hash >>> 0}`;
}

function convert(slot, text) {
  const saved = JSON.parse(text);
  if (saved.version !== 1) throw new TypeError("it is from another version of azul-fast");
  const [game, place] = SLOTS[slot](saved);
  if (faultOf(game)) throw new TypeError(faultOf(game));
  return [game, { ...place, touched: saved.touched }];
}

/** Returns the slots that could not be read, as pairs of a name and the cause. */
export function migrate() {
  const unreadable = [];
  for (const key of local.keys("azul-fast/")) {
    const [, slot, setAside] = SLOT.exec(key) ?? [];
    const text = slot && local.text(key);
    if (!text) continue;
    const id = idOf(key, text);
    let game, place;
    try {
      [game, place] = convert(slot, text);
      const view = new View(slot);
      if (!setAside && !view.latest) view.write({ ...place, id });
    } catch (error) {
      game = newGame("unreadable", { text });
      unreadable.push([slot, error.message]);
    }
    library.takeOver(key, [{ id, type: "add", at: game.changed, game: { ...game, id } }]);
  }
  const page = local.read("azul-fast/page");
  if (page) {
    new View("tab").write(page.tab);
    new View("theme").write(page.theme ?? null);
    local.remove("azul-fast/page");
  }
  return unreadable;
}
