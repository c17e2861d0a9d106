// The table as the editor draws it, where every space is a button.
// In `editor`, `brush` is a color or "" for the eraser, `change` edits the draft, and
// `fault` is the engine's message, which starts with a field such as "board 2 wall".
// A pasted position may overfill a factory or a line, and every tile is then shown.

import { boardParts, wallFace, wallWords } from "./board.js";
import { h, range } from "../../dom.js";
import { giveMarker, splice } from "./draft.js";
import { center, factory } from "../../supply.js";
import { floorCost } from "../../lines.js";
import { seatFrame } from "../../seat.js";
import { COLORS, COLOR_NAMES, letterTile, printedOn } from "./pieces.js";

const sorted = (tiles) =>
  COLORS.map((color) => color.repeat(tiles.split(color).length - 1)).join("");

/** Only a group's first space is a tab stop. The arrow keys reach the others. */
function space({ change }, first, label, face, edit, is = {}) {
  return h(
    "button.space",
    { is, "aria-label": label, tabindex: first ? null : -1, onclick: () => change(edit) },
    face,
  );
}

export function editableSupply(editor) {
  const { draft, brush, fault } = editor;
  const named = Number(/^factories: factory (\d+)/.exec(fault)?.[1]);
  const factories = draft.factories.map((tiles, index) => {
    const spaces = range(Math.max(tiles.length, 4)).map((slot) =>
      space(
        editor,
        !slot && !index,
        `Space ${slot + 1}: ${COLOR_NAMES[tiles[slot]] ?? "empty"}`,
        tiles[slot] && letterTile(tiles[slot]),
        (next) => {
          next.factories[index] = splice(tiles, slot, tiles[slot] === brush ? "" : brush);
        },
        { hollow: !tiles[slot] },
      ),
    );
    return factory(index + 1, "", spaces, { faulty: named === index + 1 });
  });
  // What comes before the tiles stays in place as they are added.
  const heap = [
    space(
      editor,
      true,
      `First-player marker: ${draft.marker ? "here" : "taken"}`,
      letterTile("*", { trace: !draft.marker }),
      (next) => giveMarker(next, !draft.marker, draft.starter),
    ),
    space(
      editor,
      false,
      "Add a tile to the center",
      brush && "+",
      (next) => (next.center = sorted(draft.center + brush)),
      { hollow: true },
    ),
    [...draft.center].map((color, index) =>
      space(
        editor,
        false,
        `Remove ${COLOR_NAMES[color]}`,
        letterTile(color),
        (next) => (next.center = splice(draft.center, index, "")),
      ),
    ),
  ];
  return [
    h(
      "div.factories",
      {
        style: `--count: ${factories.length}`,
        is: { faulty: !named && /^(factories|tiles)/.test(fault) },
      },
      factories,
    ),
    h("div.middle", { is: { faulty: /^(factories and )?center:/.test(fault) } }, center("", heap)),
  ];
}

export function editableBoard(editor, seat) {
  const { draft, brush, change, fault } = editor;
  const empty = printedOn(draft.variant);
  const board = draft.boards[seat];
  const own = (edit) => (next) => edit(next.boards[seat]);

  // A click fills a line or the floor up to that space, or empties the space if it was the last filled.
  const line = (row) => {
    const tiles = board.lines[row];
    const spaces = range(Math.max(tiles.length, row + 1))
      .reverse()
      .map((index) => {
        const shortens = !brush || tiles === brush.repeat(index + 1);
        const label = `Line ${row + 1}, space ${index + 1}: ${COLOR_NAMES[tiles[index]] ?? "empty"}`;
        return space(
          editor,
          row === 0,
          label,
          tiles[index] && letterTile(tiles[index]),
          own((next) => {
            next.lines[row] = shortens ? tiles.slice(0, index) : brush.repeat(index + 1);
          }),
        );
      });
    return h("div.line", spaces);
  };
  const floor = empty.floor.map(({ value }, index) => {
    const filled = index < board.floor;
    const marker = index === 0 && !draft.marker && !draft.markerAside && draft.starter === seat;
    return space(
      editor,
      false,
      `Floor space ${index + 1}: ${filled ? "filled" : "empty"}`,
      [floorCost(value), filled && letterTile(marker ? "*" : "?")],
      own((next) => {
        next.floor = !brush || board.floor === index + 1 ? Math.min(index, board.floor) : index + 1;
      }),
    );
  });
  const wall = range(25).map((index) => {
    const [row, column] = [Math.floor(index / 5), index % 5];
    const color = board.wall[row][column];
    const shown = { ...empty.wall[row][column], piece: color === "." ? null : color };
    const paint = brush && (shown.printed ?? brush);
    return space(
      editor,
      false,
      wallWords(shown, row, column),
      wallFace(shown),
      own((next) => {
        next.wall[row] = splice(board.wall[row], column, paint && paint !== color ? paint : ".");
      }),
    );
  });
  const head = {
    seat,
    name: `Player ${seat + 1}`,
    is: { moving: draft.turn === seat, faulty: fault.startsWith(`board ${seat + 1} `) },
    note: draft.turn === seat && "To move",
    score: h(
      "label.score-field",
      "Score",
      numberInput(
        board.score,
        0,
        999,
        (score) => change(own((next) => (next.score = score))),
        `Score of Player ${seat + 1}`,
      ),
    ),
  };
  const parts = boardParts(draft.variant, range(5).map(line), wall, h("div.floor", floor));
  return seatFrame(head, parts);
}

export function numberInput(value, min, max, set, label) {
  const read = (input) => Math.min(Math.max(Math.trunc(Number(input.value)) || 0, min), max);
  return h("input", {
    type: "number",
    min,
    max,
    value,
    "aria-label": label,
    oninput: ({ target }) => set(read(target)),
    onblur: ({ target }) => (target.value = value),
  });
}

/** Move the focus to the nearest space in an arrow key's direction. */
export function moveFocus(root, key) {
  const [dx, dy] =
    { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[key] ?? [];
  if (dx === undefined || !document.activeElement.matches("button.space")) return false;
  const from = document.activeElement.getBoundingClientRect();
  const distance = (element) => {
    const to = element.getBoundingClientRect();
    const [x, y] = [to.x - from.x, to.y - from.y];
    const along = x * dx + y * dy;
    return along > from.width / 2 ? along + 3 * Math.abs(x * dy + y * dx) : Infinity;
  };
  const [nearest] = [...root.querySelectorAll("button.space")]
    .filter((each) => distance(each) < Infinity)
    .sort((a, b) => distance(a) - distance(b));
  nearest?.focus();
  return true;
}
