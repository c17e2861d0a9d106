// Requests to the server, which knows the rules and keeps no game.

/** The server understood the request and refused it. The message names the cause. */
export class Refusal extends Error {}

/** The server did not answer, which says nothing about the request. */
export class Outage extends Error {}

/** Each variant's player board, the levels and the size limit. `loadSetup` fills it. */
export const setup = {};

const UNREACHABLE = "The engine does not answer. Start “azul-fast serve” again; your game is kept.";

async function request(route, body, signal) {
  const raw = body instanceof Blob;
  const options = body && {
    method: "POST",
    body: raw ? body : JSON.stringify(body),
    headers: { "content-type": raw ? "application/octet-stream" : "application/json" },
  };
  const response = await reaching(fetch(`api/${route}`, { ...options, signal }));
  if (response.status >= 500) throw new Outage("The engine failed. Its terminal says why.");
  return response;
}

async function reaching(promise) {
  try {
    return await promise;
  } catch (error) {
    throw error.name === "AbortError" ? error : new Outage(UNREACHABLE);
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
  if (!last?.done) throw new Outage(UNREACHABLE);
  return last;
}

export async function loadSetup() {
  Object.assign(setup, await ask("setup"));
}

export const randomSeed = () => crypto.getRandomValues(new Uint32Array(1))[0];
