// What a tab keeps across reloads: one JSON object in localStorage, with a version.

import { Outage } from "./api.js";
import { button } from "./dom.js";
import { download, notify } from "./notices.js";

const VERSION = 1;

export class Store {
  #seen = null;

  constructor(name) {
    this.name = name;
    this.key = `azul-fast/${name}`;
  }

  #read() {
    try {
      return localStorage.getItem(this.key);
    } catch {
      return null; // storage is switched off, which `save` reports
    }
  }

  /** Whether another window has saved since this one last read or wrote. */
  get stale() {
    return ![null, this.#seen].includes(this.#read());
  }

  /** Pass the saved object to `restore`, and return whether that worked. Unreadable data is set aside. */
  async load(restore) {
    const text = (this.#seen = this.#read());
    if (text === null) return false;
    try {
      const saved = JSON.parse(text);
      if (saved.version !== VERSION) throw new TypeError("it is from another version of azul-fast");
      await restore(saved);
      return true;
    } catch (error) {
      if (error instanceof Outage) throw error;
      this.#setAside(text, error.message);
      return false;
    }
  }

  save(fields) {
    if (this.frozen) return;
    try {
      const text = JSON.stringify({ version: VERSION, ...fields });
      localStorage.setItem(this.key, text);
      this.#seen = text;
    } catch {
      notify(
        "This browser’s storage is full or switched off, so a reload will lose the game. Download it to keep it.",
      );
    }
  }

  #setAside(text, cause) {
    let key = `${this.key}/unreadable/${Date.now()}`;
    try {
      localStorage.setItem(key, text);
      localStorage.removeItem(this.key);
      this.#seen = null;
    } catch {
      [key, this.frozen] = [this.key, true]; // with no room for a copy, the original must stay
    }
    notify(
      `What was saved for “${this.name}” could not be read (${cause}). It is kept in this browser as ${key}.`,
      button("Download it", () => download(`azul-fast-${this.name}-unreadable.json`, text)),
    );
  }
}
