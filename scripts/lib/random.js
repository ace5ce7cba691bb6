/**
 * Picks from lists, the same way for the same seed.
 * @param {number} seed
 * @returns {<T>(list: T[]) => T}
 */
export function seededPicker(seed) {
  let state = seed;
  return (list) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    const picked = list[Math.floor((state / 2 ** 32) * list.length)];
    if (picked === undefined) throw new Error("there is nothing to pick from");
    return picked;
  };
}
