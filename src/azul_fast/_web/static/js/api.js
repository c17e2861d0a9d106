// Requests to the engine, which knows the rules and keeps no game. Only this module talks to it.

import * as transport from "./transport.js";

export { OUTAGE_ADVICE, READS } from "./transport.js";

/** The engine understood the request and refused it. The message names the cause. */
export class Refusal extends Error {}

/** The engine did not answer, which says nothing about the request. `over` resolves when it is back. */
export class Outage extends Error {
  over = recovery();

  constructor() {
    super("The engine does not answer.");
  }
}

/** The variants, the levels and the size limit. `loadSetup` fills it. */
export const setup = {};

/** `down` during an outage, and `slow` requests are overdue. It sends a "change" event. */
export const connection = Object.assign(new EventTarget(), { down: false, slow: 0 });

const PATIENCE = 1000; // milliseconds until a request is overdue
const PROBE_EVERY = 700;
let recovering = null;

function note(changes) {
  Object.assign(connection, changes).dispatchEvent(new Event("change"));
}

function recovery() {
  const answers = () =>
    transport.send("setup", {}, AbortSignal.timeout(5000)).then(
      (message) => !message.error,
      () => false,
    );
  return (recovering ??= (async () => {
    note({ down: true });
    do await new Promise((resolve) => setTimeout(resolve, PROBE_EVERY));
    while (!(await answers()));
    recovering = null;
    note({ down: false });
  })());
}

async function reaching(promise) {
  try {
    return await promise;
  } catch (error) {
    throw error.name === "AbortError" ? error : new Outage();
  }
}

/** For what should come at once. */
async function promptly(promise) {
  let overdue = false;
  const timer = setTimeout(() => ((overdue = true), note({ slow: connection.slow + 1 })), PATIENCE);
  try {
    return await reaching(promise);
  } finally {
    clearTimeout(timer);
    if (overdue) note({ slow: connection.slow - 1 });
  }
}

function checked(message) {
  if (message.error) throw new Refusal(message.error);
  return message;
}

export const ask = async (route, body) => checked(await promptly(transport.send(route, body)));

/** The `games` of a file, each a record or a `problem`, and a `note` if some were left out. */
export async function readRecords(blob, name) {
  if (blob.size > setup.max_body)
    throw new Refusal(`${name} is too large: the limit is ${setup.max_body >> 20} MB`);
  return checked(await promptly(transport.readRecords(blob, name)));
}

/** Run a search, pass each of its messages to `report`, and return the last. `signal` cancels it. */
export async function search(route, body, signal, report = () => {}) {
  const messages = transport.stream(route, body, signal);
  let last;
  let next = await promptly(messages.next());
  for (; !next.done; next = await reaching(messages.next())) {
    signal.throwIfAborted();
    if (next.value) report((last = checked(next.value)));
  }
  signal.throwIfAborted();
  if (!last?.done) throw new Outage();
  return last;
}

/** Do `work` again after each outage that stops it. */
export async function patiently(work) {
  for (;;) {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof Outage)) throw error;
      await error.over;
    }
  }
}

export async function loadSetup() {
  Object.assign(setup, await ask("setup", {}));
}

export const randomSeed = () => crypto.getRandomValues(new Uint32Array(1))[0];
