// The way to the engine: HTTP to `azul-fast serve`. The static site puts site/transport.js here.
// A refusal is a message with an `error`. Only an engine that cannot be reached makes these throw.

export const OUTAGE_ADVICE = "Start “azul-fast serve” again, and this page carries on.";
export const READS = "this board’s downloads, Faïence games and typed logs";

const FAILED = { error: "The engine failed. Its terminal says why." };

function post(route, body, signal) {
  const raw = body instanceof Blob;
  const headers = { "content-type": raw ? "application/octet-stream" : "application/json" };
  return fetch(`api/${route}`, {
    method: "POST",
    body: raw ? body : JSON.stringify(body),
    headers,
    signal,
  });
}

export async function send(route, body, signal) {
  const response = await post(route, body, signal);
  return response.status >= 500 ? FAILED : response.json();
}

/** Yields a search's messages. The first has no content, and says that it has begun. */
export async function* stream(route, body, signal) {
  const response = await post(`search/${route}`, body, signal);
  yield response.status >= 500 ? FAILED : null;
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let pending = "";
  for (let done = false; !done;) {
    const chunk = await reader.read();
    done = chunk.done;
    const lines = (pending + (chunk.value ?? "\n")).split("\n");
    pending = lines.pop();
    yield* lines.filter(Boolean).map((line) => JSON.parse(line));
  }
}

export const readRecords = (blob, name) =>
  send(`read?name=${encodeURIComponent(name.toWellFormed().slice(0, 200))}`, blob);
