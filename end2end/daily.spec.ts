import { AxeBuilder } from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";
import { FORMAT_1 } from "./support/fixtures.ts";
import {
  button,
  cells,
  digits,
  expectDigits,
  openGame,
  play,
  query,
  reload,
  setStorage,
  test,
  clock,
} from "./support/game.ts";

const MONDAY = "?daily=2026-12-21";
const MONDAY_ROUTE =
  "1-2 0-3 4-5 6-7 9-10 8-11 13-14 12-15 17-18 16-19 20-21 23-24 22-25 27-28 26-29 31-32 30-33 34-35";
/** The first release's player has solved it. */
const FRIDAY = "?daily=2026-12-25&lang=en";

const card = (page: Page) => page.getByRole("region", { name: "Board cleared" });
const mark = (page: Page) => page.locator(".daily-mark");

/** The results of clean wins at the dailies of these dates, all made on 2026-12-25. */
function solved(dates: string[], variant = "9x8,hard") {
  const line = (FORMAT_1["number-match:r:ijlkjjsw8v"] ?? "").replace("9x8,hard", variant);
  return Object.fromEntries(dates.map((date, n) => [`number-match:r:day${n}`, line.replace("2026-12-25", date)]));
}

test.use({ timezoneId: "Pacific/Auckland" });

test("the daily puzzle goes by the local date, and midnight does not interrupt it", async ({ page }) => {
  await page.clock.install({ time: "2026-03-29T23:58:00+13:00" });
  await openGame(page, "?mode=ten");
  const daily = page.getByRole("link", { name: "Daily" });
  await daily.click();
  await expect(cells(page)).toHaveCount(90);
  await play(page, "4");
  const sunday = await digits(page);

  await page.clock.fastForward("05:00");
  await expect(daily).toHaveAttribute("href", "?daily=2026-03-30");
  expect(query(page)).toBe("?daily=2026-03-29");
  await expectDigits(page, sunday);
  await expect(cells(page).nth(4)).toHaveAttribute("aria-selected", "true");
  await daily.click();
  await expect(cells(page)).toHaveCount(36);
});

test("the calendar shows the streak and opens past days, but not days to come", async ({ page }) => {
  await page.clock.install({ time: "2026-12-26T09:00:00+13:00" });
  await setStorage(page, FORMAT_1);
  await openGame(page, "?daily=2026-12-26&lang=en");
  await button(page, "Calendar").click();
  await expect(page.locator(".dialog .figures")).toHaveText("Current streak1Best streak1");
  await expect(page.getByRole("link", { name: "Friday, December 25, 2026, solved, 3 stars of 3" })).toBeVisible();
  await expect(page.getByRole("dialog").getByRole("link")).toHaveCount(26);
  await expect(button(page, "Next month")).toBeDisabled();
  await button(page, "Previous month").click();
  await page.getByRole("link", { name: "Monday, November 2, 2026" }).click();
  await expect.poll(() => query(page)).toBe("?daily=2026-11-02&lang=en");
});

test("a win shows the streak and tomorrow, and the card left open leads to the next day's puzzle", async ({ page }) => {
  await page.clock.install({ time: "2026-12-21T18:48:00+13:00" });
  await openGame(page, MONDAY);
  await expect(mark(page)).toHaveAccessibleName("Today’s puzzle is waiting");
  await play(page, MONDAY_ROUTE);
  await expect(card(page)).toContainText(/1-day streak Tomorrow: 9×6 Easy, in 5 h 1\d min/);
  await expect(card(page).locator(".primary")).toHaveText("Share");
  await expect(card(page).getByRole("link", { name: /December 21, 2026, solved, 3 stars/ })).toBeVisible();
  await expect(mark(page)).toHaveAccessibleName("Today’s puzzle is solved · 1-day streak");

  await page.evaluate("navigator.share = async ({ text, url }) => { window.shared = text + '\\n' + url }; 0");
  await button(page, "Share").click();
  await expect
    .poll(() => page.evaluate("window.shared"))
    .toMatch(/^Daily, Dec 21, 2026 · 9×4 Easy · Number Match\n★★★ \d:\d\d\n(🟩){10}\n1-day streak\nhttp.*&vs=\w+$/);

  await page.clock.fastForward("12:00:00");
  await expect(mark(page)).toHaveAccessibleName("Today’s puzzle is waiting · 1-day streak");
  await card(page).getByRole("link", { name: "Play today’s: 9×6 Easy" }).click();
  await expect(cells(page)).toHaveCount(54);
});

