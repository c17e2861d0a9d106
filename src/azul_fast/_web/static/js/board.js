// One player's board: pattern lines, wall and floor.

import { setup } from "./api.js";
import { h, range } from "./dom.js";
import { moveLabel, seatDot, tile } from "./tiles.js";
import { COLOR_NAMES, plural, signed, tileWords } from "./words.js";

const MARK_NAMES = { best: "Best", played: "Played", hint: "Hint", other: "This move" };

/** The parts that playing and editing share. `lines` and `wall` go by row. */
export function boardFrame({ seat, name, variant, is, note, score, lines, wall, floor }) {
  const { row_bonus, column_bonus, color_bonus } = setup.variants[variant];
  return h(
    "section.seat",
    { is, "aria-label": `Board of ${name}`, "data-seat": seat },
    h(
      "div.board",
      h("header", h("div.who", h("h3", seatDot(seat), h("bdi", name)), h("div.note", note)), score),
      h("div.lines", lines),
      h(
        "div.numbers",
        { "aria-hidden": true },
        range(5).map((row) => h("span", row + 1)),
      ),
      h("div.wall", { role: "group", "aria-label": "Wall" }, wall),
      floor,
      h("div.bonuses", { title: "Bonuses at the end of the game" }, [
        h("span", "row ", h("b", `+${row_bonus}`)),
        h("span", "column ", h("b", `+${column_bonus}`)),
        h("span", "color ", h("b", `+${color_bonus}`)),
      ]),
    ),
  );
}

/** A wall space's tile or, without one, whatever is printed there. */
export function wallFace(variant, row, column, color, is) {
  if (color !== ".") return tile(color, is);
  const { printed, printed_spaces_double } = setup.variants[variant];
  if (printed[row][column] === ".") return null;
  return [
    tile(printed[row][column], { printed: true }),
    printed_spaces_double && h("span.double", "×2"),
  ];
}

export function wallWords(variant, row, column, color) {
  const printed = COLOR_NAMES[setup.variants[variant].printed[row][column]];
  return `Row ${row + 1}, column ${column + 1}: ${COLOR_NAMES[color] ?? (printed ? `empty, printed ${printed}` : "empty")}`;
}

export const floorCost = (cost) => h("span.cost", { "aria-hidden": true }, signed(-cost));

/** `view` is as in `Table`. */
export function boardView(view, seat) {
  const { frame, names, round } = view;
  const board = frame.boards[seat];
  const moving = frame.to_move === seat;
  const own = {
    ...view,
    board,
    ...round[seat],
    chosen: moving ? view.chosen : null,
    canMove: moving && view.canMove,
    marks: moving ? view.marks : [],
    latest: frame.move?.seat === seat ? frame.move : null,
    pickRow: moving ? view.pickRow : null,
  };
  const starts =
    !frame.ending && (!frame.marker || frame.needs_deal) && frame.next_starter === seat;
  return boardFrame({
    seat,
    name: names[seat],
    variant: frame.variant,
    is: { moving, winner: frame.winners.includes(seat), near: view.nearSeat === seat },
    note: frame.winners.includes(seat)
      ? "Winner"
      : frame.needs_deal
        ? starts && `Starts round ${frame.round}`
        : !frame.ending && own.lastMove && ["Last: ", moveLabel(own.lastMove)],
    score: h("div.score", { role: "img", "aria-label": plural(board.score, "point") }, board.score),
    lines: range(5).map((row) => patternLine(own, row)),
    wall: range(25).map((index) => wallSpace(own, Math.floor(index / 5), index % 5)),
    floor: floorLine(own),
  });
}

function marked(marks, here) {
  const found = marks.filter(({ move }) => here(move));
  const kinds = found.map(({ kind }) => kind);
  const differ = found.some(({ move }) => move.text !== found[0].move.text);
  return {
    is: Object.fromEntries(kinds.map((kind) => [kind, true])),
    tag: kinds.length > 0 && h("span.tag", differ ? "Both go here" : MARK_NAMES[kinds.at(-1)]),
  };
}

