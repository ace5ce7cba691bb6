import { expect, type Page } from "@playwright/test";
import { EASY, PHONE, board, button, cells, cursor, digits, openGame, play, press, test } from "./support/game.ts";

const boss = (page: Page) => page.getByTestId("boss-view");

/** Sent without waiting in between, so that a busy machine cannot part the two presses. */
async function doubleEscape(page: Page) {
  const devtools = await page.context().newCDPSession(page);
  const key = { key: "Escape", code: "Escape", windowsVirtualKeyCode: 27 };
  const types = ["rawKeyDown", "keyUp", "rawKeyDown", "keyUp"] as const;
  await Promise.all(types.map((type) => devtools.send("Input.dispatchKeyEvent", { type, ...key })));
}

for (const link of [EASY, "?mode=ten", "?mode=classic"]) {
  test(`two Escapes hide ${link} whole, and two more bring it back as it was`, async ({ page }) => {
    await openGame(page, link);
    await play(page, "1");
    await press(page, "ArrowRight");
    const look = async () => [
      await digits(page),
      await page.title(),
      await page.locator("link[rel=icon]").getAttribute("href"),
    ];
    const before = await look();

    await doubleEscape(page);
    expect(await boss(page).boundingBox()).toEqual({ x: 0, y: 0, width: 1280, height: 800 });
    await expect(board(page)).toBeHidden();
    const { nodes } = await (await page.context().newCDPSession(page)).send("Accessibility.getFullAXTree");
    const spoken = nodes
      .filter((node) => !node.ignored)
      .map((node) => node.name?.value)
      .join("|");
    expect(spoken).toContain("Salaries");
    expect(spoken).not.toMatch(/Number Match|Restart|column/);
    await press(page, "Enter", "h", "a", "?", "Control+z", "ArrowLeft", "ArrowDown");
    expect(await look()).toEqual([before[0], "Operating budget", "icons/sheet.svg"]);

    await doubleEscape(page);
    await expect(boss(page)).toBeHidden();
    expect(await look()).toEqual(before);
    await expect(cells(page).nth(1)).toHaveAttribute("aria-selected", "true");
    await expect.poll(() => cursor(page)).toBe(2);
  });
}

test("its cell cursor answers the arrows, and the formula bar follows", async ({ page }) => {
  await openGame(page, EASY);
  await doubleEscape(page);
  await expect(page.locator(".boss-formula span")).toHaveText(["B2", "fx", "184200"]);
  await press(page, "ArrowDown", ...Array(4).fill("ArrowRight"));
  await expect(page.locator(".boss-formula span")).toHaveText(["F3", "fx", "=SUM(B3:E3)"]);
  await expect(page.locator("[data-cursor]")).toHaveText("160,070");
});

test("a dialog that the first Escape closed comes back, with its text and its focus", async ({ page }) => {
  await openGame(page, EASY);
  await button(page, "Own board").click();
  await page.getByLabel("Digits").fill("1955");
  await doubleEscape(page);
  await expect(boss(page)).toBeVisible();
  await expect(page.getByRole("dialog")).toBeHidden();
  await doubleEscape(page);
  await expect(page.getByLabel("Digits")).toHaveValue("1955");
  await expect(page.getByLabel("Digits")).toBeFocused();
});

test("a held Escape and two slow ones raise nothing", async ({ page }) => {
  await openGame(page, EASY);
  for (let repeat = 0; repeat < 2; repeat++) await page.keyboard.down("Escape");
  await page.keyboard.up("Escape");
  await expect(boss(page)).toBeHidden();
  await page.waitForTimeout(600);
  await press(page, "Escape");
  await expect(boss(page)).toBeHidden();
});

test.describe("on a touch screen", () => {
  test.use({ viewport: PHONE, hasTouch: true, isMobile: true });

  test("there is a way in and a way out", async ({ page }) => {
    await openGame(page, EASY);
    await button(page, "More").tap();
    await button(page, "Boss view").tap();
    await expect(boss(page)).toBeVisible();
    await button(page, "Close").tap();
    await expect(board(page)).toBeVisible();
  });
});

test("it outlasts a reload, and the game does not show while the page loads", async ({ page }) => {
  await openGame(page, EASY);
  await button(page, "Boss view").click();
  await expect(boss(page)).toBeVisible();
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route("**/*.wasm", (route) => released.then(() => route.continue()));
  await page.reload({ waitUntil: "commit" });
  await expect(page.locator("#frame")).toBeAttached();
  await expect(page.locator("#frame")).toBeHidden();
  await expect(page).toHaveTitle("Operating budget");
  release();
  await button(page, "Close").click();
  await expect(board(page)).toBeVisible();
  await page.reload();
  await expect(board(page)).toBeVisible();
});
