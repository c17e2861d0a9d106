// The Leaks view of My games: what a player loses across the reviewed games.

import { ask, readRecords, setup } from "./api.js";
import { button, field, filePicker, h, link, patch, primary, select } from "./dom.js";
import { variantName } from "./editions/index.js";
import { gameOf, titleOf, variantOf } from "./games.js";
import { leakReport } from "./leak-report.js";
import { Line } from "./line.js";
import { Problem, explain } from "./notices.js";
import { hasMoves, knownGame } from "./records.js";
import { makeReview, reviewOf } from "./reviews.js";
import { library } from "./store/library.js";
import { inputs } from "./store/web-storage.js";
import { plural, seatNames, sentence } from "./words.js";

const keyOf = (name) => name.toLowerCase().replace(/\s+/g, " ").normalize();
const namesOf = (game) => seatNames(game.names, (game.names ?? game.standing?.scores)?.length ?? 2);

/** Games that were played, the oldest first. An analysis is nobody's play. */
const playedGames = () =>
  library.all
    .filter(({ kind, main }) => ["play", "record"].includes(kind) && hasMoves(main))
    .sort((one, other) => one.created - other.created);

/** Pairs of a key and a name, with people before levels, and then by their number of games. */
function playersOf(games) {
  const found = new Map();
  for (const game of games) {
    namesOf(game).forEach((name, seat) => {
      const weight = game.table?.levels[seat] ? 1e-6 : 1;
      const before = found.get(keyOf(name)) ?? { name, weight: 0 };
      found.set(keyOf(name), { ...before, weight: before.weight + weight });
    });
  }
  return [...found]
    .sort(([, one], [, other]) => other.weight - one.weight)
    .map(([key, { name }]) => [key, name]);
}

/** As the engine's summary takes it. */
function gameFields(game, player) {
  const { moves, seats } = reviewOf(game, game.main).result;
  const faults = moves
    .filter(({ played, best }) => played !== best)
    .map(({ event, best, loss, verdict, decided = false, win_chance, best_win_chance }) => {
      const chance = Number((best_win_chance - win_chance).toFixed(4));
      return { event, best, loss, verdict, decided, chance };
    });
  const players = seatNames(game.names, seats.length).map((name) =>
    keyOf(name) === player ? 0 : null,
  );
  return { position: game.start, events: game.main, players, faults };
}

export class Leaks {
  root = h("div.stack.leaks");
  #summary = null; // {key, games, result, left}
  #job = null; // {stop, done, of, share}
  #faults = []; // of the last files or reviews
  #problem = new Problem(() => ((this.#summary = null), this.draw()));

  constructor(app) {
    this.app = app;
  }

  draw() {
    const all = playedGames();
    const pick = (name, options) =>
      options.find(([value]) => value === inputs.get(name))?.[0] ?? options[0]?.[0];
    const players = playersOf(all);
    const player = pick("leaks/player", players);
    const own = all.filter((game) => namesOf(game).map(keyOf).includes(player));
    const variants = [...new Set(own.map(variantOf))].map((name) => [name, variantName(name)]);
    if (variants.length !== 1) variants.unshift(["", "Every game"]);
    const variant = pick("leaks/variant", variants);
    const games = own.filter((game) => ["", variantOf(game)].includes(variant));
    const reviewed = games.filter((game) => reviewOf(game, game.main));
    const waiting = games.filter((game) => !reviewed.includes(game));
    this.#summarize(reviewed, player);
    const choice = (name, options, current) =>
      select(options, current, (value) => (inputs.set(name, value), this.draw()));
    patch(
      this.root,
      h(
        "section.card",
        all.length > 0 &&
          h(
            "div.fields",
            field("Player", choice("leaks/player", players, player)),
            field("Game", choice("leaks/variant", variants, variant)),
          ),
        this.#job ? this.#progress() : this.#actions(reviewed, waiting),
        this.#faults.map((fault) => h("p.problem", fault)),
        this.#problem.text && h("p.problem", this.#problem.text),
      ),
      this.#report(),
    );
  }

  #actions(reviewed, waiting) {
    return [
      h(
        "p.muted",
        reviewed.length + waiting.length
          ? `${reviewed.length} of ${plural(reviewed.length + waiting.length, "game")} reviewed.`
          : "Play some games or add their records, and this shows where you lose points.",
      ),
      h(
        "div.buttons",
        waiting.length > 0 &&
          primary(`Review ${plural(waiting.length, "game")}`, () => this.#reviewAll(waiting)),
        filePicker(button, "Add records…", "Record files", (files) => this.addFiles(files), true),
      ),
    ];
  }

  #progress() {
    const { done, of, share, stop } = this.#job;
    return [
      h(
        "header",
        h("h2", `Reviewing game ${done + 1} of ${of}…`),
        link("Stop", () => stop.abort()),
      ),
      h("progress", { value: (done + share) / of, "aria-label": "Progress of the reviews" }),
    ];
  }

  #report() {
    const { result, games, left } = this.#summary ?? {};
    if (!result) return null;
    const open = ({ game, event }) =>
      this.app.tabs.review.open(games[game], games[game].main, event);
    return [
      left > 0 && h("p.muted", `The oldest ${plural(left, "game")} did not fit.`),
      leakReport(result, games, open),
    ];
  }

  /** The latest games that fit in one request. */
  async #summarize(reviewed, player) {
    const key = JSON.stringify([player, reviewed.map(({ id, changed }) => [id, changed])]);
    if (key === this.#summary?.key) return;
    const own = (this.#summary = { key });
    this.#problem.clear();
    try {
      const fields = reviewed.map((game) => gameFields(game, player));
      let room = setup.max_body - 100;
      const left =
        fields.findLastIndex((game) => (room -= JSON.stringify(game).length + 1) < 0) + 1;
      const { players } = await ask("summary", { games: fields.slice(left) });
      Object.assign(own, { result: players[0], games: reviewed.slice(left), left });
    } catch (error) {
      if (own === this.#summary) this.#problem.set(error);
    }
    if (own === this.#summary) this.draw();
  }

  /** Each review is stored as it ends, so stopping loses only the one under way. */
  async #reviewAll(games) {
    const job = (this.#job = { stop: new AbortController(), done: 0, of: games.length, share: 0 });
    const progress = (share) => ((job.share = share), this.draw());
    this.#faults = [];
    for (const game of games) {
      progress(0);
      try {
        await makeReview(game, game.main, job.stop.signal, progress);
      } catch (error) {
        if (job.stop.signal.aborted || error.over) break;
        this.#faults.push(`“${titleOf(game)}” could not be reviewed. ${explain(error)}`);
      }
      job.done += 1;
    }
    this.#job = null;
    this.draw();
  }

  /** A broken file or game is named, and the rest are added. */
  async addFiles(files) {
    const faults = [];
    let created = Date.now(); // in the files' order, for the trend
    const byName = (one, other) => one.name.localeCompare(other.name, "en", { numeric: true });
    for (const file of files.toSorted(byName)) {
      try {
        const { games, note } = await readRecords(file, file.name);
        if (note) faults.push(`${file.name}: ${note}.`);
        for (const record of games) {
          if (record.problem) faults.push(`${record.problem}.`);
          else if (!knownGame(record))
            library.add(gameOf("record", await Line.open(record), { created: created++ }));
        }
      } catch (error) {
        faults.push(error.message.startsWith(file.name) ? error.message : sentence(error.message));
      }
    }
    this.#faults = faults;
    this.draw();
  }
}