/** A pattern line, or with `line` null the floor. It is a button once tiles are chosen. */
function target({ frame, chosen, marks, play }, line, label, draw) {
  const text = chosen && `${chosen.source || "C"}${chosen.color}${line === null ? "F" : line + 1}`;
  const dropped = frame.legal[text];
  const open = dropped !== undefined;
  const { is, tag } = marked(
    marks,
    (move) => move.line === line && (!chosen || move.text === text),
  );
  const kind = line === null ? "floor" : "line";
  if (!chosen) return h(`div.${kind}`, { is, role: "img", "aria-label": label }, draw(0), tag);
  const falls = open && line !== null && dropped > 0;
  return h(
    `button.${kind}`,
    {
      is: { ...is, open },
      tabindex: open ? null : -1,
      "aria-label": `${label}. ${open ? "Put the tiles here" : "Closed to these tiles"}${falls ? `; ${dropped} would fall to the floor` : ""}`,
      "data-move": text,
      onclick: () => play(text), // for a closed line, the server says why
    },
    draw(open && line !== null ? chosen.count - dropped : 0),
    falls && h("span.falls", { title: `${dropped} would fall to the floor` }, `↓${dropped}`),
    tag,
  );
}

function patternLine(own, row) {
  const tiles = own.board.lines[row];
  const fresh = own.latest?.line === row ? own.latest.count - own.latest.dropped : 0;
  const draw = (coming) =>
    range(row + 1)
      .reverse()
      .map((index) => {
        const is = {
          fresh: index >= tiles.length - fresh,
          due: own.pickRow === row && index === 0,
        };
        if (index < tiles.length) return h("span.space", tile(tiles[0], is));
        return h(
          "span.space",
          index < tiles.length + coming && tile(own.chosen.color, { coming: true }),
        );
      });
  return target(own, row, `Line ${row + 1}: ${tileWords(tiles)}`, draw);
}

function floorLine(own) {
  const costs = setup.variants[own.frame.variant].floor_costs;
  const fresh = own.latest ? (own.latest.dropped ?? 0) + Number(own.latest.marker ?? 0) : 0;
  const before = own.previous?.boards[own.latest?.seat]?.floor;
  const total = costs.slice(0, own.floor.length).reduce((sum, cost) => sum + cost, 0);
  const draw = () => [
    costs.map((cost, index) =>
      h(
        "span.space",
        floorCost(cost),
        index < own.floor.length && tile(own.floor[index], { fresh: fresh > 0 && index >= before }),
      ),
    ),
    total > 0 && h("span.owed", signed(-total)),
  ];
  return target(
    own,
    null,
    `Floor: ${own.floor.length} of ${costs.length} spaces filled, costing ${total}`,
    draw,
  );
}

function wallSpace({ frame, board, sheet, canMove, marks, play }, row, column) {
  const color = board.wall[row][column];
  const scored = sheet.find((entry) => entry.row === row && entry.column === column);
  const { is, tag } = marked(marks, (move) => move.row === row && move.column === column);
  const label = wallWords(frame.variant, row, column, color);
  const face = wallFace(frame.variant, row, column, color, { scored: Boolean(scored) });
  const text = `T${row + 1}${column + 1}`;
  if (canMove && text in frame.legal) {
    const points = frame.legal[text];
    return h(
      "button.space.open",
      {
        is,
        "aria-label": `${label}. Place the tile here for ${plural(points, "point")}`,
        "data-move": text,
        onclick: () => play(text),
      },
      face,
      h("span.worth", `+${points}`),
      tag,
    );
  }
  return h(
    "span.space",
    { is, role: "img", "aria-label": label },
    face,
    scored && h("span.points", `+${scored.points}`),
    tag,
  );
}
