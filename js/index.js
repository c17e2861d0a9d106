// The package's calls, as index.d.ts describes them.

import createCore from "./core.js";
import { AzulError, calling, seedOf, whole } from "./native.js";

export { AzulError };
export { background } from "./background.js";

export async function load({ readWeights = readShipped } = {}) {
  return new Azul(await createCore(), readWeights);
}

async function readShipped(name) {
  const url = new URL(`./weights/${name}.bin`, import.meta.url);
  if (url.protocol === "file:") {
    return (await import(/* webpackIgnore: true */ /* @vite-ignore */ "node:fs/promises")).readFile(url);
  }
  const response = await fetch(url);
  if (!response.ok) throw new AzulError(`cannot fetch ${url}: status ${response.status}`);
  return response.arrayBuffer();
}

async function gunzipped(data) {
  return new Response(new Blob([data]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

class Azul {
  #core;
  #readWeights;
  #shipped = new Map();

  constructor(core, readWeights) {
    this.#core = core;
    this.#readWeights = readWeights;
    this.version = core.UTF8ToString(core._azul_version());
  }

  #on(position, work) {
    return calling(this.#core, (call) => work(call, call.text("position", position)));
  }

  variants() {
    return calling(this.#core, (call) => call.json("variants"));
  }

  newGame(variant = "classic", players = 2) {
    return calling(this.#core, (call) =>
      call.answer("new", call.text("variant", variant), whole("players", players)),
    );
  }

  inspect(position) {
    return this.#on(position, (call, at) => {
      const info = call.block(72);
      call.run("inspect", at, info);
      const field = (index) => call.view(info).getInt32(32 + 4 * index, true);
      const seats = [...Array(field(0)).keys()];
      return {
        variant: call.textAt(info),
        weights: call.textAt(info + 16),
        players: field(0),
        round: field(1),
        to_move: field(2) < 0 ? null : field(2),
        needs_deal: field(3) !== 0,
        is_over: field(4) !== 0,
        winners: seats.filter((seat) => (field(5) >> seat) & 1),
        scores: seats.map((seat) => field(6 + seat)),
      };
    });
  }

  legal(position) {
    return this.#on(position, (call, at) => call.answer("legal", at).split("\n").slice(0, -1));
  }

  play(position, move) {
    return this.#on(position, (call, at) => call.answer("play", at, call.text("move", move)));
  }

  sampleDeal(position, seed) {
    return this.#on(position, (call, at) => call.answer("sample_deal", at, seedOf(seed)));
  }

  deal(position, deal) {
    return this.#on(position, (call, at) => call.answer("deal", at, call.text("deal", deal)));
  }

  seenBy(position, seat) {
    return this.#on(position, (call, at) => call.answer("seen_by", at, whole("seat", seat)));
  }

  explain(position, event) {
    return this.#on(position, (call, at) => call.json("explain", at, call.text("move or deal", event)));
  }

  toDict(position) {
    return this.#on(position, (call, at) => call.json("to_dict", at));
  }

  solve(position, request = {}) {
    return this.#on(position, (call, at) =>
      call.json("solve", at, request.outcomeOnly ? 1 : 0, call.options(request), call.limit(request)),
    );
  }

  async solveDeals(position, request = {}) {
    const weights = await this.#shippedFor(position);
    return this.#on(position, (call, at) =>
      call.json("solve_deals", at, call.options(request, weights), call.limit(request)),
    );
  }

  async engine({ variant = "classic", players = 2, weights, ...options } = {}) {
    const start = this.newGame(variant, players);
    const network = weights == null ? await this.#shippedFor(start) : this.#network(weights);
    try {
      const make = (call) =>
        call.handle("engine_new", call.text("variant", variant), players, call.options(options, network));
      return new Engine(this.#core, calling(this.#core, make));
    } finally {
      if (weights != null) this.#core._azul_weights_free(network);
    }
  }

  #network(data) {
    const bytes = data instanceof ArrayBuffer ? new Uint8Array(data) : data;
    if (!(bytes instanceof Uint8Array)) throw new AzulError("weights must be a Uint8Array or an ArrayBuffer");
    return calling(this.#core, (call) => call.handle("weights_load", call.bytes(bytes), bytes.length));
  }

  // A download that fails is tried again the next time.
  #shippedFor(position) {
    const name = this.inspect(position).weights;
    if (!this.#shipped.has(name)) {
      const loading = (async () => this.#network(await gunzipped(await this.#readWeights(name))))();
      this.#shipped.set(name, loading);
      loading.catch(() => this.#shipped.delete(name));
    }
    return this.#shipped.get(name);
  }
}

const forgotten = new FinalizationRegistry((free) => free());

class Engine {
  #core;
  #handle;
  #calls = 0;

  constructor(core, handle) {
    this.#core = core;
    this.#handle = handle;
    forgotten.register(this, core._azul_engine_free.bind(null, handle), this);
  }

  #call(work) {
    if (this.#handle === 0) throw new AzulError("this engine has been freed");
    this.#calls += 1;
    try {
      return calling(this.#core, work);
    } finally {
      this.#calls -= 1;
    }
  }

  reset(seed) {
    this.#call((call) => call.run("engine_reset", this.#handle, seedOf(seed)));
  }

  move(position, limit = {}) {
    return this.#call((call) =>
      call.answer("move", this.#handle, call.text("position", position), call.limit(limit)),
    );
  }

  analyze(position, { top = 5, ...limit } = {}) {
    return this.#call((call) =>
      call.json("analyze", this.#handle, call.text("position", position), whole("top", top), call.limit(limit)),
    );
  }

  free() {
    if (this.#calls > 0) throw new AzulError("an engine cannot be freed during its own search");
    forgotten.unregister(this);
    this.#core._azul_engine_free(this.#handle);
    this.#handle = 0;
  }
}
