// An engine on a Web Worker, so that a page stays lively while it thinks.

import { AzulError } from "./native.js";

export function background(options = {}) {
  return new BackgroundEngine(options);
}

class BackgroundEngine {
  #options;
  #worker = null;
  #last = Promise.resolve(); // Calls take turns.
  #life = new AbortController();

  constructor(options) {
    this.#options = options;
  }

  move(position, limit) {
    return this.#ask("move", position, limit);
  }

  analyze(position, limit) {
    return this.#ask("analyze", position, limit);
  }

  solve(position, limit) {
    return this.#ask("solve", position, limit);
  }

  solveDeals(position, limit) {
    return this.#ask("solveDeals", position, limit);
  }

  reset(seed) {
    return this.#ask("reset", seed);
  }

  free() {
    this.#life.abort(new AzulError("this engine has been freed"));
    this.#end();
  }

  #end() {
    this.#worker?.terminate();
    this.#worker = null;
  }

  #ask(call, subject, { signal, onProgress, ...limit } = {}) {
    const message = { call, subject, limit, options: this.#options, reports: Boolean(onProgress) };
    const ended = AbortSignal.any([this.#life.signal, signal].filter(Boolean));
    const answer = this.#last.then(() => this.#send(message, ended, onProgress));
    this.#last = answer.catch(() => {});
    return answer;
  }

  // A worker hears no message while it searches, so the only way to stop it is to end it.
  #send(message, ended, onProgress) {
    ended.throwIfAborted();
    const worker = (this.#worker ??= new Worker(new URL("./worker.js", import.meta.url), { type: "module" }));
    const settled = new AbortController();
    const whileOpen = { signal: settled.signal };
    return new Promise((resolve, reject) => {
      const fail = (reason) => {
        this.#end();
        reject(reason);
      };
      const hear = ({ data }) => {
        if ("progress" in data) onProgress(data.progress);
        else if ("error" in data) reject(new AzulError(data.error, data.code));
        else resolve(data.answer);
      };
      ended.addEventListener("abort", () => fail(ended.reason), whileOpen);
      worker.addEventListener("error", () => fail(new AzulError("the worker failed", "internal")), whileOpen);
      worker.addEventListener("message", hear, whileOpen);
      worker.postMessage(message);
    }).finally(() => settled.abort());
  }
}
