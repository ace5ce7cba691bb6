import { expect, type Page } from "@playwright/test";
import { EASY, EASY_DIGITS, SMALL_PHONE, button, expectDigits, openGame, play, query, test } from "./support/game.ts";

test.use({ viewport: SMALL_PHONE, hasTouch: true, isMobile: true });

const home = (page: Page) => page.getByTestId("home");
const card = (page: Page, name: string) => home(page).getByLabel(name, { exact: true });

test("Home shows every way to play on one screen, and each leads back to where the player was", async ({ page }) => {
  await openGame(page, EASY);
  await expect(home(page)).toHaveCount(0);
  await play(page, "0-1");
  await button(page, "Home").tap();
  await expect(page.getByRole("dialog", { name: "Number Match" })).toBeVisible();
  await expect(home(page).locator(".way b")).toHaveText([
    "Continue",
    "Daily",
    "Number Match",
    "Stages",
    "Studies",
    "Solve my board",
    "Classic 1–19",
    "Number Match 10",
  ]);
  await expect(home(page)).toBeInViewport({ ratio: 1 });
  await expect(card(page, "Number Match")).toHaveAccessibleDescription(/9×4 Easy · 34 digits left$/);
  await expect(card(page, "Studies")).toHaveAccessibleDescription(/Next: Study 1 /);

  await card(page, "Number Match 10").tap();
  await expectDigits(page, "191928");
  await button(page, "Home").tap();
  await card(page, "Continue").tap();
  await expectDigits(page, `00${EASY_DIGITS.slice(2)}`);
  await page.goBack();
  await expect.poll(() => query(page)).toBe("?mode=ten");
  await expect(home(page)).toBeHidden();
});

test("Home has a link, and offers the tutorial to a player who has moved", async ({ page }) => {
  await openGame(page, `${EASY}#home`);
  await button(page, "Close").tap();
  await play(page, "0-1");
  await button(page, "Home").tap();
  await button(page, "Tutorial").tap();
  await expect(page.getByRole("heading", { name: "Lesson 1 of" })).toBeVisible();
});
