// Answers the engine protocol's searches from WebAssembly. After `make wasm`:
//   azul-fast match "cmd:node examples/engine.mjs" level:8 --games 10 --seconds 0.05
// In your own project, install the package and import from "azul-fast".

import { createInterface } from "node:readline";
import { AzulError, load } from "../build/wasm/index.js";

const STRIDE = 0x9e3779b97f4a7c15n; // Between the seeds of requests that name an agent.

const azul = await load();
let own = null; // The engine for requests that name no agent, and its rules.
let seed, nextSeed;

function levelOf(agent) {
  const named = /^(?:best|level:(10|[1-9]))$/.exec(agent);
  if (!named) throw new AzulError("the agent must be best, or level:1 to level:10");
  return Number(named[1] ?? 0);
}

async function answer({ op, position, agent, seconds, nodes, top, ...request }) {
  const limit = { seconds, nodes, top: top ?? 5 };
  if (request.seed != null || request.new_game) {
    nextSeed = request.seed ?? undefined;
    if (agent == null) own?.engine.reset(nextSeed);
    if (agent == null) seed = nextSeed;
    if (position == null && op == null) return {};
  }
  if (op === "legal") return { moves: azul.legal(position) };
  if (op === "solve") return azul.solve(position, limit);
  if (op != null && op !== "move" && op !== "analyze") {
    throw new AzulError("the op must be move, analyze, solve or legal");
  }
  const search = (engine) =>
    op === "analyze" ? engine.analyze(position, limit) : { move: engine.move(position, limit) };
  const { variant, players } = azul.inspect(position);
  if (agent == null) {
    if (own?.variant !== variant || own.players !== players) {
      const engine = await azul.engine({ variant, players, seed });
      own?.engine.free();
      own = { variant, players, engine };
    }
    return search(own.engine);
  }
  const level = levelOf(agent);
  const engine = await azul.engine({ variant, players, level: op === "analyze" ? 0 : level, seed: nextSeed });
  if (nextSeed != null) nextSeed = BigInt.asUintN(64, BigInt(nextSeed) + STRIDE);
  try {
    return search(engine);
  } finally {
    engine.free();
  }
}

for await (const line of createInterface({ input: process.stdin })) {
  if (line.trim() === "") continue;
  let id = null;
  try {
    const request = JSON.parse(line.trim());
    id = request.id ?? null;
    // JSON.parse rounds a seed past 2^53.
    if (request.seed > Number.MAX_SAFE_INTEGER) request.seed = BigInt(/"seed"\s*:\s*(\d+)/.exec(line)[1]);
    console.log(JSON.stringify({ id, ...(await answer(request)) }));
  } catch (error) {
    console.log(JSON.stringify({ id, error: error.message }));
  }
}
