// The dialog that asks who plays, and on which wall.

import { setup } from "./api.js";
import { button, field, h, openDialog, patch, primary, range, select } from "./dom.js";
import { seatDot } from "./tiles.js";
import { VARIANT_NAMES } from "./words.js";

const LEVEL_NOTES = { 1: "beginner", 3: "casual", 5: "strong", 8: "expert", 10: "full strength" };
const USUAL_NAME = /^(You|(Player|Level) \d+( [A-D])?)$/;

export const variantOptions = () =>
  Object.keys(setup.variants).map((name) => [name, VARIANT_NAMES[name]]);
export const PLAYER_OPTIONS = [2, 3, 4].map((count) => [count, `${count} players`]);

function usualName(levels, seat) {
  const level = levels[seat];
  const alone = levels.filter((other) => other === level).length === 1;
  if (level)
    return `Level ${level}${alone ? "" : ` ${"ABCD"[levels.slice(0, seat).filter((other) => other === level).length]}`}`;
  return alone ? "You" : `Player ${seat + 1}`;
}

/** Starts from the choices of the game in `play`. Resolves to the new ones, or to null. */
export function askNewGame(play, from) {
  const { dialog, body } = openDialog(from ? "Play on from this position" : "New game");
  const known = (from ?? play.line).names;
  const choice = {
    variant: (from ?? play.line).last.variant,
    players: known.length,
    realDeals: play.realDeals,
  };
  let levels = range(4).map((seat) => play.levels[seat] ?? play.levels.at(-1));
  if (from && from.last.to_move !== null && levels[from.last.to_move]) {
    levels = levels.map((_, seat) => (seat === from.last.to_move ? 0 : Math.max(...levels)));
  }
  const typed = range(4).map((seat) => (USUAL_NAME.test(known[seat] ?? "You") ? "" : known[seat]));
  const seated = () => levels.slice(0, choice.players);
  const change = (object, key) => (value) => ((object[key] = value), draw());
  const levelOptions = [
    [0, "A person"],
    ...setup.levels.map((level) => [
      level,
      `Level ${level}${LEVEL_NOTES[level] ? `: ${LEVEL_NOTES[level]}` : ""}`,
    ]),
  ];
  let result = null;

  function start() {
    const names = seated().map(
      (level, seat) => (!level && typed[seat].trim()) || usualName(seated(), seat),
    );
    result = { ...choice, levels: seated(), names };
    dialog.close();
  }

  const seatRow = (seat) =>
    h(
      "div.seat-row",
      h("span", seatDot(seat), `Seat ${seat + 1}`),
      select(levelOptions, levels[seat], change(levels, seat), {
        "aria-label": `Seat ${seat + 1} is played by`,
      }),
      h("input", {
        "aria-label": `Name of seat ${seat + 1}`,
        placeholder: usualName(seated(), seat),
        maxlength: 40,
        disabled: levels[seat] > 0,
        value: levels[seat] ? "" : typed[seat],
        oninput: (event) => (typed[seat] = event.target.value),
        onkeydown: (event) => event.key !== "Enter" || (start(), false),
      }),
    );

  function draw() {
    patch(
      body,
      h(
        "div.fields",
        field(
          "Wall",
          select(variantOptions(), choice.variant, change(choice, "variant"), {
            disabled: Boolean(from),
          }),
        ),
        field(
          "Players",
          select(PLAYER_OPTIONS, choice.players, change(choice, "players"), {
            disabled: Boolean(from),
          }),
        ),
      ),
      h(
        "div.seat-rows",
        range(choice.players).map(seatRow),
        !from && h("p.muted", "Seat 1 moves first."),
      ),
      field(
        "Deals",
        select(
          [
            [false, "At random"],
            [true, "I enter them, to follow a real game"],
          ],
          choice.realDeals,
          change(choice, "realDeals"),
        ),
      ),
      play.line.hasMoves &&
        h(
          "p.muted",
          "This replaces the game in Play. ",
          button("Download that first", () => play.line.download(), { is: { link: true } }),
        ),
      h(
        "div.buttons.end",
        button("Cancel", () => dialog.close()),
        primary("Start", start, { autofocus: true }),
      ),
    );
  }

  draw();
  dialog.showModal();
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(result)));
}
