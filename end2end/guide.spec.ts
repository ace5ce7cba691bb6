import { expect, test } from "@playwright/test";
import { EASY, button, expectDigits, openGame, press, query } from "./support/game.ts";

test.describe("without scripts", () => {
  test.use({ javaScriptEnabled: false });

  test("the game points to the guide, whose pages read and lead to each other", async ({ page }) => {
    await page.goto("./");
    await page.getByRole("link", { name: "player’s guide" }).click();
    for (const next of ["how-it-works/", "../", "es/"]) {
      await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
      await expect(page.locator("meta[name=description]")).toHaveAttribute("content", /\w+ \w+/);
      await expect(page.locator('meta[property="og:image"]')).toHaveAttribute("content", /\.png$/);
      await page
        .locator(`a[href$="${next === "../" ? "guide/" : next}"]`)
        .first()
        .click();
    }
    await expect(page.locator("html")).toHaveAttribute("lang", "es");
  });
});

test("Help leads to the guide, and a worked position leads back into the game", async ({ page }) => {
  await openGame(page, EASY);
  await button(page, "Help").click();
  await page.getByRole("link", { name: "Player’s guide" }).click();
  const position = page.locator('a[href*="?board="]').first();
  const digits = new URL((await position.getAttribute("href"))!, page.url()).searchParams.get("board")!;
  await position.click();
  await expectDigits(page, digits);

  await press(page, "Space");
  await page.goBack();
  await page.getByRole("link", { name: "Play", exact: true }).first().click();
  await expect.poll(() => query(page)).toBe(EASY);
});
