const SIZES = ["9x4", "9x6", "9x8", "9x10"];
const LEVELS = ["easy", "medium", "hard", "expert"];

/**
 * Storage entries for a long career, spread evenly over the variants. Every fifth game is unfinished.
 * @param {number} count
 * @returns {Record<string, string>}
 */
export function manyResults(count) {
  const entries = Array.from({ length: count }, (_, index) => {
    const id = (36 ** 9 + index * 7_919_777).toString(36);
    const startedAt = 1_700_000_000 + index * 600;
    const played = [9, 10, 10, 45, 0, 0, 60_000 + ((index * 7919) % 300_000), startedAt];
    const win = index % 5 ? [startedAt + 400, 739_000, 7] : ["", "", ""];
    const numbers = [...played, ...win, 0].map((number) => number.toString(36));
    const line = [1, "match", SIZES[index % 4], LEVELS[(index >> 2) % 4], id.slice(-6), ...numbers];
    return [`number-match:r:${id}`, line.join()];
  });
  return Object.fromEntries(entries);
}
