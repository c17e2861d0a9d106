// What the four tabs share. Each has a stage for the table and a panel beside it.

import { h } from "./dom.js";
import { Store } from "./store.js";

export class Tab {
  active = false;
  /** When the user last changed what this tab shows. The newer board follows them to Analyse and Edit. */
  touched = 0;
  line = null;

  constructor(app, name, title) {
    Object.assign(this, { app, name, title, store: new Store(name) });
    this.root = h("div.tab", {
      id: name,
      role: "tabpanel",
      "aria-labelledby": `tab-${name}`,
      hidden: true,
    });
  }

  layOut(stage, panel) {
    this.root.append(h("div.stage", stage), h("aside.panel", panel));
  }

  /** Take up what was saved, or else `begin`. */
  async load() {
    const restored = await this.store.load(async (saved) => {
      await this.restore(saved);
      this.touched = Number(saved.touched) || 0;
    });
    if (!restored) await this.begin();
  }

  /** Save and redraw, after a change. */
  changed(touched = Date.now()) {
    this.touched = touched;
    this.store.save({ touched, ...this.saved() });
    if (this.active) this.refresh();
  }

  /** Stop any search. */
  rest() {}

  key() {
    return false;
  }
}
