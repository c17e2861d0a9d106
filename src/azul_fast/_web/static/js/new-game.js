// The dialog that asks who plays, and which game.

import { setup } from "./api.js";
import { button, field, h, openDialog, patch, primary, range, select } from "./dom.js";
import { VARIANT_OPTIONS } from "./editions/index.js";
import { Problem } from "./notices.js";
import { inputs } from "./store/web-storage.js";
import { seatDot } from "./tiles.js";

const LEVEL_NOTES = { 1: "beginner", 3: "casual", 5: "strong", 8: "expert", 10: "full strength" };
const USUAL_NAME = /^(You|(Player|Level) \d+( [A-D])?)$/;

export const playerOptions = (variant) =>
  Object.keys(setup.variants[variant].starts).map((count) => [Number(count), `${count} players`]);

function usualName(levels, seat) {
  const level = levels[seat];
  const alone = levels.filter((other) => other === level).length === 1;
  if (level)
    return `Level ${level}${alone ? "" : ` ${"ABCD"[levels.slice(0, seat).filter((other) => other === level).length]}`}`;
  return alone ? "You" : `Player ${seat + 1}`;
}

/** The choices of the game in Play, fitted to the line `from` if there is one. */
function firstChoice(play, from) {
  const { names, last } = from ?? play.line;
  const { table } = play.game;
  let levels = range(4).map((seat) => table.levels[seat] ?? table.levels.at(-1));
  if (from && last.to_move !== null && levels[last.to_move])
    levels = levels.map((_, seat) => (seat === last.to_move ? 0 : Math.max(...levels)));
  const typed = range(4).map((seat) => (USUAL_NAME.test(names[seat] ?? "You") ? "" : names[seat]));
  const { realDeals } = table;
  return { variant: last.variant, players: names.length, realDeals, levels, typed };
}

/** `accept` gets the choices, and the dialog stays if that fails. Resolves to whether a game began. */
export function askNewGame(play, from, accept) {
  const { dialog, body } = openDialog(from ? "Play on from this position" : "New game");
  const name = `new-game/${from?.last.position ?? ""}`;
  const choice = inputs.get(name) ?? firstChoice(play, from);
  const { levels, typed } = choice;
  const problem = new Problem(draw);
  const seated = () => levels.slice(0, choice.players);
  const change = (object, key) => (value) => {
    object[key] = value;
    choice.players = Math.min(choice.players, playerOptions(choice.variant).at(-1)[0]);
    inputs.set(name, choice);
    draw();
  };
  const levelOptions = [
    [0, "A person"],
    ...setup.levels.map((level) => [
      level,
      `Level ${level}${LEVEL_NOTES[level] ? `: ${LEVEL_NOTES[level]}` : ""}`,
    ]),
  ];
  let [busy, begun] = [false, false];

  async function start() {
    if (busy) return;
    const names = seated().map(
      (level, seat) => (!level && typed[seat].trim()) || usualName(seated(), seat),
    );
    busy = true;
    try {
      await accept({ ...choice, levels: seated(), names });
      inputs.set(name, null);
      begun = true;
      dialog.close();
    } catch (error) {
      problem.set(error);
      draw();
    }
    busy = false;
  }

  const seatRow = (seat) =>
    h(
      "div.seat-row",
      h("span", seatDot(seat), `Player ${seat + 1}`),
      select(levelOptions, levels[seat], change(levels, seat), {
        "aria-label": `Player ${seat + 1} is played by`,
      }),
      h("input", {
        "aria-label": `Name of Player ${seat + 1}`,
        placeholder: usualName(seated(), seat),
        maxlength: 40,
        disabled: levels[seat] > 0,
        value: levels[seat] ? "" : typed[seat],
        oninput: (event) => change(typed, seat)(event.target.value),
        onkeydown: (event) => event.key !== "Enter" || (start(), false),
      }),
    );

  function draw() {
    patch(
      body,
      h(
        "div.fields",
        field(
          "Game",
          select(VARIANT_OPTIONS, choice.variant, change(choice, "variant"), {
            disabled: Boolean(from),
          }),
        ),
        field(
          "Players",
          select(playerOptions(choice.variant), choice.players, change(choice, "players"), {
            disabled: Boolean(from),
          }),
        ),
      ),
      h(
        "div.seat-rows",
        range(choice.players).map(seatRow),
        !from && h("p.muted", "Player 1 starts."),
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
      h(
        "p",
        { role: "status", is: { problem: problem.text, muted: !problem.text } },
        problem.text ?? (play.isStored && "The game in Play stays in My games."),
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
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(begun)));
}
