import { expect, type Page } from "@playwright/test";
import { manyResults } from "../scripts/lib/results.js";
import { FORMAT_1 } from "./support/fixtures.ts";
import {
  EASY,
  EASY_ROUTE,
  EASY_SAVE,
  button,
  cells,
  clipboard,
  openGame,
  play,
  press,
  query,
  reload,
  setStorage,
  showTab,
  status,
  stored,
  test,
} from "./support/game.ts";

const card = (page: Page) => page.getByRole("region", { name: "Board cleared" });

async function expectTotals(page: Page, started: string, won: string) {
  await button(page, "Statistics").click();
  await showTab(page, "Records");
  await expect(page.locator(".dialog .figures dd")).toHaveText([started, won, /\d/, /\d/]);
}

test("a clean win shows three stars, its record and its achievements, and counts once", async ({ page }) => {
  await openGame(page, EASY);
  await play(page, EASY_ROUTE);
  await expect(card(page).getByRole("listitem")).toHaveText([
    "Cleared: earned",
    "No Add: earned",
    "No help, first try: earned",
    "New record: best time",
    "New achievements: No expansion, At a glance, No turning back",
  ]);
  await press(page, "Control+z", "Control+y");
  await reload(page);
  await expectTotals(page, "1", "1");
  await showTab(page, "Achievements");
  await expect(page.getByRole("listitem").filter({ hasText: "Domain" })).toContainText("1 of 16");
});

test("a hint and an Undo cost the third star through a reload, and the win sets no time record", async ({ page }) => {
  await openGame(page, EASY);
  await play(page, "0-1");
  await press(page, "h", "Control+z");
  await reload(page);
  await play(page, EASY_ROUTE);
  await expect(card(page)).toContainText("Only with no help, first try: not earned");
  await expect(page.getByTestId("stars")).toHaveAttribute("data-earned", "2");
  await expect(page.locator(".rewards")).toHaveText("New achievement: No expansion");
  await expectTotals(page, "1", "1");
  await expect(page.locator(".record")).toContainText("Best time–");
  await showTab(page, "Games");
  await expect(page.locator(".recent")).toContainText("hinted");
});

test("a game that was only looked at leaves the statistics empty, and the heat map starts a variant", async ({
  page,
}) => {
  await openGame(page, EASY);
  await button(page, "Statistics").click();
  await expect(page.getByRole("heading", { name: "A clean sheet" })).toBeVisible();
  await expect(page.locator(".heat-map").getByRole("link")).toHaveCount(16);
  await page.getByRole("link", { name: "0 wins. Play 9×8 Hard" }).click();
  await expect(page).toHaveURL(/size=9x8&difficulty=hard&v=2$/);
  await expect(cells(page)).toHaveCount(72);
  await expect(page.getByRole("dialog")).toBeHidden();
});

test.describe("with games behind the player", () => {
  test.beforeEach(({ page }) => setStorage(page, { ...FORMAT_1, "number-match:settings": '{"version":1}' }));

  test("the chart has its times as text, and an unfinished game resumes", async ({ page }) => {
    await openGame(page, EASY);
    await expectTotals(page, "5", "3");
    await expect(page.getByRole("img", { name: /Bar chart/ })).toBeVisible();
    await page.getByText("The times as a list").click();
    await expect(page.locator("details li")).toHaveText([/1:02/]);
    await showTab(page, "Games");
    await page.getByRole("link", { name: "Resume: 9×6 Hard" }).click();
    await expect(cells(page).filter({ hasText: /\d/ })).toHaveCount(48);
    expect(query(page)).toContain("ma%C3%B1ana");
  });

  test("Share uses the share sheet, else the clipboard, else selectable text", async ({ page, context, baseURL }) => {
    // A save of the first release has a route and no pace.
    const link = `${baseURL}${EASY}&vs=130u3i1113111141131111111o4crd6`;
    const result = `9×4 Easy · Number Match\n★★★ 1:02\n${"🟩".repeat(10)}\n${link}`;
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await openGame(page, EASY);

    await page.evaluate("navigator.share = async ({ text, url }) => { window.shared = text + '\\n' + url }; 0");
    await button(page, "Share").click();
    await expect.poll(() => page.evaluate("window.shared")).toBe(result);

    const refuse = (name: string) =>
      page.evaluate(`navigator.share = () => Promise.reject(new DOMException("", "${name}")); 0`);
    await page.evaluate(() => navigator.clipboard.writeText("untouched"));
    await refuse("AbortError");
    await button(page, "Share").click();
    expect(await clipboard(page)).toBe("untouched");
    await refuse("NotAllowedError");
    await button(page, "Share").click();
    await expect.poll(() => clipboard(page)).toBe(result);

    await page.evaluate(() => navigator.clipboard.writeText(""));
    await page.evaluate("navigator.share = undefined");
    await button(page, "Share").click();
    await expect(status(page)).toHaveText("Result copied.");
    await expect.poll(() => clipboard(page)).toBe(result);

    await page.evaluate("navigator.clipboard.writeText = () => Promise.reject(new Error()); 0");
    await button(page, "Share").click();
    await expect(page.getByRole("dialog").getByRole("textbox")).toHaveValue(result);
  });
});

test("10,000 results add up, fit in 2 MB, and are not read for a move", async ({ page }) => {
  await setStorage(page, manyResults(10_000));
  await openGame(page, EASY);
  await play(page, "0-1");
  const storageCalls = await page.evaluateHandle(() => {
    const keys = new Set<string>();
    const { getItem } = Storage.prototype;
    Storage.prototype.getItem = function (key) {
      keys.add(key);
      return getItem.call(this, key);
    };
    return keys;
  });
  await play(page, "2-3");
  const read = await storageCalls.evaluate((keys) => [...keys]);
  expect(read).toContain(EASY_SAVE);
  expect(read.filter((key) => key.includes(":r:"))).toEqual([]);

  await expectTotals(page, "10,001", "8,000");
  await expect(page.locator(".heat-map a")).toHaveText(Array(16).fill("500"));
  await showTab(page, "Overview");
  await expect(page.locator(".measures li").first()).toContainText(/Expert90%9 of your last 10.*Up from 7/);
  await expect(page.locator(".line-chart")).toHaveCount(1);
  // Browsers keep text in two bytes a character.
  expect(
    2 *
      Object.entries(await stored(page))
        .flat()
        .join("").length,
  ).toBeLessThan(2_000_000);
});
