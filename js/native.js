// Calls to the C interface: arguments into WebAssembly's memory, and answers and errors out of it.
// Offsets are those of the structs in azul.h, with 32-bit pointers.

const ERROR_BYTES = 516;
const ANSWER_BYTES = 1 << 22; // Room for an analysis of every legal move.
const MAX_TEXT = 4096;
const CODES = ["", "argument", "notation", "illegal", "invalid-position", "small-buffer", "memory"];

export class AzulError extends Error {
  constructor(message, code = "argument") {
    super(message);
    this.name = "AzulError";
    this.code = code;
  }
}

export function whole(name, value) {
  if (value === (value | 0)) return value;
  throw new AzulError(`${name} must be a whole number`);
}

export function seedOf(seed) {
  if (seed == null) return BigInt(Math.floor(Math.random() * 2 ** 53));
  const exact = typeof seed === "bigint" || Number.isSafeInteger(seed);
  if (exact && seed >= 0 && seed < 2n ** 64n) return BigInt(seed);
  throw new AzulError("seed must be a whole number from 0 to 2^64 - 1, and a BigInt past 2^53");
}

// The memory and callbacks of one call, which are given back when it ends.
class Call {
  #core;
  #blocks = [];
  #callbacks = [];
  #thrown = [];

  constructor(core) {
    this.#core = core;
  }

  block(size) {
    const at = this.#core._malloc(size);
    if (at === 0) throw new AzulError("out of memory", "memory");
    this.#blocks.push(at);
    return at;
  }

  // Memory may grow in any call, which ends every earlier view.
  view(at) {
    return new DataView(this.#core.HEAPU8.buffer, at);
  }

  bytes(data) {
    const at = this.block(data.length + 1);
    this.#core.HEAPU8.set(data, at);
    this.#core.HEAPU8[at + data.length] = 0;
    return at;
  }

  text(name, value) {
    if (typeof value !== "string" || value.includes("\0")) {
      throw new AzulError(`a ${name} must be text`, "notation");
    }
    return this.bytes(new TextEncoder().encode(value.slice(0, MAX_TEXT + 1)));
  }

  textAt(at) {
    return this.#core.UTF8ToString(at);
  }

  options({ seed, level = 0, memoryMb = 0 }, weights = 0) {
    const at = this.bytes(new Uint8Array(24));
    const view = this.view(at);
    view.setBigUint64(0, seedOf(seed), true);
    view.setUint32(8, weights, true);
    view.setInt32(12, whole("level", level), true);
    view.setInt32(20, whole("memoryMb", memoryMb), true);
    return at;
  }

  limit({ seconds, nodes, stop, onProgress }) {
    if (seconds != null && typeof seconds !== "number") throw new AzulError("seconds must be a number");
    if (nodes != null && !Number.isSafeInteger(nodes)) throw new AzulError("nodes must be a whole number");
    let stopped = false;
    const asked = () => (stopped ||= this.#thrown.length > 0 || Boolean(stop?.()));
    const stops = stop || onProgress ? this.#callback("ii", asked) : 0;
    const reports = onProgress ? this.#callback("vii", (json) => onProgress(JSON.parse(this.textAt(json)))) : 0;
    const at = this.bytes(new Uint8Array(32));
    const view = this.view(at);
    // In C a zero is no limit, and here it is no time.
    view.setFloat64(0, seconds === 0 || nodes === 0 ? Number.MIN_VALUE : (seconds ?? 0), true);
    view.setBigInt64(8, BigInt(nodes ?? 0), true);
    view.setUint32(16, stops, true);
    view.setUint32(20, reports, true);
    return at;
  }

  // An exception must not unwind the core, so it stops the search and is thrown afterwards.
  #callback(signature, work) {
    const guarded = (argument) => {
      try {
        return this.#thrown.length > 0 || work(argument) ? 1 : 0;
      } catch (error) {
        return this.#thrown.push(error);
      }
    };
    this.#callbacks.push(this.#core.addFunction(guarded, signature));
    return this.#callbacks.at(-1);
  }

  run(name, ...values) {
    const error = this.block(ERROR_BYTES);
    const status = this.#core[`_azul_${name}`](...values, error);
    if (this.#thrown.length > 0) throw this.#thrown[0];
    if (status !== 0) throw new AzulError(this.textAt(error + 4), CODES[status] ?? "internal");
  }

  answer(name, ...values) {
    const out = this.block(ANSWER_BYTES);
    this.run(name, ...values, out, ANSWER_BYTES);
    return this.textAt(out);
  }

  json(name, ...values) {
    return JSON.parse(this.answer(name, ...values));
  }

  handle(name, ...values) {
    const out = this.block(4);
    this.run(name, ...values, out);
    return this.view(out).getUint32(0, true);
  }

  end() {
    this.#blocks.forEach((at) => this.#core._free(at));
    this.#callbacks.forEach((index) => this.#core.removeFunction(index));
  }
}

export function calling(core, work) {
  const call = new Call(core);
  try {
    return work(call);
  } finally {
    call.end();
  }
}
