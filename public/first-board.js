// Draws the board of src/bin/first_board.rs in the frame, and keeps the player's taps for the app.
import init, { FirstBoard } from "first-board-bindings";

/** Links that are seldom to a dealt board, and so not worth the wait. */
const OTHER_GAMES = /[?&](board|study)=|[?&]mode=(?!match)/i;

/** Anything stored may change what the app opens on: a saved game, a setting, the boss view. */
export function isFirstVisit() {
  try {
    const keys = [localStorage, sessionStorage].flatMap(Object.keys);
    const hasVisited = navigator.serviceWorker?.controller || keys.some((key) => key.startsWith("number-match:"));
    return !hasVisited && !OTHER_GAMES.test(location.search);
  } catch {
    // Storage is blocked, and the app's notice of that takes room from the board.
    return false;
  }
}

/**
 * @param {Promise<Response>} wasm
 * @param {Promise<unknown>} parsed Settles once the frame is in the page.
 */
export async function showFirstBoard(wasm, parsed) {
  await Promise.all([init({ module_or_path: wasm }), parsed]);
  if ("started" in document.documentElement.dataset) return;
  const today = new Date();
  const board = FirstBoard.open(location.search, today.getFullYear(), today.getMonth() + 1, today.getDate());
  const room = document.querySelector("#frame .room");
  if (!board || !room) return;
  const query = board.new_query();
  if (query) history.replaceState(null, "", query);
  draw(board, room);
}

/**
 * @param {FirstBoard} board
 * @param {Element} room
 */
function draw(board, room) {
  const sheet = Object.assign(document.createElement("div"), { className: "sheet" });
  const grid = Object.assign(document.createElement("div"), { className: "board" });
  const cells = [...board.digits()].map(() => Object.assign(document.createElement("div"), { className: "cell" }));
  grid.dataset.testid = "first-board";
  // A screen reader waits for the real grid, as the frame is marked busy.
  sheet.setAttribute("aria-hidden", "true");

  function showDigits() {
    const [digits, selected] = [board.digits(), board.selected()];
    for (const [index, cell] of cells.entries()) {
      cell.textContent = digits.charAt(index).replace("0", "");
      cell.setAttribute("aria-selected", String(index === selected));
    }
  }

  function place() {
    const { paddingLeft, paddingRight, paddingTop, paddingBottom } = getComputedStyle(room);
    const width = room.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
    const height = room.clientHeight - parseFloat(paddingTop) - parseFloat(paddingBottom);
    const { orientation, cell_px, cell_rows, cell_columns } = board.place(innerWidth, innerHeight, width, height);
    sheet.dataset.orientation = orientation;
    sheet.style.setProperty("--cell", `${cell_px}px`);
    for (const [index, cell] of cells.entries()) {
      cell.style.gridArea = `${Number(cell_rows[index]) + 1} / ${Number(cell_columns[index]) + 1}`;
    }
  }

  /** @type {number[]} */
  const taps = [];
  grid.addEventListener("click", ({ target }) => {
    const index = cells.findIndex((cell) => cell === target && cell.textContent);
    if (index < 0) return;
    taps.push(index);
    grid.dataset.taps = taps.join(" ");
    board.choose(index);
    showDigits();
  });

  showDigits();
  place();
  grid.append(...cells);
  sheet.append(grid);
  room.append(sheet);
  new ResizeObserver(() => room.isConnected && place()).observe(room);
}
