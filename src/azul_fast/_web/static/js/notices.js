// Messages above the board, and files handed to the user.

import { button, h } from "./dom.js";
import { sentence } from "./words.js";

export function notify(message, ...actions) {
  const area = document.getElementById("notices");
  if ([...area.children].some((shown) => shown.firstChild.textContent === message)) return;
  const notice = h(
    "div.notice",
    h("span", message),
    actions,
    button("Dismiss", () => notice.remove()),
  );
  area.append(notice);
}

/** The text of a failure for the user, or null for a search that was cancelled on purpose. */
export function explain(error) {
  return error.name === "AbortError" ? null : sentence(error.message);
}

/** Show a failure that has no field to stand beside. */
export function complain(error) {
  if (explain(error)) notify(explain(error));
}

export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