test("a solved daily reopens on its card after Play again, with the replay kept and its clock still", async ({
  page,
}) => {
  await page.clock.install({ time: "2026-12-25T09:00:00+13:00" });
  await setStorage(page, FORMAT_1);
  await openGame(page, FRIDAY);
  await button(page, "Play again").click();
  await play(page, "38-48");
  const replay = await digits(page);
  await reload(page);
  await expect(page.getByTestId("stars")).toHaveAttribute("data-earned", "3");
  await expect(card(page).getByRole("heading")).toBeFocused();
  await page.clock.fastForward("30:00");
  await button(page, "Resume").click();
  await expect(card(page)).toHaveCount(0);
  await expectDigits(page, replay);
  await expect(clock(page)).not.toContainText(/3\d:\d\d/);
});

test("after a replay the card keeps the best win, and leads to a day that would mend the streak", async ({ page }) => {
  await page.clock.install({ time: "2026-12-26T09:00:00+13:00" });
  await setStorage(page, solved(["2026-12-21", "2026-12-24"], "9x4,easy"));
  await openGame(page, MONDAY);
  await button(page, "Play again").click();
  await play(page, MONDAY_ROUTE);
  await expect(card(page)).toContainText("This attempt: ★★☆");
  await expect(page.getByTestId("stars")).toHaveAttribute("data-earned", "3");
  await expect(card(page)).not.toContainText(/No streak|Race your best/);
  await card(page).getByRole("link", { name: "mend your streak" }).click();
  await expect.poll(() => query(page)).toBe("?daily=2026-12-25");
});

test("a daily of which only the result is left opens on its card, on either board", async ({ page }) => {
  await page.clock.install({ time: "2026-12-25T09:00:00+13:00" });
  await setStorage(page, solved(["2026-12-25"]));
  for (const link of [FRIDAY, `${FRIDAY}&v=2`]) {
    await openGame(page, link);
    await expect(card(page)).toContainText("Time5:00");
  }
  await button(page, "Play again").click();
  await expect(card(page)).toHaveCount(0);
});

test("the time until tomorrow follows summer time", async ({ page }) => {
  await setStorage(page, solved(["2026-04-05", "2026-09-27"], "9x10,expert"));
  for (const [time, left] of [
    ["2026-04-05T00:30:00+13:00", "in 24 h 30 min"],
    ["2026-09-27T00:30:00+12:00", "in 22 h 30 min"],
  ] as const) {
    await page.clock.setFixedTime(time);
    await openGame(page, `?daily=${time.slice(0, 10)}`);
    await expect(card(page)).toContainText(left);
  }
});

test("a streak survives a journey to a zone where it is still yesterday", async ({ browser, baseURL }) => {
  const page = await browser.newPage({ baseURL, timezoneId: "Pacific/Honolulu" });
  await page.clock.install({ time: "2026-12-25T09:00:00+13:00" });
  await setStorage(page, solved(["2026-12-25"]));
  await openGame(page, "?mode=ten&lang=en");
  await expect(page.getByRole("link", { name: "Daily", exact: true })).toHaveAttribute("href", "?daily=2026-12-24");
  await expect(mark(page)).toHaveAccessibleName("Today’s puzzle is waiting · 1-day streak");
  await page.close();
});

test("the calendar marks a full month, and follows midnight", async ({ page }) => {
  await page.clock.install({ time: "2026-12-21T23:50:00+13:00" });
  const november = Array.from({ length: 30 }, (_, day) => `2026-11-${String(day + 1).padStart(2, "0")}`);
  await setStorage(page, solved(november));
  await openGame(page, MONDAY);
  await button(page, "Calendar").click();
  const dialog = page.getByRole("dialog");
  await expect(dialog.getByRole("listitem")).toHaveText(["solved", "solved later", "started", "today"]);
  await expect(dialog).toContainText("0 of 31");
  await page.clock.fastForward("15:00");
  await expect(dialog.locator("a[aria-current=date]")).toHaveText("22");
  await button(page, "Previous month").click();
  await expect(dialog).toContainText("Full month");
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
});
