// Seeded random play, with the page held against the core after every step.
import { expect, type Page } from "@playwright/test";
import { startOracle } from "../scripts/lib/oracle.js";
import { seededPicker } from "../scripts/lib/random.js";
import { DESKTOP, EASY, PHONE, openGame, press, query, reload, test } from "./support/game.ts";

const STEPS = Number(process.env.MONKEY_STEPS ?? 400);
const SEED = Number(process.env.MONKEY_SEED ?? 1);
const VIEWPORTS = [
  PHONE,
  DESKTOP,
  { width: 320, height: 568 },
  { width: 844, height: 390 },
  { width: 820, height: 1180 },
];
const ARROWS = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"];

/** What `screen` in tools/oracle.rs gives, read off the page. */
function readScreen() {
  const cells = [...document.querySelectorAll("[role=gridcell]")];
  const indices = (selector: string) => cells.flatMap((cell, index) => (cell.matches(selector) ? [index] : []));
  const attribute = (name: string) => document.querySelector(`[${name}]`)?.getAttribute(name);
  const count = (id: string) => {
    const text = document.querySelector(`[data-testid=${id}]`)?.textContent;
    return text ? Number(text.replaceAll(",", "")) : null;
  };
  return {
    query: location.search,
    digits: cells.map((cell) => cell.textContent || "0").join(""),
    state: attribute("data-state"),
    orientation: attribute("data-orientation"),
    selected: indices("[aria-selected=true]"),
    cursor: indices("[tabindex='0']"),
    hinted: indices("[data-hint]"),
    fatal: indices("[data-fatal]"),
    score: count("score"),
    addsLeft: count("adds-left"),
    canUndo: Boolean(document.querySelector("[data-key=Undo]:not([aria-disabled])")),
    canRedo: Boolean(document.querySelector("[data-key=Redo]:not([aria-disabled])")),
  };
}

function readViewport() {
  const room = document.querySelector("#room")!;
  return `viewport ${innerWidth} ${innerHeight} ${room.clientWidth - 8} ${room.clientHeight - 8}`;
}

/** A tap that skips Playwright's wait for the page to stand still, as a player's does. */
async function tap(page: Page, selector: string) {
  await page.locator(selector).first().dispatchEvent("click");
}

/** Stages asks before an action that would cost its best score. */
async function goOnIfAsked(page: Page) {
  if ((await page.evaluate("location.hash")) !== "#best-score") return;
  const answer = page.locator("[data-key=GiveUpBestScore]");
  // The dialog's entry in the history must be gone before the monkey presses Back.
  await answer.evaluate(
    (button: HTMLElement) =>
      new Promise((resolve) => {
        addEventListener("popstate", () => resolve(null), { once: true });
        button.click();
      }),
  );
}

test("a monkey cannot part the page from the core", async ({ page }) => {
  test.setTimeout(60_000 + 500 * STEPS);
  page.setDefaultTimeout(30_000);
  const pick = seededPicker(SEED);

  const oracle = startOracle();
  // The date decides the daily puzzle.
  await page.clock.install({ time: "2026-06-03T12:00:00" });
  await openGame(page, EASY);
  let core = await oracle.tell(`open ${EASY}`);
  let pagesBehind = 0;
  let newGames = 0;
  const tell = async (command: string) => void (core = await oracle.tell(command));

  const tapCell = async (index?: number) => {
    // A cleared stage has no cell at all, and the tap before may have taken a row away.
    if (index === undefined || index >= core.screen.digits.length) return;
    await tap(page, `[role=gridcell][data-index="${index}"]`);
    await tell(`tap ${index}`);
  };
  const key = async (name: string, command = name) => {
    // The result card has the focus, and the keys, once the game is over.
    if (["won", "lost"].includes(core.screen.state)) return;
    await page.locator("[role=gridcell][tabindex='0']").focus();
    await press(page, name);
    await tell(command);
  };
  const push = (button: string, command: string) => tap(page, `[data-key=${button}]`).then(() => tell(command));
  const navigate = async (go: () => Promise<unknown>, pages = 1) => {
    // So that a new game's seed follows from the monkey's.
    await page.evaluate(`Math.random = () => ${++newGames} / 7919; 0`);
    await go();
    // A tab's link that names no puzzle is replaced by one that does.
    const isOpen = ({ search }: URL) => search !== core.screen.query && !/^\?mode=(match|stages|study)$/.test(search);
    await page.waitForURL(isOpen, { waitUntil: "commit" });
    pagesBehind += pages;
    await tell(`open ${query(page)}`);
  };
  const tapAny = async (selector: string) => {
    const choices = await page.locator(selector).all();
    if (choices.length) await navigate(() => pick(choices).dispatchEvent("click"));
  };

  const acts: Record<string, [weight: number, act: () => Promise<unknown>]> = {
    pair: [
      40,
      async () => {
        if (!core.pairs.length) return key("a", "add");
        for (const index of pick<number[]>(core.pairs)) await tapCell(index);
      },
    ],
    tap: [8, () => tapCell(pick([...Array(core.screen.digits.length).keys()]))],
    arrow: [12, () => key(pick(ARROWS))],
    enter: [5, () => key("Enter")],
    add: [2, () => key("a", "add")],
    hint: [4, () => key("h", "hint")],
    undo: [6, () => key("Control+z", "undo")],
    redo: [1, () => key("Control+y", "redo")],
    restart: [1, async () => core.can.leaveReview || push("Restart", "restart")],
    resize: [3, () => page.setViewportSize(pick(VIEWPORTS))],
    reload: [2, () => reload(page).then(() => tell("reload"))],
    mode: [2, () => tapAny("a.mode:not([aria-current])")],
    variant: [2, () => tapAny(pick([".selectors input:not(:checked)", ".actions [data-key=NewGame]"]))],
    review: [0, () => push("Review", "review")],
    leaveReview: [0, () => pick([() => push("PlayOn", "play-on"), () => push("BackToGame", "back-to-game")])()],
    nextStage: [0, () => push("NextStage", "next-stage")],
    // A browser keeps only so much history.
    back: [
      2,
      async () => (pagesBehind = Math.min(pagesBehind, 20)) && navigate(() => page.evaluate("history.back()"), -1),
    ],
    boss: [
      2,
      async () => {
        await tap(page, "[data-key=BossView]");
        await page.getByTestId("boss-view").waitFor();
        await press(page, pick([...ARROWS, "h", "a", "Control+z"]));
        await tap(page, ".boss button");
      },
    ],
  };
  const bag = Object.entries(acts).flatMap(([name, [weight]]) => Array<string>(weight).fill(name));

  for (let step = 1; step <= STEPS; step++) {
    // The next pair would drop the redo branch, so Redo gets its chance first.
    const due = core.screen.canRedo ? ["redo", "redo", "undo", "reload"] : [];
    // So do the buttons that are there only at times.
    due.push(...Object.keys(core.can).filter((name) => core.can[name]));
    const name = pick(due.length && pick([true, false]) ? due : bag);
    await acts[name]![1]();
    await goOnIfAsked(page);
    await expect(async () => {
      await tell(await page.evaluate(readViewport));
      expect(await page.evaluate(readScreen), `seed ${SEED}, step ${step}: ${name}`).toEqual(core.screen);
    }).toPass({ intervals: [10, 20, 50, 100], timeout: 15_000 });
  }
  oracle.stop();
});
