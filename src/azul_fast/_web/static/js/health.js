// The signs that the engine or the browser's storage is failing. Each goes when its cause does.

import { OUTAGE_ADVICE, connection } from "./api.js";
import { button } from "./dom.js";
import { downloadBackup } from "./games.js";
import { notify } from "./notices.js";
import { library } from "./store/library.js";

export function watchHealth() {
  const sign = document.getElementById("connection");
  connection.addEventListener("change", () => {
    sign.classList.toggle("down", connection.down);
    sign.textContent = connection.down
      ? `The engine does not answer. ${OUTAGE_ADVICE}`
      : connection.slow
        ? "Waiting for the engine…"
        : "";
  });

  let notice = null;
  library.addEventListener("status", () => {
    notice?.remove();
    if (!library.failing) return;
    notice = notify(
      "This browser’s storage is full or switched off, so your latest work is not saved. " +
        "Download it, or delete some of My games to make room.",
      button("Download all games", downloadBackup),
      button("Try again", () => library.save()),
    );
  });
}
