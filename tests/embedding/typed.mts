// Only type-checked.
import { type Analysis, background, load } from "azul-fast";

const azul = await load();
const engine = await azul.engine({ variant: "duel", level: 3, seed: 1n });
const analysis: Analysis = engine.analyze(azul.newGame("duel"), { nodes: 100, top: 2 });
const move: string = await background().move(analysis.moves[0].move, { signal: AbortSignal.timeout(9) });
// @ts-expect-error: a position is text.
azul.play(3, move);
