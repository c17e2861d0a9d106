// The dialog for copying a deal from a real table, or correcting one.
//
// A deal's text is a `lead` and then groups of tokens between slashes, and the engine's example
// says how many. An edition's form adds the `token` pattern, `group(index)` as {label, size, dish},
// `palette(index)`, and each token's `face` and `words`. It may add a `hint`, a number of `groups`,
// `write(texts)` to join them, and `counted` to show how many the bag has left.

import { ask } from "./api.js";
import { button, h, openDialog, patch, primary, range } from "./dom.js";
import { editionOf } from "./editions/index.js";
import { readDeal } from "./moves.js";
import { Problem } from "./notices.js";
import { inputs } from "./store/web-storage.js";
import { discardsOf, factory } from "./supply.js";
import { counts } from "./tiles.js";
import { plural, seatWords } from "./words.js";

/** `frame` awaits a deal. `accept` gets it as a list of one event, and the dialog stays if that fails. */
export const enterDeal = (frame, accept) => dealDialog(frame, { accept, dealt: null, later: [] });

/** Edit the deal that is event `index` of a line. `accept` gets the line with what stays legal. */
export function correctDeal(line, index, accept) {
  const [frame, dealt, ...later] = line.frames.slice(index);
  return dealDialog(frame, {
    accept: async (events) => accept(await line.cut(index).extended(events)),
    dealt: dealt.event,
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
  const first = move ? `${move.words}, by ${names[move.seat]}` : `a deal of round ${round}`;
  return (
    `This keeps ${moves(later.slice(0, kept))} of ${plural(moves(later), "later move")}. ` +
    `Next came ${first}, but now ${seatWords(cause, names)}. The old moves stay as a side line.`
  );
}

/** The groups, each with the indexes of its `spaces`; how many tokens are `due`; and those dealt. */
function layOut(form, example, dealt) {
  const [shape, given] = [readDeal(form, example), dealt ? readDeal(form, dealt) : []];
  const original = [];
  const groups = range(form.groups ?? shape.length).map((index) => {
    const { size = shape[index]?.length ?? 1, ...look } = form.group(index);
    const spaces = range(size).map((slot) => original.push(given[index]?.[slot] ?? "") - 1);
    return { ...look, spaces };
  });
  return { groups, due: shape.flat().length, original };
}

/** How many of each color can be drawn, if the discards are poured in where the bag is short. */
function drawable(table, due) {
  const [bag, discards] = [counts(table.bag), counts(discardsOf(table))];
  const pours = bag.reduce((sum, count) => sum + count) < due;
  return Object.fromEntries(
    table.bag.spaces.map(({ piece }, index) => [piece, bag[index] + pours * discards[index]]),
  );
}

/** Resolves to whether a deal was accepted. */
function dealDialog(frame, { accept, dealt, later, names }) {
  const { task, round, position } = frame;
  const title = task === "a deal" ? `The deal of round ${round}` : `Round ${round}: ${task}`;
  const { dialog, body } = openDialog(title);
  dialog.dataset.edition = frame.edition;
  const form = editionOf(frame).deal(frame);
  const { groups, due, original } = layOut(form, frame.needs_deal.example, dealt);
  const stock = form.counted && drawable(frame.table, due);
  const name = `deal/${position}/${dealt}`;
  let spaces = inputs.get(name) ?? original;
  const left = (token) => stock[token] - spaces.filter((held) => held === token).length;
  const missing = () => due - spaces.filter(Boolean).length;
  const problem = new Problem(() => dialog.open && judge());
  let legal = null; // the engine's answer, once it accepts these spaces
  let [busy, accepted, typed] = [false, false, ""];

  function text() {
    const texts = groups.map((group) => group.spaces.map((index) => spaces[index]).join(""));
    return `deal ${form.lead ?? ""}${form.write?.(texts) ?? texts.map((t) => t || "-").join("/")}`;
  }

  function palette() {
    const next = groups.findIndex((group) => group.spaces.includes(spaces.indexOf("")));
    return form.palette(next < 0 ? groups.length - 1 : next);
  }

  async function judge() {
    const judged = spaces;
    const short = stock && palette().find((token) => left(token) < 0);
    legal = null;
    problem.clear();
    if (short && missing() > 0)
      problem.set(new Error(`that is ${-left(short)} more ${form.words(short)} than can be drawn`));
    draw();
    if (missing() > 0) return;
    const events = [text(), ...later.map(({ event }) => event)];
    const answer = await ask("legal", { position, events }).catch((error) => error);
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

  const put = (index, token) => index >= 0 && fill(spaces.with(index, token));
  const add = (token) => put(spaces.length === 1 ? 0 : spaces.indexOf(""), token);

  async function use() {
    if (busy) return;
    busy = true;
    try {
      await accept(legal.events);
      inputs.set(name, null);
      accepted = true;
      dialog.close();
    } catch (error) {
      problem.set(error);
      draw();
    }
    busy = false;
  }

  function space(index) {
    const token = spaces[index];
    if (!token) return h("span.space.hollow", { is: { next: index === spaces.indexOf("") } });
    return button(form.face(token), () => put(index, ""), {
      is: { token: true },
      "aria-label": `Remove ${form.words(token)}`,
    });
  }

  function groupView({ label, dish, spaces: own }) {
    if (dish) return factory(label, "", own.map(space));
    return h("div.place", h("div.items", own.map(space)), label && h("span.caption", label));
  }

  function progress() {
    if (missing() > 0) return `${form.counted ? plural(missing(), "tile") : missing()} to go.`;
    return legal ? consequence(legal, later, names) : "Checking the deal…";
  }

  function draw() {
    const choices = palette().map((token, index) =>
      button(
        [form.face(token), stock && h("small", `${Math.max(left(token), 0)} left`)],
        () => add(token),
        {
          "aria-label": `Add ${form.words(token)}`,
          title: `Add ${form.words(token)} (${token})`,
          "data-token": token,
          autofocus: index === 0,
        },
      ),
    );
    let hint = dealt
      ? "Click a wrong piece to take it back, and then the one that belongs there."
      : "Click the pieces in the order they lie on the table. Click one above to take it back.";
    if (spaces.length === 1) hint = "Click the one that is on the table.";
    patch(
      body,
      h("p.muted", form.hint ?? hint),
      h("div.factories", { style: "--count: 5" }, groups.map(groupView)),
      h("div.palette", choices),
      h("p", { role: "status", is: { problem: problem.text } }, problem.text ?? progress()),
      h(
        "div.buttons.end",
        button("Start over", () => fill(original), {
          disabled: spaces.every((token, index) => token === original[index]),
        }),
        button("Cancel", () => dialog.close()),
        primary("Use this deal", use, { disabled: !legal }),
      ),
    );
    // A button that goes or is disabled takes the focus, and so the keys, with it.
    if (!body.querySelector(":focus:enabled")) body.querySelector(".palette button").focus();
  }

  /** A token is typed by its name, unless that is also the start of another. */
  function type(key) {
    const starting = (text) => palette().filter((token) => token.toUpperCase().startsWith(text));
    typed = starting(typed + key).length ? typed + key : key;
    const found = starting(typed);
    const whole = found.find((token) => token.toUpperCase() === typed);
    if (found.length > 1 || !whole) return;
    typed = "";
    add(whole);
  }

  dialog.onkeydown = ({ key, ctrlKey, metaKey }) => {
    if (key === "Backspace") put(spaces.findLastIndex(Boolean), "");
    else if (!ctrlKey && !metaKey && key.length === 1) type(key.toUpperCase());
  };
  judge();
  dialog.showModal();
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(accepted)));
}
