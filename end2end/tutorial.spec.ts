import { expect } from "@playwright/test";
import {
  EASY,
  EASY_DIGITS,
  button,
  digits,
  expectDigits,
  openGame,
  play,
  reload,
  status,
  stored,
  test,
} from "./support/game.ts";

test("a first visit offers the tutorial, which is played through and touches nothing stored", async ({ page }) => {
  await openGame(page, EASY);
  const before = await stored(page);
  await button(page, "Tutorial").click();
  for (let lesson = 1; lesson <= 7; lesson++) {
    await expect(page.getByRole("heading", { name: `Lesson ${lesson} of 7` })).toBeVisible();
    const marked = page.locator("[data-hint]");
    while (!(await status(page).textContent())!.includes("Well done")) {
      const position = await digits(page);
      for (const target of await marked.elementHandles()) await target.click();
      await expect.poll(() => digits(page)).not.toBe(position);
    }
    await expect(button(page, lesson < 7 ? "Next" : "Finish")).toBeFocused();
    await page.keyboard.press("Enter");
  }
  await expectDigits(page, EASY_DIGITS);
  expect(await stored(page)).toEqual(before);
});

test("later it is found in Help, and skipping it returns to the game as it was", async ({ page }) => {
  await openGame(page, EASY);
  await play(page, "0-1");
  await reload(page);
  const position = await digits(page);
  await expect(button(page, "Tutorial")).toBeHidden();
  await button(page, "Help").click();
  await button(page, "Tutorial").click();
  await expectDigits(page, "2775");
  await button(page, "Skip tutorial").click();
  await expectDigits(page, position);
});

test("once it has been seen it is not offered again, in this tab or another", async ({ page, context }) => {
  await openGame(page, EASY);
  await expect(status(page)).toContainText("New here?");
  await button(page, "Tutorial").click();
  await button(page, "Skip tutorial").click();
  await expectDigits(page, EASY_DIGITS);
  await expect(button(page, "Tutorial")).toBeHidden();
  await reload(page);
  await expect(status(page)).not.toContainText("New here?");
  const other = await context.newPage();
  await openGame(other, EASY);
  await expect(status(other)).toContainText("Clear pairs");
  await expect(button(other, "Tutorial")).toBeHidden();
});

test("the offer does not follow a newcomer into Number Match 10", async ({ page }) => {
  await openGame(page, EASY);
  await expect(button(page, "Tutorial")).toBeVisible();
  await page.getByRole("link", { name: "Number Match 10" }).click();
  await expectDigits(page, "191928");
  await expect(page.locator(".message button")).toHaveCount(0);
});
