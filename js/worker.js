// The other end of background.js.

import { load } from "./index.js";

let azul, engine;

self.addEventListener("message", async ({ data: { call, subject, limit, options, reports } }) => {
  try {
    azul ??= await load();
    const owner = call.startsWith("solve") ? azul : (engine ??= await azul.engine(options));
    const onProgress = reports ? (progress) => self.postMessage({ progress }) : undefined;
    self.postMessage({ answer: await owner[call](subject, { ...limit, onProgress }) });
  } catch (error) {
    self.postMessage({ error: error.message, code: error.code ?? "internal" });
  }
});
