// A player with a long career.
import { startOracle } from "../scripts/lib/oracle.js";
import { manyResults } from "../scripts/lib/results.js";
import { control, open, phone, slowPhone, timeClicks } from "./rig.js";
import { size, timing } from "./table.js";
import { tapLargestBoards } from "./work.js";

/** @typedef {import("./rig.js").Rig} Rig */

const RUNS = 5;
const RESULTS = 10_000;
const KEPT_GAMES = 200;

/**
 * @param {import("./rig.js").Page} page
 * @param {Record<string, string>} entries
 */
async function store(page, entries) {
  await open(page, "./");
  await page.evaluate((entries) => void Object.assign(localStorage, entries), entries);
}

/** @param {Rig} rig */
export async function statistics(rig) {
  const { page, devtools } = await phone(rig);
  await store(page, manyResults(RESULTS));
  const times = [];
  for (let run = 0; run < RUNS; run++) {
    await open(page, "./");
    times.push(...(await timeClicks(page, [control("Statistics")])));
  }
  const characters = await page.evaluate(() => Object.entries(localStorage).flat().join("").length);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  return [
    timing("Opening the statistics with 10,000 results", times),
    size("Their storage, at two bytes a character", 2 * characters),
    timing("Tap on 9×10 with 10,000 results, slow", await tapLargestBoards(page, ["hard"]), 95),
  ];
}

/** @param {Rig} rig */
export async function storage(rig) {
  return [
    timing("Start with 200 kept games, slow, files cached", await startWithKeptGames(rig)),
    timing("Another tab's longest freeze while 10,000 results are imported", [await freezeDuringImport(rig)]),
  ];
}

/** @param {Rig} rig */
async function startWithKeptGames(rig) {
  const { page } = await slowPhone(rig);
  await store(page, await keptGames());
  await page.addInitScript(() => {
    addEventListener("number-match:ready", () => Object.assign(window, { readyAt: performance.now() }));
  });
  const times = [];
  for (let run = 0; run < RUNS; run++) {
    await page.goto(`?seed=kept${run}&size=9x10&difficulty=easy`);
    times.push(Number(await (await page.waitForFunction(() => Reflect.get(window, "readyAt"))).jsonValue()));
  }
  const kept = await page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes(":game:")).length);
  if ((await page.getByRole("gridcell").allTextContents()).join("").length === 90) throw new Error("no save was read");
  if (kept !== KEPT_GAMES) throw new Error(`the game kept ${kept} of ${KEPT_GAMES} saves`);
  return times;
}

/** Half-played 9×10 games, saved as every release can read them. */
async function keptGames() {
  const oracle = startOracle();
  /** @type {Record<string, string>} */
  const entries = {};
  for (let game = 0; game < KEPT_GAMES; game++) {
    const [seed, startedAt] = [`kept${game}`, 1_700_000_000 + game];
    const { screen } = await oracle.tell(`open ?seed=${seed}&size=9x10&difficulty=easy`);
    const steps = String(await oracle.tell("route")).split(" ", 22);
    entries[`number-match:game:${screen.query.slice(1)}`] = JSON.stringify({
      ...{ version: 1, mode: "match", seed, difficulty: "easy", sizeRows: 10, cells: screen.digits },
      ...{ steps: steps.join(" "), position: steps.length, savedAt: 1000 * startedAt },
      attempt: { id: seed.padStart(10, "0"), startedAt, elapsedMs: 60_000, hints: 0, rewound: false, replay: false },
    });
  }
  oracle.stop();
  return entries;
}

/** @param {Rig} rig */
async function freezeDuringImport(rig) {
  const { page } = await phone(rig, { viewport: { width: 1280, height: 800 } });
  const other = await page.context().newPage();
  await open(other, "?seed=other");
  await open(page, "?seed=importing");
  await page.click(control("Settings"));

  const pulse = await other.evaluateHandle(() => {
    const pulse = { last: performance.now(), longestGap: 0, lastEvent: Infinity };
    addEventListener("storage", () => (pulse.lastEvent = performance.now()));
    setInterval(() => {
      pulse.longestGap = Math.max(pulse.longestGap, performance.now() - pulse.last);
      pulse.last = performance.now();
    }, 4);
    return pulse;
  });
  const results = Object.entries(manyResults(RESULTS)).map(([key, line]) => `${key.split(":").at(-1)} ${line}`);
  const backup = {
    format: "number-match-backup",
    version: 1,
    settings: { version: 1 },
    bestScore: 0,
    games: [],
    results,
  };
  const buffer = Buffer.from(JSON.stringify(backup));
  await page.setInputFiles("input[type=file]", { name: "backup.json", mimeType: "application/json", buffer });
  /** @param {{ last: number, lastEvent: number }} pulse */
  const hasSettled = (pulse) => pulse.last > pulse.lastEvent + 1000 && localStorage.length >= 10_000;
  await other.waitForFunction(hasSettled, pulse, { polling: 200, timeout: 120_000 });
  return pulse.evaluate(({ longestGap }) => longestGap);
}
