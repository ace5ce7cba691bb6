// Usage: node scripts/site/order.js WASM
// Names the functions of a wasm that has no names, so that sorting them by name puts like ones side by side.
// Generic Rust leaves many near copies, and gzip finds only those within 32 KB of each other.
import { appendFileSync, readFileSync } from "node:fs";

/** Functions are alike by the runs of this many bytes that they share. */
const RUN = 6;
/** How many bytes before a function count as near it. */
const NEAR = 16_000;
/** A run in more functions than this says nothing about any of them. */
const COMMON = 400;

const CODE_SECTION = 10;

const path = process.argv[2] ?? "";
const wasm = readFileSync(path);
const imports = WebAssembly.Module.imports(new WebAssembly.Module(wasm)).filter(({ kind }) => kind === "function");
const names = orderByLikeness(functionBodies(wasm))
  .map((body, place) => ({ index: imports.length + body, name: String(place).padStart(6, "0") }))
  .sort((a, b) => a.index - b.index);
appendFileSync(path, nameSection(names));

/**
 * Each next function is the one with the greatest share of its runs among those just before.
 * @param {Buffer[]} bodies
 * @returns {number[]} Indices of `bodies`.
 */
function orderByLikeness(bodies) {
  /** @typedef {{ owners: Entry[], timesNear: number }} Run */
  /** @typedef {{ index: number, size: number, runs: Run[], likeness: number }} Entry */
  /** @type {Map<number, Run>} */
  const runs = new Map();
  const entries = bodies.map((body, index) => {
    /** @type {Entry} */
    const entry = { index, size: body.length, runs: [], likeness: 0 };
    const keys = Array.from({ length: body.length - RUN + 1 }, (_, at) => body.readUIntLE(at, RUN));
    for (const key of new Set(keys)) {
      const run = runs.get(key) ?? { owners: [], timesNear: 0 };
      runs.set(key, run);
      run.owners.push(entry);
      entry.runs.push(run);
    }
    return entry;
  });

  /**
   * @param {Entry} entry
   * @param {1 | -1} change Whether it comes near, or falls behind.
   */
  function tally(entry, change) {
    for (const run of entry.runs) {
      const wasNear = run.timesNear > 0;
      run.timesNear += change;
      if (wasNear === run.timesNear > 0 || run.owners.length > COMMON) continue;
      // A rare run counts for more, since it has fewer chances to be near.
      const weight = change / Math.sqrt(run.owners.length);
      for (const owner of run.owners) owner.likeness += weight / (owner.runs.length + 20);
    }
  }

  const [order, near] = /** @type {[number[], Entry[]]} */ ([[], []]);
  let nearBytes = 0;
  while (entries.length > 0) {
    const next = entries.reduce((best, entry) => (entry.likeness > best.likeness ? entry : best));
    entries.splice(entries.indexOf(next), 1);
    order.push(next.index);
    near.push(next);
    nearBytes += next.size;
    tally(next, 1);
    while (nearBytes > NEAR && near.length > 1) {
      const behind = /** @type {Entry} */ (near.shift());
      nearBytes -= behind.size;
      tally(behind, -1);
    }
  }
  return order;
}

/** @param {Buffer} wasm */
function functionBodies(wasm) {
  let at = 8;
  function readNumber() {
    for (let number = 0, shift = 0; ; shift += 7) {
      const byte = wasm.readUInt8(at++);
      number |= (byte & 0x7f) << shift;
      if (byte < 0x80) return number;
    }
  }
  function readSized() {
    const size = readNumber();
    return wasm.subarray(at, (at += size));
  }
  while (wasm.readUInt8(at++) !== CODE_SECTION) readSized();
  readNumber();
  return Array.from({ length: readNumber() }, readSized);
}

/** @param {{ index: number, name: string }[]} names */
function nameSection(names) {
  /** @type {(value: number) => number[]} */
  const number = (value) => (value < 0x80 ? [value] : [0x80 | (value & 0x7f), ...number(value >> 7)]);
  const sized = (/** @type {number[]} */ bytes) => [...number(bytes.length), ...bytes];
  const text = (/** @type {string} */ value) => sized([...Buffer.from(value)]);
  const list = [...number(names.length), ...names.flatMap(({ index, name }) => [...number(index), ...text(name)])];
  const [customSection, functionNames] = [0, 1];
  return Buffer.from([customSection, ...sized([...text("name"), functionNames, ...sized(list)])]);
}
