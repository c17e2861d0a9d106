// The palace. Each window is a column: the glazier, the strip, its reverse, and the two frames.

import { h } from "../../dom.js";
import { fallsBadge } from "../../lines.js";
import { tile, tileWords, zonesOf } from "../../tiles.js";
import { signed } from "../../words.js";

export const COLORS = { P: "pink", O: "orange", Y: "yellow", W: "white", B: "blue" };

const printedPane = (letter) =>
  letter in COLORS ? tile(COLORS[letter], { printed: true }) : h("span.joker", "★");

/** A strip's face, small. */
export const face = (letters) =>
  h(
    "span.face",
    [...letters].map((letter) => (letter in COLORS ? tile(COLORS[letter]) : printedPane(letter))),
  );

export const faceWords = (letters) => [...letters].map((one) => COLORS[one] ?? "joker").join(", ");

function strip(own, zone, atGlazier) {
  const { number, spaces } = zone;
  const move = own.picker.move(`${number}`);
  let coming = move ? move.count - move.dropped : 0;
  const pane = ({ piece, printed, color }, index) => {
    if (piece) {
      const key = atGlazier ? `keep-${piece}` : null;
      return own.picker.part(
        key,
        "span.space",
        {},
        tile(color, { fresh: own.isFresh(zone, index) }),
      );
    }
    const fills = printed === move?.color && coming-- > 0;
    return h("span.space", fills ? tile(move.hue, { coming: true }) : printedPane(printed));
  };
  const lacks = faceWords(spaces.flatMap(({ piece, printed }) => (piece ? [] : printed)));
  const label = `Strip ${number}: ${spaces.length ? `${tileWords(spaces)}; lacks ${lacks}` : "gone"}`;
  return own.picker.part(
    `${number}`,
    "div.strip",
    { label: (lacks || !spaces.length) && label, explains: true, is: { gone: !spaces.length } },
    spaces.map(pane),
    fallsBadge(move, "break"),
  );
}

function column(own, zone, index) {
  const { board, isFresh } = own;
  const atGlazier = Boolean(board.glazier.spaces[index].piece);
  const frames = board[`window ${zone.number}`];
  const { value } = frames.spaces[0];
  const label = `Window ${zone.number}, worth ${value}: ${tileWords(frames.spaces)}`;
  return h(
    "div.column",
    atGlazier
      ? h("span.glazier", { role: "img", "aria-label": "Glazier", title: "The glazier" }, index + 1)
      : h("span.column-number", { "aria-hidden": true }, index + 1),
    strip(own, zone, atGlazier),
    h(
      "span.reverse",
      zone.note && { title: `Its other side: ${faceWords(zone.note)}` },
      zone.note && face(zone.note),
    ),
    h(
      "div.arch",
      { role: "img", "aria-label": label },
      frames.spaces.map(({ piece, color }, at) =>
        h("span.space", piece && tile(color, { fresh: isFresh(frames, at) })),
      ),
      h("b", `+${value}`),
    ),
  );
}

export function boardView(own) {
  const { board, picker } = own;
  const steps = board.track.spaces;
  const label = `Broken glass, costing ${-steps.find(({ piece }) => piece).value}`;
  return [
    h(
      "div.palace",
      zonesOf(board, "strip").map((zone, index) => column(own, zone, index)),
    ),
    picker.part(
      "F",
      "div.track",
      { label, explains: true },
      h("span.caption", "Broken"),
      steps.map(({ piece, value }) => h("span.mark", { is: { here: piece } }, signed(value))),
      fallsBadge(picker.move("F"), "break"),
    ),
  ];
}
