// The My games tab: everything in the library, to open, rename, download or delete, and its leaks.

import { button, filePicker, h, patch, primary } from "./dom.js";
import { variantName } from "./editions/index.js";
import { downloadBackup, downloadGame, titleOf, variantOf } from "./games.js";
import { Leaks } from "./leaks.js";
import { explain } from "./notices.js";
import { hasTree, readBackup } from "./store/format.js";
import { library } from "./store/library.js";
import { inputs } from "./store/web-storage.js";
import { Tab } from "./tab.js";
import { plural } from "./words.js";

const PAGE = 50;
const MAX_TITLE = 80;
const KINDS = {
  play: { label: "Played", tab: "play" },
  analysis: { label: "Analysis", tab: "analyse" },
  record: { label: "Record", tab: "analyse" },
  setup: { label: "Position", tab: "edit" },
  unreadable: { label: "Unreadable" },
};
const when = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

function facts(game) {
  if (game.kind === "unreadable") return ["This version of azul-fast cannot open it"];
  const wall = variantName(variantOf(game));
  if (!hasTree(game)) return [wall, plural(game.draft.boards.length, "player")];
  const { standing, main, sides } = game;
  return [
    wall,
    plural(main.filter((event) => !event.startsWith("deal")).length, "move"),
    standing &&
      `${standing.scores.join(" : ")} ${standing.over ? "at the end" : `in round ${standing.round}`}`,
    sides.length > 0 && plural(sides.length, "side line"),
  ];
}

export class MyGamesTab extends Tab {
  #head = h("div.stack");
  #list = h("ul.games", { "aria-label": "My games" });
  #more = h("div.buttons.even");
  #leaks = new Leaks(this.app);
  #showsLeaks = Boolean(inputs.get("leaks"));
  #order = []; // of ids. Rows keep their places while the tab is open, whatever other windows play.
  #due = false;
  #shown = PAGE;
  #renaming = null;
  #deleting = null;
  #news = {}; // {text, problem}

  constructor(app) {
    super(app, "games", "My games");
    this.root.append(this.#head, this.#list, this.#more, this.#leaks.root);
    library.addEventListener("change", () => this.active && this.#refreshSoon());
  }

  /** Once for all the games of a backup. */
  #refreshSoon() {
    if (!this.#due) queueMicrotask(() => ((this.#due = false), this.refresh()));
    this.#due = true;
  }

  rest() {
    [this.#order, this.#renaming, this.#deleting, this.#news] = [[], null, null, {}];
  }

  refresh() {
    const places = new Map(this.#order.map((id, place) => [id, place]));
    const place = ({ id }) => places.get(id) ?? -1;
    const games = library.all
      .filter(({ kind }) => kind !== "puzzle")
      .sort((one, other) => place(one) - place(other));
    this.#order = games.map(({ id }) => id);
    const segment = (name, leaks) => {
      const choose = () => (inputs.set("leaks", (this.#showsLeaks = leaks > 0)), this.refresh());
      return button(name, choose, { "aria-pressed": this.#showsLeaks === leaks > 0 });
    };
    const { text, problem } = this.#news;
    patch(
      this.#head,
      h(
        "header",
        h("h2", "My games"),
        h(
          "div.buttons.quiet",
          button("Download all", downloadBackup, { disabled: !library.all.length }),
          filePicker(button, "Restore a backup…", "Backup file", ([file]) => this.#restore(file)),
        ),
      ),
      h(
        "p.muted",
        games.length
          ? `This browser keeps them for ${location.host} until you delete them or clear its site data.`
          : "Nothing yet. Whatever you play, analyse, set up or review is kept here.",
      ),
      h("p.message", { role: "status", is: { problem } }, text),
      h("div.segments", { role: "group", "aria-label": "View" }, ["Games", "Leaks"].map(segment)),
    );
    this.#list.hidden = this.#more.hidden = this.#showsLeaks;
    this.#leaks.root.hidden = !this.#showsLeaks;
    if (this.#showsLeaks) return this.#leaks.draw();
    patch(
      this.#list,
      games.slice(0, this.#shown).map((game) => this.#row(game)),
    );
    patch(
      this.#more,
      games.length > this.#shown &&
        button(`Show more of the ${games.length}`, () => ((this.#shown += PAGE), this.refresh())),
    );
  }

  openFile(file, ...others) {
    return this.#showsLeaks ? this.#leaks.addFiles([file, ...others]) : this.#restore(file);
  }

  async #restore(file) {
    try {
      const games = readBackup(await file.text());
      const added = games.filter(({ id }) => !library.get(id)).length;
      games.forEach((game) => library.add(game));
      this.#news = {
        text: `The backup has ${plural(games.length, "game")}, ${added} of them new.`,
      };
    } catch (error) {
      this.#news = { text: explain(error), problem: true };
    }
    this.refresh();
  }

  async #open(game, tab) {
    try {
      await this.app.tabs[tab].open(game);
    } catch (error) {
      if (error.over) return; // an outage has a sign of its own
      this.#news = {
        text: `“${titleOf(game)}” cannot be opened. ${explain(error)}`,
        problem: true,
      };
      this.refresh();
      scrollTo(0, 0);
    }
  }

  #ask(renaming, deleting) {
    [this.#renaming, this.#deleting] = [renaming, deleting];
    this.refresh();
    this.#list.querySelector("input, .keep")?.focus();
  }

  #row(game) {
    const { label } = KINDS[game.kind];
    const details = [...facts(game), game.changed > 0 && when.format(game.changed)];
    return h(
      "li.card",
      { "data-kind": game.kind },
      h(
        "div.about",
        h("h3", h("bdi", titleOf(game)), label !== titleOf(game) && h("span.pill", label)),
        h("p.muted", details.filter(Boolean).join(" · ")),
      ),
      h("div.buttons.quiet", this.#actions(game)),
    );
  }

  #actions(game) {
    const { id } = game;
    const close = () => this.#ask(null, null);
    if (this.#renaming === id) return this.#renameForm(game, close);
    if (this.#deleting === id) {
      return [
        h("span.problem", "Delete it for good?"),
        button("Yes, delete", () => (library.change(id, "remove"), close())),
        button("Keep it", close, { is: { keep: true } }),
      ];
    }
    const { tab } = KINDS[game.kind];
    const open = (name) => () => this.#open(game, name);
    const reviewed = game.reviews?.length > 0;
    return [
      tab && primary("Open", open(game.kind === "record" && reviewed ? "review" : tab)),
      game.kind !== "record" && reviewed && button("Its review", open("review")),
      tab && button("Rename", () => this.#ask(id, null)),
      button("Download", () => downloadGame(game)),
      button("Delete", () => this.#ask(null, id)),
    ];
  }

  #renameForm(game, close) {
    const name = `title/${game.id}`;
    const value = () => inputs.get(name) ?? titleOf(game);
    const save = () => {
      library.change(game.id, "rename", { title: value().trim() || null });
      inputs.set(name, null);
      close();
    };
    return [
      h("input", {
        "aria-label": "Title",
        maxlength: MAX_TITLE,
        value: value(),
        onfocus: ({ target }) => target.select(),
        oninput: ({ target }) => inputs.set(name, target.value),
        onkeydown: ({ key }) => ({ Enter: save, Escape: close })[key]?.(),
      }),
      primary("Save", save),
      button("Cancel", close),
    ];
  }
}
