// Seeded random play on two devices that swap backups. support/monkey.ts has what each does.
import { expect } from "@playwright/test";
import { seededPicker } from "../scripts/lib/random.js";
import { test, watchForTrouble } from "./support/game.ts";
import { startMonkey } from "./support/monkey.ts";

const STEPS = Number(process.env.MONKEY_STEPS ?? 400);
const SEED = Number(process.env.MONKEY_SEED ?? 1);
const STEPS_BETWEEN_SWAPS = 200;

const resultsOf = (backup: string) => JSON.parse(backup).results.toSorted();

test("a monkey cannot part the page from the core", async ({ page, browser }) => {
  test.setTimeout(60_000 + 500 * STEPS);
  const pick = seededPicker(SEED);
  const secondPage = await browser.newPage();
  const trouble = watchForTrouble(secondPage);
  let [active, idle] = [await startMonkey(page, pick), await startMonkey(secondPage, pick)];

  const done: Record<string, number> = {};
  for (let step = 1; step <= STEPS; step++) {
    const label = `seed ${SEED}, step ${step}`;
    const name = await active.step(label);
    done[name] = (done[name] ?? 0) + 1;
    if (step % STEPS_BETWEEN_SWAPS > 0) continue;

    const [ours, theirs] = [await active.exportBackup(), await idle.exportBackup()];
    await active.importBackup(theirs, `${label}: import`);
    await idle.importBackup(ours, `${label}: the other's import`);
    expect(resultsOf(await active.exportBackup()), label).toEqual(resultsOf(await idle.exportBackup()));
    [active, idle] = [idle, active];
  }
  console.log(`The monkey did: ${JSON.stringify(done)}`);
  expect(trouble).toEqual([]);
  for (const monkey of [active, idle]) monkey.stop();
  await secondPage.close();
});
