// My games: the one store that every tab of every window shares.
// A change shows in this window at once, and waits in `#unsaved` until the database has taken it.

import { applied } from "./changes.js";
import { read, readAll, update } from "./database.js";
import { faultOf, newId, readable } from "./format.js";
import { local } from "./web-storage.js";

const PARKED = "azul-fast/unsaved/";

class Library extends EventTarget {
  #games = new Map(); // what is stored, with the unsaved changes applied. A game is never mutated.
  #unsaved = [];
  #handovers = []; // {key, text, changes}: items of localStorage that go once their changes are saved
  #channel = new BroadcastChannel("azul-fast");
  #work = Promise.resolve(); // reads and writes, one at a time
  /** Whether the last attempt to save was refused. A "status" event tells when this changes. */
  failing = false;

  async open() {
    this.#channel.onmessage = ({ data: id }) =>
      this.#queue(async () => this.#settle(id, await read(id)));
    await this.#queue(async () => {
      for (const game of await readAll()) this.#games.set(game.id, readable(game));
    });
    addEventListener("pagehide", () => this.#park());
    addEventListener("beforeunload", (event) => {
      if (this.failing && this.#unsaved.length) event.preventDefault();
    });
  }

  /** Take up what closed pages could not save. It may build on games that migration adds. */
  recover() {
    for (const key of local.keys(PARKED)) {
      const changes = local.read(key);
      if (Array.isArray(changes)) this.takeOver(key, changes);
    }
  }

  get(id) {
    return this.#games.get(id);
  }

  /** The latest first. */
  get all() {
    return [...this.#games.values()].sort((one, other) => other.changed - one.changed);
  }

  /** `type` and `details` are as in changes.js. A "change" event follows, as for another window's. */
  change(id, type, details) {
    const at = Math.max(Date.now(), this.get(id)?.changed ?? 0); // a clock may be set back
    this.#record({ id, type, at, ...details });
  }

  add(game) {
    this.change(game.id, "add", { game, at: game.changed });
  }

  /** Apply changes that an item of localStorage stands for, and remove it once they are saved. */
  takeOver(key, changes) {
    this.#handovers.push({ key, text: local.text(key), changes });
    changes.forEach((change) => this.#record(change));
  }

  /** Resolves when every change so far has been saved or refused. */
  save() {
    return this.#queue(() => this.#write());
  }

  #record(change) {
    this.#set(change.id, applied(this.get(change.id), change));
    this.#unsaved.push(change);
    requestAnimationFrame(() => setTimeout(() => this.save())); // the board is painted first
    setTimeout(() => this.save(), 100); // a hidden page paints nothing
  }

  #set(id, game) {
    if (game) this.#games.set(id, game);
    else this.#games.delete(id);
    queueMicrotask(() => this.dispatchEvent(new CustomEvent("change", { detail: id })));
  }

  #queue(job) {
    return (this.#work = this.#work.then(job).catch(() => this.#report(true)));
  }

  #report(failing) {
    if (failing === this.failing) return;
    this.failing = failing;
    this.dispatchEvent(new Event("status"));
  }

  #changesOf(id) {
    return this.#unsaved.filter((change) => change.id === id);
  }

  /** A transaction for each game, and removals first, so that a full store can be given room. */
  async #write() {
    const removals = this.#unsaved.filter(({ type }) => type === "remove");
    const ids = new Set([...removals, ...this.#unsaved].map(({ id }) => id));
    let failed = false;
    for (const id of ids) await this.#writeGame(id).catch(() => (failed = true));
    this.#handovers = this.#handovers.filter(({ key, text, changes }) => {
      const waiting = changes.some((change) => this.#unsaved.includes(change));
      if (!waiting && local.text(key) === text) local.remove(key);
      return waiting;
    });
    if (ids.size) this.#report(failed);
  }

  async #writeGame(id) {
    const [changes, own] = [this.#changesOf(id), this.get(id)];
    const saved = await update(id, (stored) => {
      if (stored && faultOf(stored) && own) return stored; // perhaps a later release's
      // A game that was deleted elsewhere while it was played here comes back.
      return changes.reduce(applied, stored) ?? own;
    });
    this.#unsaved = this.#unsaved.filter((change) => !changes.includes(change));
    this.#settle(id, saved);
    this.#channel.postMessage(id);
  }

  #settle(id, stored) {
    const game = this.#changesOf(id).reduce(applied, stored && readable(stored));
    if (!game && this.#changesOf(id).length) return; // the next write decides
    if (JSON.stringify(game) !== JSON.stringify(this.get(id))) this.#set(id, game);
  }

  /** A closing page cannot wait for the database, so it leaves its changes for the next page. */
  #park() {
    const held = this.#handovers.flatMap(({ changes }) => changes);
    const changes = this.#unsaved.filter((change) => !held.includes(change));
    if (changes.length) local.write(`${PARKED}${Date.now()}-${newId()}`, changes);
  }
}

export const library = new Library();
