// The editor's fields for what is not on the table: the wall, the players, the turn and the bag.

import { field, h, select } from "../../dom.js";
import { bagOf, giveMarker, seatPlayers } from "./draft.js";
import { numberInput } from "./edit-table.js";
import { playerOptions } from "../../new-game.js";
import { capital } from "../../words.js";
import { COLORS, COLOR_NAMES, VARIANTS, letterTile } from "./pieces.js";

/** `editor` is as in edit-table.js. */
export function settingsForm({ draft, change, fault }) {
  const faulty = (...fields) => ({ is: { faulty: fields.some((name) => fault.startsWith(name)) } });
  const set = (key) => (value) => change((next) => (next[key] = value));
  const seats = draft.boards.map((_, seat) => [seat, `Player ${seat + 1}`]);
  const bag = bagOf(draft);
  const bagField = (color, index) =>
    h(
      "label",
      letterTile(color),
      numberInput(
        bag[index],
        0,
        20,
        (count) => set("bag")(bag.with(index, count)),
        `${capital(COLOR_NAMES[color])} tiles in the bag`,
      ),
    );
  return [
    h(
      "div.card",
      faulty("turn", "round", "next starter", "boards"),
      h(
        "div.fields",
        field("Game", select(Object.entries(VARIANTS), draft.variant, set("variant"))),
        field(
          "Players",
          select(playerOptions(draft.variant), draft.boards.length, (players) =>
            change((next) => seatPlayers(next, players)),
          ),
        ),
        field(
          "To move",
          select(
            [...seats, ["deal", "Nobody: a deal is due"], ["end", "Nobody: game over"]],
            draft.turn,
            set("turn"),
          ),
        ),
        field(
          "First-player marker",
          select([[null, "In the center"], ...seats], draft.marker ? null : draft.starter, (seat) =>
            change((next) => giveMarker(next, seat === null, seat ?? draft.starter)),
          ),
        ),
        field("Round", numberInput(draft.round, 1, 50, set("round"))),
        draft.marker && field("Starts the round", select(seats, draft.starter, set("starter"))),
      ),
    ),
    h(
      "div.card",
      faulty("bag"),
      h("h2", "Bag"),
      h(
        "label.check",
        h("input", {
          type: "checkbox",
          checked: !draft.bag,
          onchange: ({ target }) => set("bag")(target.checked ? null : bag),
        }),
        "Every unseen tile is in the bag",
      ),
      h("div.bag", COLORS.map(bagField)),
      h(
        "p.muted",
        "Tiles that are not on the table, the boards or in the bag are in the lid. The bag matters only for later deals.",
      ),
    ),
  ];
}
