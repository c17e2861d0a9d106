// Messages above the board, and files handed to the user.

import { Outage } from "./api.js";
import { button, h } from "./dom.js";
import { sentence } from "./words.js";

/** Returns the notice, to remove when it no longer holds. */
export function notify(message, ...actions) {
  const area = document.getElementById("notices");
  const shown = [...area.children].find((each) => each.firstChild.textContent === message);
  if (shown) return shown;
  const notice = h(
    "div.notice",
    h("span", message),
    actions,
    button("Dismiss", () => notice.remove()),
  );
  return area.appendChild(notice);
}

/** The text of a failure for the user, or null for a search that was cancelled on purpose. */
export function explain(error) {
  return error.name === "AbortError" ? null : sentence(error.message);
}

/** Show a failure that has no field to stand beside. An outage has a sign of its own. */
export function complain(error) {
  if (explain(error) && !(error instanceof Outage)) notify(explain(error));
}

/** The latest failure of a control. An outage is forgotten when it ends, and `recover` is called. */
export class Problem {
  text = null;
  #error = null;

  constructor(recover) {
    this.recover = recover;
  }

  set(error, text = explain(error)) {
    [this.#error, this.text] = [error, text];
    error.over?.then(() => {
      if (this.#error !== error) return;
      this.clear();
      this.recover();
    });
  }

  clear() {
    this.#error = this.text = null;
  }
}

export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
