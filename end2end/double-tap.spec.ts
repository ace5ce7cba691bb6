import { expect, type Locator, type Page } from "@playwright/test";
import {
  EASY,
  EASY_DIGITS,
  PHONE,
  button,
  cells,
  expectDigits,
  openGame,
  play,
  query,
  stored,
  test,
  useMore,
} from "./support/game.ts";
import { fingers, middle, type Point } from "./support/touch.ts";

async function touch(page: Page, points: Point[], apartMs: number) {
  const hand = await fingers(page);
  for (const point of points) {
    await hand.tap(point);
    await hand.wait(apartMs);
  }
}

async function doubleClick(page: Page, point: Point) {
  const devtools = await page.context().newCDPSession(page);
  const timestamp = Date.now() / 1000;
  await page.mouse.move(point.x, point.y);
  for (const clickCount of [1, 2]) {
    const press = { ...point, button: "left", clickCount, timestamp: timestamp + (clickCount - 1) * 0.15 } as const;
    await devtools.send("Input.dispatchMouseEvent", { type: "mousePressed", ...press });
    await devtools.send("Input.dispatchMouseEvent", { type: "mouseReleased", ...press });
    await page.waitForTimeout(150);
  }
}

const GESTURES: Record<string, (page: Page, point: Point) => Promise<void>> = {
  "taps 120 ms apart": (page, point) => touch(page, [point, point], 120),
  "taps 250 ms apart": (page, point) => touch(page, [point, { x: point.x + 4, y: point.y - 3 }], 250),
  clicks: doubleClick,
};

test.use({ viewport: PHONE, hasTouch: true, isMobile: true });

for (const [name, gesture] of Object.entries(GESTURES)) {
  const twice = async (target: Locator) => gesture(target.page(), await middle(target));

  test(`two ${name} open and close things once, and erase nothing`, async ({ page }) => {
    await openGame(page, EASY);
    await play(page, "0-1");
    await useMore(page, "Boss view");
    await twice(button(page, "Close"));
    await expect(page.getByTestId("boss-view")).toBeHidden();
    await expect(page.getByRole("dialog")).toBeHidden();

    await twice(button(page, "More"));
    await twice(button(page, "Settings"));
    const before = await stored(page);
    await twice(button(page, "Erase my data"));
    await expect(page.locator(".question")).toBeVisible();
    expect(await stored(page)).toEqual(before);
  });

  test(`two ${name} skip no lesson, and deal no game after the last`, async ({ page }) => {
    await openGame(page, EASY);
    await button(page, "Tutorial").click();
    await twice(button(page, "Next"));
    await expect(page.getByRole("heading", { name: "Lesson 2 of 7" })).toBeVisible();
    for (let lesson = 2; lesson < 7; lesson++) await button(page, "Next").press("Enter");
    await expect(button(page, "Finish")).toBeVisible();
    await twice(button(page, "Finish"));
    await expectDigits(page, EASY_DIGITS);
    expect(query(page)).toBe(EASY);
  });

  test(`two ${name} on the last digit leave the card up`, async ({ page }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    // The last digit lies in the middle of the room, where the card comes.
    await openGame(page, `?board=000010000${"0".repeat(45)}000090000${"0".repeat(9)}`);
    await play(page, "4");
    const point = await middle(cells(page).nth(58));
    await page.evaluate(() => addEventListener("click", () => (document.body.dataset.clicks += "x"), true));
    await page.evaluate(() => (document.body.dataset.clicks = ""));
    await gesture(page, point);
    await expect(page.getByRole("heading", { name: "Board cleared" })).toBeVisible();
    await expect(page.locator("body")).toHaveAttribute("data-clicks", "x");
  });

  test(`two ${name} spend one Add, deal one game and save one file`, async ({ page }) => {
    await openGame(page, "?mode=stages&seed=a");
    await twice(button(page, "Add numbers"));
    await expect(page.getByTestId("adds-left")).toHaveText("4");

    const entries = () => page.evaluate(() => history.length);
    const before = await entries();
    await twice(button(page, "New game"));
    await expect(page.getByTestId("adds-left")).toHaveText("5");
    expect(await entries()).toBe(before + 1);

    await useMore(page, "Settings");
    await page.evaluate("window.files = 0; HTMLAnchorElement.prototype.click = () => files++; 0");
    await twice(button(page, "Export backup"));
    await expect(page.getByRole("dialog").getByRole("status")).toContainText("exported");
    expect(await page.evaluate("files")).toBe(1);
  });

  test(`two ${name} on Undo or on a digit both count`, async ({ page }) => {
    await openGame(page, EASY);
    await play(page, "0-1 2-3");
    await twice(button(page, "Undo"));
    await expectDigits(page, EASY_DIGITS);
    await twice(cells(page).nth(5));
    await expect(page.locator("main [role=status]")).toContainText("cancelled");
  });

  test(`two ${name} select no digit that a row's going brought`, async ({ page }) => {
    await openGame(page, `?board=190000000${"234567823".repeat(3)}&mode=stages`);
    await play(page, "0");
    await twice(cells(page).nth(1));
    await expect(cells(page)).toHaveCount(27);
    await expect(page.locator("[role=gridcell][aria-selected=true]")).toHaveCount(0);
  });
}

test("quick taps on both sides of the line between two digits pair them", async ({ page }) => {
  await openGame(page, "?board=19552");
  const [one, nine] = [await middle(cells(page).nth(0)), await middle(cells(page).nth(1))];
  const line = (one.x + nine.x) / 2;
  await touch(
    page,
    [
      { x: line - 10, y: one.y },
      { x: line + 10, y: one.y },
    ],
    120,
  );
  await expectDigits(page, "00552");
});

test("a tap after a pause, and single clicks in a hurry, act on what has come", async ({ page }) => {
  await openGame(page, EASY);
  await button(page, "Tutorial").click();
  const next = await middle(button(page, "Next"));
  await touch(page, [next, next], 600);
  await page.mouse.click(next.x, next.y);
  await page.mouse.click(next.x, next.y);
  await expect(page.getByRole("heading", { name: "Lesson 5 of 7" })).toBeVisible();
});
