// The reviews, and the trap that follows a hint, through the page and the worker.
import { startOracle } from "../scripts/lib/oracle.js";
import { seededPicker } from "../scripts/lib/random.js";
import { cell, control, open, phone, timeClicks, watchAnswers } from "./rig.js";
import { count, timing } from "./table.js";

const LOST_GAMES = 8;
const HINTED_GAMES = 2;
const REVIEWED_STAGES = 20;
/** `Done`, and `Traps` in it. */
const TRAPS_DONE = [2, 4];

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
export async function traps(rig) {
  if (rig.isBaseline) return [];
  const { page } = await phone(rig);
  await watchAnswers(page, TRAPS_DONE);
  const [times, hinted] = [/** @type {number[]} */ ([]), page.locator("[role=gridcell][data-hint]")];
  let marked = 0;
  for (let game = 0; game < HINTED_GAMES; game++) {
    await open(page, `?seed=trap${game}&size=9x10&difficulty=${game % 2 ? "hard" : "expert"}&v=2`);
    for (let hint = 1; (await page.locator("[role=grid][data-state=won]").count()) === 0; hint++) {
      await timeClicks(page, [control("Hint")]);
      await page.waitForFunction((hint) => Reflect.get(window, "answersAfter").length === hint, hint);
      marked += (await page.locator("[data-trap]").count()) / 2;
      const pair = await hinted.evaluateAll((all) => all.map((it) => it.getAttribute("data-index") ?? ""));
      await timeClicks(page, pair.map(cell));
    }
    times.push(.../** @type {number[]} */ (await page.evaluate("answersAfter")));
  }
  return [timing("A hint's trap on 9×10", times, 95), count("Hints with a trap", marked, `of ${times.length}`)];
}

/** @param {import("./rig.js").Rig} rig */
export async function stageReview(rig) {
  if (rig.isBaseline) return [];
  const { page } = await phone(rig);
  const [oracle, pick] = [startOracle(), seededPicker(2)];
  const times = [];
  let proved = 0;
  for (let run = 0; times.length < REVIEWED_STAGES; run++) {
    const link = `?mode=stages&seed=review${run}`;
    const taps = [];
    let answer = await oracle.tell(`open ${link}`);
    while (answer.screen.state === "playing" || answer.screen.state === "stuck") {
      const pair = answer.pairs.length > 0 ? /** @type {number[]} */ (pick(answer.pairs)) : undefined;
      taps.push(...(pair?.map(cell) ?? [control("AddNumbers")]));
      for (const command of pair?.map((index) => `tap ${index}`) ?? ["add"]) answer = await oracle.tell(command);
    }
    // With one Add, a stage is nearly always at par, and has no review.
    if (answer.screen.addsLeft >= 4) continue;
    await open(page, link);
    await timeClicks(page, taps);
    await page.waitForSelector(control("Review"));
    times.push(...(await timeClicks(page, [control("Review")], ".searching")));
    proved += await page.getByTestId("review").filter({ hasText: "proved" }).count();
  }
  oracle.stop();
  return [timing("The review of a careless stage", times, 95), count("Faults proved", proved, `of ${times.length}`)];
}
