// The npm package, as a project that has installed it sees it.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { gunzipSync } from "node:zlib";
import { AzulError, load } from "azul-fast";

const azul = await load();
const start = azul.newGame();
const opening = azul.deal(start, azul.sampleDeal(start, 1));
const shipped = (name) => readFile(`node_modules/azul-fast/weights/${name}.bin`);

for (const { variant, most_players: players } of azul.variants()) {
  test(`a whole game of ${variant}, whose entries sum to its scores`, async () => {
    const engine = await azul.engine({ variant, players, level: 1, seed: 1 });
    let position = azul.newGame(variant, players);
    const scores = azul.inspect(position).scores;
    for (let info; !(info = azul.inspect(position)).is_over; ) {
      if (info.needs_deal) {
        position = azul.deal(position, azul.sampleDeal(position, 2n));
        continue;
      }
      const move = engine.move(azul.seenBy(position, info.to_move));
      assert.ok(azul.legal(position).includes(move));
      for (const { seat, points } of azul.explain(position, move)) scores[seat] += points;
      position = azul.play(position, move);
    }
    engine.free();
    const end = azul.inspect(position);
    assert.deepEqual([end.scores, end.to_move, azul.toDict(position).variant], [scores, null, variant]);
    assert.equal(scores[end.winners[0]], Math.max(...scores));
  });
}

test("weights load once, when first needed, and again after a failure", async () => {
  const asked = [];
  const readWeights = async (name) => (asked.push(name) > 1 ? shipped(name) : Promise.reject(new Error("offline")));
  const lazy = await load({ readWeights });
  lazy.solve(opening, { nodes: 10 });
  assert.deepEqual(asked, []);
  await assert.rejects(lazy.engine({ variant: "gray" }), /offline/);
  await Promise.all([lazy.engine({ variant: "gray" }), lazy.engine({ variant: "mosaic-1" })]);
  assert.deepEqual(asked, ["gray-2", "gray-2"]);
});

test("weights come from a buffer too", async () => {
  const weights = gunzipSync(await shipped("classic-2"));
  const [own, usual] = [await azul.engine({ weights }), await azul.engine()];
  assert.deepEqual(own.analyze(opening, { nodes: 999 }).moves, usual.analyze(opening, { nodes: 999 }).moves);
  await assert.rejects(azul.engine({ weights: weights.subarray(0, 9999) }), /truncated or damaged/);
  await assert.rejects(azul.engine({ weights, players: 3 }), /with 2 players, not/);
});

test("a search reports, stops, and survives its callbacks", async () => {
  const engine = await azul.engine();
  const seen = [];
  const request = { seconds: 1e6, onProgress: (soFar) => seen.push(soFar), stop: () => seen.length >= 2 };
  assert.ok(engine.analyze(opening, request).nodes >= seen[1].nodes);
  assert.equal(seen.length, 2);
  assert.throws(() => engine.analyze(opening, { seconds: 1e6, onProgress: () => assert.fail("mine") }), /mine/);
  assert.throws(() => engine.move(opening, { stop: () => engine.free() }), /during its own search/);
  assert.ok(engine.analyze(opening, { nodes: 0 }).nodes < 999);
  engine.free();
  engine.free();
  assert.throws(() => engine.move(opening), /has been freed/);
});

test("bad input names its cause", async () => {
  const engine = await azul.engine();
  for (const [work, code, message] of [
    [() => azul.legal(null), "notation", /position must be text/],
    [() => azul.legal(`${opening}\0more`), "notation", /must be text/],
    [() => azul.legal("x".repeat(1e7)), "notation", /limit is 4096 bytes/],
    [() => azul.legal("\ud800"), "notation", /unknown variant/],
    [() => azul.play(start, "1B1"), "illegal", /awaits its deal/],
    [() => azul.newGame("classic", 2 ** 32 + 2), "argument", /players must be a whole number/],
    [() => azul.sampleDeal(start, -1), "argument", /seed must be/],
    [() => azul.sampleDeal(start, 2 ** 60), "argument", /BigInt/],
    [() => engine.move(opening, { seconds: "1" }), "argument", /seconds must be/],
    [() => engine.move(opening, { seconds: NaN }), "argument", /seconds must be/],
    [() => engine.move(opening, { nodes: -5 }), "argument", /nodes must be/],
    [() => azul.solve(opening, { memoryMb: 5000 }), "argument", /0 to 1024/],
  ]) {
    assert.throws(work, (error) => error instanceof AzulError && error.code === code && message.test(error.message));
  }
  await assert.rejects(azul.engine({ level: 11 }), /level must be/);
  for (let count = 0; count < 20_000; count++) assert.throws(() => azul.legal("classic 1"), AzulError);
  assert.ok(azul.legal(opening).length > 0);
});
