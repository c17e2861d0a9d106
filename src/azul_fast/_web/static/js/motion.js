// Tiles glide from where they were taken to where they land.

import { calm } from "./dom.js";

/** Call this before a move is drawn, and the function that it returns afterwards. */
export function prepareGlide(root, move) {
  const source = !calm() && root.querySelector(`[data-source="${move?.source}"]`);
  if (!source) return () => {};
  const from = source.getBoundingClientRect();
  return () => {
    root.querySelectorAll(":is(.line, .floor, .strip) .fresh").forEach((tile, index) => {
      const to = tile.getBoundingClientRect();
      const x = from.x + from.width / 2 - to.x - to.width / 2;
      const y = from.y + from.height / 2 - to.y - to.height / 2;
      tile.animate(
        { translate: [`${x}px ${y}px`, "0 0"], zIndex: [5, 5] },
        { duration: 280 + 30 * index, easing: "cubic-bezier(.2, .7, .2, 1)" },
      );
    });
  };
}
