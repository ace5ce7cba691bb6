// The review and the Stages solver, through the page and the worker.
import { readFileSync } from "node:fs";
import { startOracle } from "../scripts/lib/oracle.js";
import { seededPicker } from "../scripts/lib/random.js";
import { DESKTOP, cell, control, open, phone, timeClicks, workerMemory } from "./rig.js";
import { count, size, timing } from "./table.js";

const LOST_GAMES = 8;
const DEALT_BOARDS = 5;

/** @param {import("./rig.js").Rig} rig */
export async function review(rig) {
  const { page } = await phone(rig);
  const [oracle, pick] = [startOracle(), seededPicker(1)];
  const times = [];
  let opened = 0;
  for (let game = 0; times.length < LOST_GAMES; game++) {
    const link = `?seed=review${game}&size=9x10&difficulty=${game % 2 ? "hard" : "expert"}&v=2`;
    const taps = [];
    let answer = await oracle.tell(`open ${link}`);
    while (answer.pairs.length > 0) {
      for (const index of /** @type {number[]} */ (pick(answer.pairs))) {
        taps.push(cell(index));
        answer = await oracle.tell(`tap ${index}`);
      }
    }
    if (answer.screen.state === "won") continue;
    await open(page, link);
    await timeClicks(page, taps);
    times.push(...(await timeClicks(page, [control("Review")], ".searching")));
    opened += await page.getByTestId("review").count();
  }
  oracle.stop();
  return [timing("The review of a careless 9×10 game", times), count("Reviews decided", opened, `of ${times.length}`)];
}

/** @param {import("./rig.js").Rig} rig */
export async function stages(rig) {
  const { page } = await phone(rig, DESKTOP);
  await page.addInitScript(watchRoutes);
  const [first, best, ended, memory] = /** @type {[number[], number[], number[], number[]]} */ ([[], [], [], []]);
  for (const digits of await stageBoards()) {
    await open(page, `?board=${digits}&mode=stages`);
    ended.push(...(await timeClicks(page, [control("ShowSolution")], ".searching")));
    const found = /** @type {number[]} */ (await page.evaluate("routesFoundAfter"));
    first.push(...found.slice(0, 1));
    best.push(...found.slice(-1));
    memory.push(await workerMemory(page));
  }
  return [
    count("Stages: boards with a route", first.length, `of ${ended.length}`),
    timing("Stages: the first route", first),
    timing("Stages: the best route", best),
    timing("Stages: the end of the search", ended),
    size("Stages: the worker's memory at its largest", Math.max(...memory)),
  ];
}

/** Every run of 18 digits or more in the file that NUMBER_MATCH_BOARDS names, or else first stages. */
async function stageBoards() {
  const path = process.env.NUMBER_MATCH_BOARDS;
  const boards = path ? [...(readFileSync(path, "utf8").match(/\d{18,}/g) ?? [])] : [];
  if (path && boards.length === 0) throw new Error(`${path} holds no board`);
  if (path) return boards;
  const oracle = startOracle();
  for (let run = 0; run < DEALT_BOARDS; run++) {
    boards.push((await oracle.tell(`open ?mode=stages&seed=bench${run}`)).screen.digits);
  }
  oracle.stop();
  return boards;
}

/** Runs in the page, and notes how long after the click each better route came from the worker. */
function watchRoutes() {
  /** @type {number[]} */
  const routesFoundAfter = [];
  let clickedAt = 0;
  addEventListener("click", () => (clickedAt = performance.now()), true);
  Object.assign(window, { routesFoundAfter });
  window.Worker = class extends Worker {
    /** @param {string | URL} address */
    constructor(address) {
      super(address);
      this.addEventListener("message", ({ data }) => {
        // A message begins with the places of its variants: `Progress`, and `Better` in it.
        if (data[0] === 1 && data[1] === 1) routesFoundAfter.push(performance.now() - clickedAt);
      });
    }
  };
}
