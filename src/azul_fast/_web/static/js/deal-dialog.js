// The dialog for copying a deal from a real table, or correcting one.

import { ask } from "./api.js";
import { button, h, openDialog, patch, primary, range } from "./dom.js";
import { Problem } from "./notices.js";
import { inputs } from "./store/web-storage.js";
import { factory } from "./supply.js";
import { tile } from "./tiles.js";
import { COLORS, COLOR_NAMES, moveWords, plural, seatWords } from "./words.js";

const sum = (counts) => counts.reduce((total, count) => total + count, 0);

/** `frame` awaits a deal. `accept` gets it as a list of one event, and the dialog stays if that fails. */
export function enterDeal(frame, accept) {
  dealDialog(frame, { accept, dealt: frame.factories, later: [] });
}

/** Edit the deal that is event `index` of a line. `accept` gets the line with what stays legal. */
export function correctDeal(line, index, accept) {
  const [frame, dealt, ...later] = line.frames.slice(index);
  dealDialog(frame, {
    accept: async (events) => accept(await line.cut(index).extended(events)),
    dealt: dealt.factories,
    later,
    names: line.names,
  });
}

/** What a corrected deal does to the frames after it. */
function consequence({ events, cause }, later, names) {
  const kept = events.length - 1;
  const moves = (frames) => frames.filter((frame) => frame.move).length;
  if (!moves(later)) return "The deal is complete.";
  if (!cause) return `Every later move stays legal.`;
  const { move, round } = later[kept];
  const first = move ? `${moveWords(move)}, by ${names[move.seat]}` : `the deal of round ${round}`;
  return (
    `This keeps ${moves(later.slice(0, kept))} of ${plural(moves(later), "later move")}. ` +
    `Next came ${first}, but now ${seatWords(cause, names)}. The old moves stay as a side line.`
  );
}

function dealDialog(frame, { accept, dealt, later, names }) {
  const { dialog, body } = openDialog(`The deal of round ${frame.round}`);
  const name = `deal/${frame.position}/${dealt.join("/")}`;
  const original = dealt.flatMap((tiles) => range(4).map((slot) => tiles[slot] ?? ""));
  let spaces = inputs.get(name) ?? original;
  const due = Math.min(spaces.length, sum(frame.bag) + sum(frame.lid));
  const pours = sum(frame.bag) < spaces.length;
  const left = (color) => {
    const index = COLORS.indexOf(color);
    return (
      frame.bag[index] +
      (pours ? frame.lid[index] : 0) -
      spaces.filter((held) => held === color).length
    );
  };
  const text = () =>
    `deal ${frame.factories.map((_, index) => spaces.slice(4 * index, 4 * index + 4).join("") || "-").join("/")}`;
  const problem = new Problem(() => dialog.open && judge());
  let legal = null; // the server's answer, once it accepts these spaces
  let busy = false;

  async function judge() {
    const judged = spaces;
    const short = COLORS.find((each) => left(each) < 0);
    legal = null;
    problem.clear();
    if (short)
      problem.set(
        new Error(`that is ${-left(short)} more ${COLOR_NAMES[short]} than can be drawn`),
      );
    draw();
    if (short || spaces.filter(Boolean).length < due) return;
    const events = [text(), ...later.map(({ event }) => event)];
    const answer = await ask("legal", { position: frame.position, events }).catch((error) => error);
    if (judged !== spaces) return;
    if (answer instanceof Error) problem.set(answer);
    else if (answer.events.length) legal = answer;
    else problem.set(new Error(answer.cause));
    draw();
    if (legal) body.querySelector(".primary").focus();
  }

  function fill(next) {
    inputs.set(name, (spaces = next));
    judge();
  }

  const put = (index, color) => index >= 0 && fill(spaces.with(index, color));
  const add = (color) => put(spaces.indexOf(""), color);

  async function use() {
    if (busy) return;
    busy = true;
    try {
      await accept(legal.events);
      inputs.set(name, null);
      dialog.close();
    } catch (error) {
      problem.set(error);
      draw();
    }
    busy = false;
  }

  function space(index) {
    const color = spaces[index];
    if (!color) return h("span.space.hollow", { is: { next: index === spaces.indexOf("") } });
    return button(tile(color), () => put(index, ""), {
      is: { space: true },
      "aria-label": `Remove ${COLOR_NAMES[color]}`,
    });
  }

  function progress() {
    const missing = due - spaces.filter(Boolean).length;
    if (missing > 0) return `${plural(missing, "tile")} to go.`;
    return legal ? consequence(legal, later, names) : "Checking the deal…";
  }

  function draw() {
    const factories = frame.factories.map((_, index) =>
      factory(
        index + 1,
        "",
        range(4).map((offset) => space(4 * index + offset)),
      ),
    );
    const colors = COLORS.map((color, index) =>
      button([tile(color), h("small", `${Math.max(left(color), 0)} left`)], () => add(color), {
        "aria-label": `Add ${COLOR_NAMES[color]}`,
        title: `Add ${COLOR_NAMES[color]} (${color})`,
        autofocus: index === 0,
      }),
    );
    patch(
      body,
      h(
        "p.muted",
        original.some(Boolean)
          ? "Click a wrong tile to take it back, and then the color that belongs there."
          : "Click the colors in the order they lie on the factories. Click a tile to take it back.",
      ),
      h("div.factories", { style: "--count: 5" }, factories),
      h("div.palette", colors),
      h("p", { role: "status", is: { problem: problem.text } }, problem.text ?? progress()),
      h(
        "div.buttons.end",
        button("Start over", () => fill(original), {
          disabled: spaces.every((color, index) => color === original[index]),
        }),
        button("Cancel", () => dialog.close()),
        primary("Use this deal", use, { disabled: !legal }),
      ),
    );
    // A button that goes or is disabled takes the focus, and so the keys, with it.
    if (!body.querySelector(":focus:enabled")) body.querySelector(".palette button").focus();
  }

  dialog.onkeydown = ({ key, ctrlKey, metaKey }) => {
    if (key === "Backspace") put(spaces.findLastIndex(Boolean), "");
    else if (!ctrlKey && !metaKey && COLORS.includes(key.toUpperCase())) add(key.toUpperCase());
  };
  judge();
  dialog.showModal();
}
