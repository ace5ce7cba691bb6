// Taps and drags on the first board.

/**
 * Follows each finger by itself, from the digit that it came down on to the one that it leaves.
 * @param {HTMLElement} grid
 * @param {(from: Element, to: Element) => void} onRelease A tap begins and ends on one cell.
 */
export function followPresses(grid, onRelease) {
  /** @type {Map<number, { from: Element, over: Element | undefined }>} */
  const presses = new Map();

  /** @param {PointerEvent} event */
  function digitUnder({ clientX, clientY }) {
    const element = document.elementFromPoint(clientX, clientY);
    return element?.parentElement === grid && element.textContent ? element : undefined;
  }

  function markDrags() {
    const ends = [...presses.values()].flatMap(({ from, over }) => (over === from ? [] : [from, over]));
    for (const cell of grid.children) cell.classList.toggle("in-drag", ends.includes(cell));
  }

  grid.onpointerdown = (event) => {
    const from = digitUnder(event);
    if (!from || event.button !== 0) return;
    grid.setPointerCapture(event.pointerId);
    presses.set(event.pointerId, { from, over: from });
  };
  grid.onpointermove = (event) => {
    const press = presses.get(event.pointerId);
    if (!press) return;
    press.over = digitUnder(event);
    markDrags();
  };
  grid.onpointerup = grid.onpointercancel = (event) => {
    const [from, to] = [presses.get(event.pointerId)?.from, digitUnder(event)];
    presses.delete(event.pointerId);
    markDrags();
    // Another finger may have cleared the first digit meanwhile.
    if (event.type === "pointerup" && from?.textContent && to) onRelease(from, to);
  };
  // Otherwise the browser takes two thumbs for a pinch, and a quick drag for a fling that the next tap stops.
  grid.addEventListener("touchmove", (event) => {
    if (!grid.closest("[data-overflows]")) event.preventDefault();
  });
}
