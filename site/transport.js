// The static site's way to the engine: WebAssembly in workers. It replaces the page's transport.js.
// One worker answers at once, and each search has another, so a move shows while the engine thinks.

import { readOwnRecords } from "./own-records.js";

export const OUTAGE_ADVICE = "Its files could not be loaded. This page carries on once they can.";
export const READS = "this board’s downloads, and the other records that azul-fast writes";

/** Takes requests in turn. Once it has failed, it throws. */
class Engine {
  #worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  #inbox = [];
  #wake = () => {};
  #failure = null;

  constructor() {
    this.#worker.onmessage = ({ data }) => (this.#inbox.push(data), this.#wake());
    this.#worker.onerror = (event) => (event.preventDefault(), this.end(new Error("it failed")));
  }

  /** A worker hears no message while it searches, so the only way to stop it is to end it. */
  end(reason) {
    this.#worker.terminate();
    this.#failure = reason;
    this.#wake();
  }

  post(request) {
    this.#worker.postMessage(request);
  }

  async next() {
    while (!this.#failure && !this.#inbox.length)
      await new Promise((resolve) => (this.#wake = resolve));
    if (this.#failure) throw this.#failure;
    const message = JSON.parse(this.#inbox.shift());
    if (message.crash) this.end(new Error(message.crash));
    return message.crash ? this.next() : message;
  }
}

let rules = new Engine();
let turn = Promise.resolve();
let spare = null; // for the next search, perhaps with its network loaded

export function send(route, body) {
  const answer = turn.then(() => {
    (rules ??= new Engine()).post({ route, body });
    return rules.next();
  });
  turn = answer.catch(() => (rules = null));
  return answer;
}

export async function* stream(route, body, signal) {
  signal.throwIfAborted();
  const engine = spare ?? new Engine();
  const stop = () => engine.end(signal.reason);
  let finished = false;
  spare = null;
  signal.addEventListener("abort", stop);
  engine.post({ route, body, searches: true });
  try {
    yield null;
    while (!finished) {
      const message = await engine.next();
      finished = Boolean(message.done || message.error);
      if (finished) {
        signal.removeEventListener("abort", stop);
        spare?.end();
        spare = engine;
      }
      yield message;
    }
  } finally {
    if (!finished) engine.end(signal.reason);
  }
}

export const readRecords = (blob, name) => readOwnRecords(blob, name, send);

// Only a secure address has service workers. Elsewhere the site needs its host.
navigator.serviceWorker?.register(new URL("../offline.js", import.meta.url)).then(
  async () => (await navigator.serviceWorker.ready).active.postMessage("keep the networks"),
  () => {},
);
