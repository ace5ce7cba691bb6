// The solver of Stages, through the page and the worker.
import { readFileSync } from "node:fs";
import { startOracle } from "../scripts/lib/oracle.js";
import { DESKTOP, control, open, phone, timeClicks, watchAnswers, workerMemory } from "./rig.js";
import { count, size, timing } from "./table.js";

const DEALT_BOARDS = 5;
/** `Progress`, and `Better` in it. */
const BETTER_ROUTE = [1, 1];

/** @param {import("./rig.js").Rig} rig */
export async function stages(rig) {
  const { page } = await phone(rig, DESKTOP);
  await watchAnswers(page, BETTER_ROUTE);
  const [first, best, ended, memory] = /** @type {[number[], number[], number[], number[]]} */ ([[], [], [], []]);
  for (const digits of await stageBoards()) {
    await open(page, `?board=${digits}&mode=stages`);
    ended.push(...(await timeClicks(page, [control("ShowSolution")], ".searching")));
    const found = /** @type {number[]} */ (await page.evaluate("answersAfter"));
    first.push(...found.slice(0, 1));
    best.push(...found.slice(-1));
    memory.push(await workerMemory(page));
  }
  const routes = [
    count("Stages: boards with a route", first.length, `of ${ended.length}`),
    timing("Stages: the first route", first),
    timing("Stages: the best route", best),
  ];
  return [
    // The baseline's worker speaks another protocol.
    ...(rig.isBaseline ? [] : routes),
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
