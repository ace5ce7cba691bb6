import { AxeBuilder } from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";
import { DESKTOP, EASY, PHONE, board, button, cells, openGame, play, press, status, test } from "./support/game.ts";
import { chooseByKeys, placesIn } from "./support/keys.ts";
import { tour } from "./support/screens.ts";

const WCAG_2_2_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];

/** The dark theme changes colours alone, so only their rules run a second time. */
const RULES = [
  ["light", [...WCAG_2_2_AA, "best-practice"]],
  ["dark", ["color-contrast", "link-in-text-block"]],
] as const;

async function expectNoViolation(page: Page, screen: string) {
  for (const [colorScheme, rules] of RULES) {
    await page.emulateMedia({ colorScheme });
    await expect(page.locator("html")).toHaveCSS("color-scheme", colorScheme);
    const axe = new AxeBuilder({ page }).setLegacyMode().options({ runOnly: [...rules] });
    const { violations } = await axe.analyze();
    const found = violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html.slice(0, 120)}`));
    expect.soft(found, `${screen}, ${colorScheme}`).toEqual([]);
  }
}

for (const viewport of [PHONE, DESKTOP]) {
  test.describe(`light and dark, ${viewport.width} px wide`, () => {
    // Without motion, so that no colour is judged halfway through a fade.
    test.use({ viewport, contextOptions: { reducedMotion: "reduce" } });

    test("axe finds nothing on any screen or dialog", async ({ page }) => {
      test.slow();
      await tour(page, "en", (screen) => expectNoViolation(page, screen));
    });

    test("axe finds nothing in the message after a crash", async ({ page }) => {
      await openGame(page, EASY);
      await page.evaluate('dispatchEvent(new Event("number-match:crashed"))');
      await expect(button(page, "Reload")).toBeVisible();
      await expectNoViolation(page, "crash");
    });

    test("axe finds nothing in the guide", async ({ page }) => {
      for (const path of ["guide/", "guide/es/", "guide/how-it-works/"]) {
        await page.goto(path);
        await expectNoViolation(page, path);
      }
    });
  });
}

async function winByHints(page: Page) {
  const heard = async () => (await status(page).textContent())!;
  while (!(await heard()).includes("You win!")) {
    if ((await heard()).includes("No pair is left")) {
      await press(page, "a");
      await expect(status(page)).toContainText("Added");
      continue;
    }
    await press(page, "h");
    await expect(status(page)).toContainText(/Clear \d and \d/);
    await chooseByKeys(page, placesIn(await heard()).slice(0, 2));
    await expect(status(page)).toContainText("Cleared");
  }
  await expect(board(page)).toHaveAttribute("data-state", "won");
}

test("a board that needs Adds is played to a win from labels and announcements alone", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await openGame(page, "?board=123456700000000000");
  await chooseByKeys(page, placesIn("row 1, column 1; row 1, column 2"));
  await expect(status(page)).toContainText("1 and 2 don’t pair");
  await press(page, "Space", "h");
  await expect(status(page)).toContainText("Add numbers");
  await press(page, "a");
  await expect(status(page)).toContainText("Added 7 digits.");
  await winByHints(page);
});

test("a turned board is played to a win from labels and announcements alone", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await openGame(page, EASY);
  await expect(cells(page).first()).toHaveAccessibleName(/row 1, column 4/i);
  await winByHints(page);
});

test("the board is one tab stop", async ({ page }) => {
  await openGame(page, EASY);
  await press(page, "ArrowRight", "Tab");
  await expect(board(page).locator(":focus")).toHaveCount(0);
  await press(page, "Shift+Tab");
  await expect(cells(page).nth(1)).toBeFocused();
});

test("every dialog traps the focus and gives it back", async ({ page }) => {
  await openGame(page, "?daily=2024-03-06");
  for (const name of ["Help", "Settings", "Statistics", "Calendar", "Own board", "Copy position"]) {
    await button(page, name).press("Enter");
    await expect(button(page, "Close")).toBeFocused();
    for (const key of [...Array(3).fill("Shift+Tab"), ...Array(16).fill("Tab")]) {
      await press(page, key);
      expect(await page.evaluate(() => Boolean(document.activeElement?.closest("dialog"))), name).toBe(true);
    }
    await button(page, "Close").press("Enter");
    await expect(button(page, name)).toBeFocused();
  }
  await button(page, "Help").press("Enter");
  await press(page, "Escape");
  await expect(button(page, "Help")).toBeFocused();
});

test("at 200% zoom every control is in reach and nothing scrolls sideways", async ({ page }) => {
  await page.setViewportSize({ width: DESKTOP.width / 2, height: DESKTOP.height / 2 });
  await openGame(page, "?seed=a&size=9x10&difficulty=hard");
  for (const control of await page.getByRole("button").all()) await expect(control).toBeInViewport({ ratio: 1 });
  await expect(board(page)).toBeInViewport({ ratio: 1 });
  expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(DESKTOP.width / 2);
});

test("in forced colours, a selected, a hinted and a plain cell all look different", async ({ page }) => {
  await page.emulateMedia({ forcedColors: "active", reducedMotion: "reduce" });
  await openGame(page, "?board=5555");
  await press(page, "h");
  await expect(cells(page).first()).toHaveAttribute("data-hint");
  await play(page, "0");
  await button(page, "Help").hover();
  await button(page, "Help").focus();
  const looks = [];
  for (const index of [0, 1, 2]) {
    const { x, y, width } = (await cells(page).nth(index).boundingBox())!;
    looks.push(
      (await page.screenshot({ clip: { x: x + 5, y: y + 5, width: width - 10, height: 14 } })).toString("hex"),
    );
  }
  expect(new Set(looks).size).toBe(3);
});
