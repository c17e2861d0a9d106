// Runs the page's routes in WebAssembly, and posts each answer as JSON text. See csrc/site/.

import createCore from "./core.js";

const [NULL, FLAG, NUMBER, REAL, TEXT, LIST, DICT] = [0, 1, 2, 3, 4, 5, 6];

const loading = createCore({ printErr: () => {} });
const networks = new Map();
let core, report, variants;
loading.catch(() => {}); // it is reported with the first request

function withBytes(bytes, work) {
  const at = core._malloc(bytes.length + 1);
  core.HEAPU8.set(bytes, at);
  core.HEAPU8[at + bytes.length] = 0;
  try {
    return work(at);
  } finally {
    core._free(at);
  }
}

// A zero would end the text early, and is no more valid than what replaces it.
const withText = (text, work) =>
  withBytes(new TextEncoder().encode(text.replaceAll("\0", "\ufffd")), work);

function push(value) {
  const scalar = (kind, number = 0, text = "") =>
    withText(text, (at) => core._page_push(kind, number, at));
  if (value == null) return scalar(NULL);
  if (typeof value === "boolean") return scalar(FLAG, Number(value));
  if (typeof value === "number") return scalar(Number.isSafeInteger(value) ? NUMBER : REAL, value);
  if (typeof value === "string") return scalar(TEXT, 0, value);
  scalar(Array.isArray(value) ? LIST : DICT);
  for (const [key, member] of Object.entries(value)) {
    push(member);
    withText(key, core._page_nest);
  }
}

function answer(route, body, network = 0) {
  push(body);
  return withText(route, (at) => core.UTF8ToString(core._page_answer(at, network, report)));
}

/** A network is downloaded when it is first needed. Returns 0 if that fails. */
async function networkFor(position) {
  variants ??= JSON.parse(answer("setup", {})).variants;
  const [{ variant, scores }] = JSON.parse(answer("frames", { position })).frames;
  const name = `${variants[variant].weights}-${scores.length}`;
  if (!networks.has(name)) {
    const response = await fetch(new URL(`../weights/${name}.bin`, import.meta.url));
    const unzipped = response.body.pipeThrough(new DecompressionStream("gzip"));
    const bytes = new Uint8Array(await new Response(unzipped).arrayBuffer());
    const handle = withBytes(new Uint8Array(4), (out) => {
      withBytes(bytes, (at) => core._azul_weights_load(at, bytes.length, out, 0));
      return new DataView(core.HEAPU8.buffer).getUint32(out, true);
    });
    if (handle) networks.set(name, handle);
  }
  return networks.get(name) ?? 0;
}

async function reply({ route, body, searches }) {
  core ??= await loading;
  report ??= core.addFunction((json) => postMessage(core.UTF8ToString(json)), "vi");
  if (!searches) return answer(route, body);
  const network = await networkFor(body.position).catch(() => 0);
  if (network) return answer(route, body, network);
  return JSON.stringify({ error: "the engine for this game could not be downloaded; go online" });
}

onmessage = ({ data }) =>
  reply(data).then(postMessage, (error) => postMessage(JSON.stringify({ crash: `${error}` })));
