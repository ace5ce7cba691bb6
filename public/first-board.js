// Draws the board of src/bin/first_board.rs in the frame, and keeps its deal and the player's taps for the app.
import init, { FirstBoard } from "first-board-bindings";
import { followPresses } from "./presses.js";

/** Links that are seldom to a dealt board, and so not worth the wait. */
const OTHER_GAMES = /[?&](board|study)=|[?&]mode=(?!match)/i;

/** Where the tab keeps the taps over a reload, until the app has saved them. */
const TAPS_KEY = "number-match:first-board";

/** Anything else that is stored may change what the app opens on: a saved game, a setting, the boss view. */
function isFirstVisit() {
  try {
    const keys = [localStorage, sessionStorage].flatMap(Object.keys).filter((key) => key !== TAPS_KEY);
    return !navigator.serviceWorker?.controller && !keys.some((key) => key.startsWith("number-match:"));
  } catch {
    // Blocked storage holds nothing.
    return true;
  }
}

export const wantsFirstBoard = () => isFirstVisit() && !OTHER_GAMES.test(location.search);

/**
 * @param {Promise<Response>} wasm
 * @param {Promise<unknown>} parsed Settles once the frame is in the page.
 * @param {Record<string, string>} words The frame's texts by their keys, where English will not do.
 */
export async function showFirstBoard(wasm, parsed, words) {
  await Promise.all([init({ module_or_path: wasm }), parsed]);
  if ("started" in document.documentElement.dataset) return;
  const today = new Date();
  const board = FirstBoard.open({
    query: location.search,
    year: today.getFullYear(),
    month: today.getMonth() + 1,
    day: today.getDate(),
    entropy: Math.random() * 2 ** 53,
    fold: (text) => text.toLowerCase().normalize("NFC"),
    // The old query stays behind the new one, for the app to read `lang` from and then tidy.
    onNewGame: (query) => history.replaceState(null, "", query + location.search.replace("?", "&") + location.hash),
    onChallenge: () => document.querySelector("#frame .setup")?.append(div("rival")),
  });
  const room = document.querySelector("#frame .room");
  if (!board || !room) return;
  draw(board, room);
  for (const line of document.querySelectorAll("#frame [data-text]")) {
    line.textContent = words[line.getAttribute("data-text") ?? ""] ?? line.textContent;
    line.removeAttribute("hidden");
  }
}

/**
 * The taps that this tab made on the same deal before a reload.
 * @param {string} deal
 * @returns {number[]}
 */
function keptTaps(deal) {
  try {
    addEventListener("number-match:ready", sessionStorage.removeItem.bind(sessionStorage, TAPS_KEY));
    const kept = JSON.parse(sessionStorage.getItem(TAPS_KEY) ?? "{}");
    return kept.deal === deal ? kept.taps.filter(Number.isInteger) : [];
  } catch {
    // Blocked or damaged storage holds none.
    return [];
  }
}

/**
 * @param {string} deal
 * @param {number[]} taps
 */
function keepTaps(deal, taps) {
  try {
    sessionStorage.setItem(TAPS_KEY, JSON.stringify({ deal, taps }));
  } catch {
    // The app still gets them, and says that it cannot save.
  }
}

/** @param {string} className */
const div = (className) => Object.assign(document.createElement("div"), { className });

/**
 * @param {FirstBoard} board
 * @param {Element} room
 */
function draw(board, room) {
  const [sheet, grid] = [div("sheet"), div("board")];
  const cells = [...board.digits()].map(() => div("cell"));
  grid.dataset.testid = "first-board";
  grid.dataset.deal = board.deal();
  // A screen reader waits for the real grid, as the frame is marked busy.
  sheet.setAttribute("aria-hidden", "true");

  function showDigits() {
    const [digits, selected] = [board.digits(), board.selected()];
    for (const [index, cell] of cells.entries()) {
      cell.textContent = digits.charAt(index).replace("0", "");
      cell.setAttribute("aria-selected", String(index === selected));
    }
  }

  /** @type {import("first-board-bindings").Sheet} */
  const placing = {
    shape(orientation, cellPx) {
      sheet.dataset.orientation = orientation;
      sheet.style.setProperty("--cell", `${cellPx}px`);
    },
    place: (index, row, column) => cells[index]?.style.setProperty("grid-area", `${row + 1} / ${column + 1}`),
  };

  function fit() {
    const { paddingLeft, paddingRight, paddingTop, paddingBottom } = getComputedStyle(room);
    const width = room.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
    const height = room.clientHeight - parseFloat(paddingTop) - parseFloat(paddingBottom);
    board.fit(placing, innerWidth, innerHeight, width, height);
    sheet.toggleAttribute("data-overflows", room.scrollHeight > room.clientHeight);
  }

  /** @type {number[]} */
  const taps = [];
  /** @param {number | undefined} index */
  function tap(index) {
    if (index === undefined || !cells[index]?.textContent) return;
    taps.push(index);
    grid.dataset.taps = taps.join(" ");
    board.choose(index);
    showDigits();
  }

  followPresses(grid, (...ends) => {
    const [from, to] = ends.map((end) => cells.findIndex((cell) => cell === end));
    // A drag drops any selection, and then is two taps.
    (from === to ? [to] : [board.selected(), from, to]).forEach(tap);
    keepTaps(board.deal(), taps);
  });

  showDigits();
  keptTaps(board.deal()).forEach(tap);
  fit();
  grid.append(...cells);
  sheet.append(grid);
  room.append(sheet);
  room.classList.add("filled");
  new ResizeObserver(() => room.isConnected && fit()).observe(room);
}
