// The table as the editor draws it, where every space is a button.
// In `editor`, `brush` is a color or "" for the eraser, `change` edits the draft, and
// `fault` is the server's message, which starts with a field such as "board 2 wall".
// A pasted position may overfill a factory or a line, and every tile is then shown.

import { setup } from "./api.js";
import { boardFrame, floorCost, wallFace, wallWords } from "./board.js";
import { h, range } from "./dom.js";
import { giveMarker, splice } from "./draft.js";
import { center, factory } from "./supply.js";
import { tile } from "./tiles.js";
import { COLORS, COLOR_NAMES } from "./words.js";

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
        tiles[slot] && tile(tiles[slot]),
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
      tile("*", { trace: !draft.marker }),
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
        tile(color),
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
  const { printed, floor_costs } = setup.variants[draft.variant];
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
          tiles[index] && tile(tiles[index]),
          own((next) => {
            next.lines[row] = shortens ? tiles.slice(0, index) : brush.repeat(index + 1);
          }),
        );
      });
    return h("div.line", spaces);
  };
  const floor = floor_costs.map((cost, index) => {
    const filled = index < board.floor;
    const marker = index === 0 && !draft.marker && !draft.markerAside && draft.starter === seat;
    return space(
      editor,
      false,
      `Floor space ${index + 1}: ${filled ? "filled" : "empty"}`,
      [floorCost(cost), filled && tile(marker ? "*" : "?")],
      own((next) => {
        next.floor = !brush || board.floor === index + 1 ? Math.min(index, board.floor) : index + 1;
      }),
    );
  });
  const wall = range(25).map((index) => {
    const [row, column] = [Math.floor(index / 5), index % 5];
    const color = board.wall[row][column];
    const paint = brush && (printed[row][column] === "." ? brush : printed[row][column]);
    return space(
      editor,
      false,
      wallWords(draft.variant, row, column, color),
      wallFace(draft.variant, row, column, color),
      own((next) => {
        next.wall[row] = splice(board.wall[row], column, paint && paint !== color ? paint : ".");
      }),
    );
  });
  return boardFrame({
    seat,
    name: `Player ${seat + 1}`,
    variant: draft.variant,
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
    lines: range(5).map(line),
    wall,
    floor: h("div.floor", floor),
  });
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
