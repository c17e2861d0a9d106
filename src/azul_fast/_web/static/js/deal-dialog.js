// The dialog for copying a deal from a real table.

import { ask } from "./api.js";
import { button, h, openDialog, patch, primary, range } from "./dom.js";
import { explain } from "./notices.js";
import { factory } from "./supply.js";
import { tile } from "./tiles.js";
import { COLORS, COLOR_NAMES, plural } from "./words.js";

const sum = (counts) => counts.reduce((total, count) => total + count, 0);

/** `frame` awaits a deal. Resolves to a deal that the server accepts, or to null. */
export function enterDeal(frame) {
  const { dialog, body } = openDialog(`The deal of round ${frame.round}`);
  const spaces = frame.factories.flatMap(() => ["", "", "", ""]);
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
  let verdict = {};
  let result = null;

  async function put(index, color) {
    if (index < 0) return;
    spaces[index] = color;
    const own = (verdict = {});
    const short = COLORS.find((each) => left(each) < 0);
    if (short)
      own.problem = `That is ${-left(short)} more ${COLOR_NAMES[short]} than can be drawn.`;
    draw();
    if (short || spaces.filter(Boolean).length < due) return;
    await ask("frames", { position: frame.position, events: [text()] }).then(
      () => (own.accepted = true),
      (error) => (own.problem = explain(error)),
    );
    draw();
    if (verdict.accepted) body.querySelector(".primary").focus();
  }

  const add = (color) => put(spaces.indexOf(""), color);

  function space(index) {
    const color = spaces[index];
    if (!color) return h("span.space.hollow", { is: { next: index === spaces.indexOf("") } });
    return button(tile(color), () => put(index, ""), {
      is: { space: true },
      "aria-label": `Remove ${COLOR_NAMES[color]}`,
    });
  }

  function draw() {
    const missing = due - spaces.filter(Boolean).length;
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
        "Click the colors in the order they lie on the factories. Click a tile to take it back.",
      ),
      h("div.factories", { style: "--count: 5" }, factories),
      h("div.palette", colors),
      h(
        "p",
        { role: "status", is: { problem: verdict.problem } },
        verdict.problem ??
          (missing > 0 ? `${plural(missing, "tile")} to go.` : "The deal is complete."),
      ),
      h(
        "div.buttons.end",
        button("Cancel", () => dialog.close()),
        primary("Use this deal", () => ((result = text()), dialog.close()), {
          disabled: !verdict.accepted,
        }),
      ),
    );
    // A tile that is taken back takes the focus with it.
    if (!dialog.contains(document.activeElement)) body.querySelector(".palette button").focus();
  }

  dialog.onkeydown = ({ key, ctrlKey, metaKey }) => {
    if (key === "Backspace") put(spaces.findLastIndex(Boolean), "");
    else if (!ctrlKey && !metaKey && COLORS.includes(key.toUpperCase())) add(key.toUpperCase());
  };
  draw();
  dialog.showModal();
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(result)));
}
