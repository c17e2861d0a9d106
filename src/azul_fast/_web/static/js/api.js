// Requests to the server, which knows the rules and keeps no game. No other module talks to it.

/** The server understood the request and refused it. The message names the cause. */
export class Refusal extends Error {}

/** The server did not answer, which says nothing about the request. `over` resolves when it is back. */
export class Outage extends Error {
  over = recovery();

  constructor() {
    super("The engine does not answer.");
  }
}

/** Each variant's player board, the levels and the size limit. `loadSetup` fills it. */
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
    fetch("api/setup", { signal: AbortSignal.timeout(5000) }).then(
      (response) => response.ok,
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

async function request(route, body, signal) {
  const raw = body instanceof Blob;
  const options = body && {
    method: "POST",
    body: raw ? body : JSON.stringify(body),
    headers: { "content-type": raw ? "application/octet-stream" : "application/json" },
  };
  let overdue = false;
  const timer = setTimeout(() => ((overdue = true), note({ slow: connection.slow + 1 })), PATIENCE);
  try {
    const response = await reaching(fetch(`api/${route}`, { ...options, signal }));
    if (response.status >= 500) throw new Refusal("The engine failed. Its terminal says why.");
    return response;
  } finally {
    clearTimeout(timer);
    if (overdue) note({ slow: connection.slow - 1 });
  }
}

async function reaching(promise) {
  try {
    return await promise;
  } catch (error) {
    throw error.name === "AbortError" ? error : new Outage();
  }
}

function checked(message) {
  if (message.error) throw new Refusal(message.error);
  return message;
}

export async function ask(route, body) {
  return checked(await reaching((await request(route, body)).json()));
}

/** Run a search, pass each of its messages to `report`, and return the last. `signal` cancels it. */
export async function search(route, body, signal, report = () => {}) {
  const reader = (await request(route, body, signal)).body
    .pipeThrough(new TextDecoderStream())
    .getReader();
  let pending = "";
  let last;
  for (let done = false; !done;) {
    const chunk = await reaching(reader.read());
    signal.throwIfAborted();
    done = chunk.done;
    const lines = (pending + (chunk.value ?? "\n")).split("\n");
    pending = lines.pop();
    for (const line of lines.filter(Boolean)) report((last = checked(JSON.parse(line))));
  }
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
  Object.assign(setup, await ask("setup"));
}

export const randomSeed = () => crypto.getRandomValues(new Uint32Array(1))[0];
