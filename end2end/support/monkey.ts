// Random play on one device, with the page held against the core after every step.
import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import { startOracle } from "../../scripts/lib/oracle.js";
import type { seededPicker } from "../../scripts/lib/random.js";
import { DESKTOP, EASY, PHONE, importFile, openGame, press, query, reload, stored } from "./game.ts";

const VIEWPORTS = [
  PHONE,
  DESKTOP,
  { width: 320, height: 568 },
  { width: 844, height: 390 },
  { width: 820, height: 1180 },
];
const ARROWS = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"];
/** A browser keeps only so much history. */
const MOST_PAGES_BEHIND = 20;

const upTo = (count: number) => [...Array(count).keys()];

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
    query: location.search + location.hash,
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

function seedRandom(state: number) {
  Math.random = () => (state = (state * 48271) % 2147483647) / 2147483647;
}

/** Playwright's own clock would give timers ids too large for Leptos to cancel. */
function shiftDate(ms: number) {
  const realNow = Date.now;
  Date.now = () => realNow() + ms;
  globalThis.Date = new Proxy(Date, {
    construct: (Real, given) => Reflect.construct(Real, given.length ? given : [Date.now()]),
  });
}

export async function startMonkey(page: Page, pick: ReturnType<typeof seededPicker>) {
  page.setDefaultTimeout(30_000);
  // The date decides the daily puzzle.
  await page.addInitScript(shiftDate, Date.parse("2026-06-03T12:00:00") - Date.now());
  await openGame(page, EASY);
  const oracle = startOracle();
  let core = await oracle.tell(`open ${EASY}`);
  let pagesBehind = 0;
  const tell = async (command: string) => void (core = await oracle.tell(command));

  /** A tap that skips Playwright's wait for the page to stand still, as a player's does. */
  const tap = (selector: string) => page.locator(selector).first().dispatchEvent("click");
  const push = (button: string, command: string) => tap(`[data-key=${button}]`).then(() => tell(command));
  const tapCell = async (index?: number) => {
    // A cleared stage has no cell at all, and the tap before may have taken a row away.
    if (index === undefined || index >= core.screen.digits.length) return;
    await tap(`[role=gridcell][data-index="${index}"]`);
    await tell(`tap ${index}`);
  };
  const key = async (name: string, command = name) => {
    // The result card has the focus, and the keys, once the game is over.
    if (["won", "lost"].includes(core.screen.state)) return;
    await page.locator("[role=gridcell][tabindex='0']").focus();
    await press(page, name);
    await tell(command);
  };

  /** Follows the address to another puzzle. */
  const navigate = async (go: () => Promise<unknown>, pages = 1) => {
    // So that a new game's seed follows from the monkey's.
    await page.evaluate(seedRandom, 1 + pick(upTo(9973)));
    await go();
    // A tab's link that names no puzzle is replaced by one that does.
    const isOpen = ({ search }: URL) => search !== core.screen.query && !/^\?mode=(match|stages|study)$/.test(search);
    await page.waitForURL(isOpen, { waitUntil: "commit" });
    pagesBehind = Math.min(pagesBehind + pages, MOST_PAGES_BEHIND);
    await tell(`open ${query(page)}`);
  };
  const followAny = async (selector: string) => {
    const choices = await page.locator(selector).all();
    if (choices.length) await navigate(() => pick(choices).dispatchEvent("click"));
  };

  const openDialog = async (button: string, name: string) => {
    // As a real tap would.
    await page.locator(`[data-key=${button}]`).first().focus();
    await tap(`[data-key=${button}]`);
    await page.locator(`dialog[open][data-dialog=${name}]`).waitFor();
  };
  /** By a button, or else by Back. The dialog's entry in the history is gone once this returns. */
  const closeDialog = (button?: string) =>
    page.evaluate(async (button) => {
      const left = new Promise((resolve) => addEventListener("popstate", resolve, { once: true }));
      if (button) document.querySelector<HTMLElement>(`dialog [data-key=${button}]`)!.click();
      else history.back();
      await left;
    }, button);
  const inSettings = async <T>(act: () => Promise<T>) => {
    await openDialog("Home", "home");
    await openDialog("Settings", "settings");
    const result = await act();
    await closeDialog();
    return result;
  };

  /** Types a board into the editor, slips included, and plays or solves it. */
  const typeBoard = async () => {
    await openDialog("Home", "home");
    await openDialog("SolveMyBoard", "solve");
    await tap("[data-key=OwnClear]");
    let digits = "";
    for (let left = pick([10, 16, 24]); left > 0; left--) {
      const typed = pick([..."1234567890", "Backspace"]);
      await press(page, typed);
      digits = typed === "Backspace" ? digits.slice(0, -1) : digits + typed;
    }
    await press(page, "5");
    await pick(await page.locator(".editor [type=radio]:visible").all()).dispatchEvent("click");
    const button = pick(["Play", "Solve"]);
    await navigate(() => tap(`dialog [data-key=${button}]`));
    expect(new URL(page.url()).searchParams.get("board")).toBe(`${digits}5`);
    if (button === "Solve") await tell("solution");
  };

  const acts: Record<string, [weight: number, act: () => Promise<unknown>]> = {
    pair: [
      40,
      async () => {
        if (!core.pairs.length) return key("a", "add");
        for (const index of pick<number[]>(core.pairs)) await tapCell(index);
      },
    ],
    tap: [8, () => tapCell(pick(upTo(core.screen.digits.length || 1)))],
    arrow: [12, () => key(pick(ARROWS))],
    enter: [5, () => key("Enter")],
    add: [2, () => key("a", "add")],
    hint: [4, () => key("h", "hint")],
    undo: [6, () => key("Control+z", "undo")],
    redo: [1, () => key("Control+y", "redo")],
    restart: [1, async () => core.can.backToGame || push("Restart", "restart")],
    resize: [3, () => page.setViewportSize(pick(VIEWPORTS))],
    reload: [2, () => reload(page).then(() => tell("reload"))],
    mode: [1, () => followAny("a.mode:not([aria-current])")],
    variant: [2, () => followAny(pick([".selectors input:not(:checked)", ".actions [data-key=NewGame]"]))],
    back: [2, async () => pagesBehind && navigate(() => page.evaluate("history.back()"), -1)],
    home: [1, () => openDialog("Home", "home").then(() => followAny(`.ways a.way:not([href$="${query(page)}"])`))],
    dialog: [
      2,
      async () => {
        await openDialog("Home", "home");
        const next = pick(["", "Statistics", "Settings", "Calendar"]);
        if (next) await openDialog(next, next.toLowerCase());
        await press(page, pick(["h", "a", "u", "Control+z"]));
        await closeDialog(pick(["", "Close"]));
      },
    ],
    editor: [1, typeBoard],
    boss: [
      2,
      async () => {
        await tap("[data-key=BossView]");
        await page.getByTestId("boss-view").waitFor();
        await press(page, pick([...ARROWS, "h", "a", "Control+z"]));
        await tap(".boss button");
      },
    ],
    // These are offered only at times, as `offered` in tools/oracle.rs says.
    review: [0, () => push("Review", "review")],
    showMe: [0, () => push("ShowMe", "show-me")],
    reviewStep: [
      0,
      async () => {
        const place = pick(upTo(core.strip.length));
        await page.locator(".strip button").nth(place).dispatchEvent("click");
        await tell(`review-step ${core.strip[place]}`);
      },
    ],
    reviewLine: [
      0,
      async () => {
        const line = pick(upTo(3));
        // Or the line would play by itself.
        await page.emulateMedia({ reducedMotion: "reduce" });
        await page.locator(".review .lines button").nth(line).dispatchEvent("click");
        await page.emulateMedia({ reducedMotion: null });
        await tell(`review-line ${line}`);
      },
    ],
    playOn: [0, () => push("PlayOn", "play-on")],
    backToGame: [0, () => push("BackToGame", "back-to-game")],
    nextStage: [0, () => push("NextStage", "next-stage")],
  };
  const bag = Object.entries(acts).flatMap(([name, [weight]]) => Array<string>(weight).fill(name));

  const expectAsCore = (label: string) =>
    expect(async () => {
      await tell(await page.evaluate(readViewport));
      expect(await page.evaluate(readScreen), label).toEqual(core.screen);
    }).toPass({ intervals: [10, 20, 50, 100], timeout: 15_000 });

  return {
    /** Does one thing, and gives its name. */
    async step(label: string) {
      // The next pair would drop the redo branch, so Redo gets its chance first.
      const due = core.screen.canRedo ? ["redo", "redo", "undo", "reload"] : [];
      // So do the buttons that are there only at times.
      due.push(...Object.keys(core.can).filter((name) => core.can[name]));
      const name = pick(due.length && pick([true, false]) ? due : bag);
      await acts[name]![1]();
      const dialog = await page.evaluate("location.hash");
      // Stages asks before an action that would cost its best score, and a chapter begins with its idea.
      if (dialog === "#best-score") await closeDialog("GiveUpBestScore");
      if (dialog === "#chapter") await closeDialog("Close");
      await expectAsCore(`${label}: ${name}`);
      return name;
    },

    exportBackup: () =>
      inSettings(async () => {
        const [download] = await Promise.all([page.waitForEvent("download"), tap("[data-key=Export]")]);
        return readFileSync(await download.path(), "utf8");
      }),

    /** The core takes the page's storage first, since its own attempts have other ids than those in the file. */
    async importBackup(file: string, label: string) {
      await reload(page);
      await tell(`storage ${JSON.stringify(await stored(page))}`);
      await inSettings(() => importFile(page, file, "Backup imported."));
      await tell(`import ${JSON.stringify(JSON.parse(file))}`);
      await expectAsCore(label);
    },

    stop: oracle.stop,
  };
}
