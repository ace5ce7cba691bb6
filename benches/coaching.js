// The trap that follows a hint, and the review of Stages, through the page and the worker.
import { startOracle } from "../scripts/lib/oracle.js";
import { seededPicker } from "../scripts/lib/random.js";
import { cell, control, open, phone, timeClicks } from "./rig.js";
import { count, timing } from "./table.js";

const HINTED_GAMES = 2;
const REVIEWED_STAGES = 20;

/** @param {import("./rig.js").Rig} rig */
export async function traps(rig) {
  if (rig.isBaseline) return [];
  const { page } = await phone(rig);
  await page.addInitScript(watchTraps);
  const [times, hinted] = [/** @type {number[]} */ ([]), page.locator("[role=gridcell][data-hint]")];
  let marked = 0;
  for (let game = 0; game < HINTED_GAMES; game++) {
    await open(page, `?seed=trap${game}&size=9x10&difficulty=${game % 2 ? "hard" : "expert"}&v=2`);
    for (let hint = 1; (await page.locator("[role=grid][data-state=won]").count()) === 0; hint++) {
      await timeClicks(page, [control("Hint")]);
      await page.waitForFunction((hint) => Reflect.get(window, "trapsFoundAfter").length === hint, hint);
      marked += (await page.locator("[data-trap]").count()) / 2;
      const pair = await hinted.evaluateAll((all) => all.map((it) => it.getAttribute("data-index") ?? ""));
      await timeClicks(page, pair.map(cell));
    }
    times.push(.../** @type {number[]} */ (await page.evaluate("trapsFoundAfter")));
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

/** Runs in the page, and notes how long after its click each search for a trap was answered. */
function watchTraps() {
  /** @type {number[]} */
  const trapsFoundAfter = [];
  let clickedAt = 0;
  addEventListener("click", () => (clickedAt = performance.now()), true);
  Object.assign(window, { trapsFoundAfter });
  window.Worker = class extends Worker {
    /** @param {string | URL} address */
    constructor(address) {
      super(address);
      this.addEventListener("message", ({ data }) => {
        // A message begins with the places of its variants: `Done`, and `Traps` in it.
        if (data[0] === 2 && data[1] === 4) trapsFoundAfter.push(performance.now() - clickedAt);
      });
    }
  };
}
