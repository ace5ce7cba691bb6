import { expect } from "@playwright/test";
import { EASY, button, cells, openGame, reload, test } from "./support/game.ts";

test("the theme follows the system until one is chosen, which holds before the wasm and in the guide", async ({
  page,
}) => {
  const root = page.locator("html");
  await openGame(page, EASY);
  await page.emulateMedia({ colorScheme: "dark" });
  await expect(root).toHaveAttribute("data-theme", "dark");
  await page.emulateMedia({ colorScheme: "light" });
  await expect(root).toHaveAttribute("data-theme", "light");
  await button(page, "Settings").click();
  await page.getByRole("radio", { name: "Dark" }).check();
  await expect(root).toHaveAttribute("data-theme", "dark");

  await page.goto("guide/");
  await expect(root).toHaveAttribute("data-theme", "dark");
  await page.route("**/*.wasm", () => {});
  await page.goto(EASY, { waitUntil: "commit" });
  await expect(page.locator("#frame")).toBeVisible();
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(22, 24, 29)");
});

test("the clock, the count of pairs and the tint are switched, and remembered", async ({ page }) => {
  await openGame(page, "?board=19552");
  const counters = page.locator(".counters dl");
  await expect(counters).toHaveText("Time0:00Moves0");
  await expect(cells(page).first()).toHaveCSS("background-color", "rgba(0, 0, 0, 0)");
  await button(page, "Settings").click();
  await page.getByLabel("Show the clock").uncheck();
  await page.getByLabel("Show the number of available pairs").check();
  await page.getByLabel("Tint digits by family").check();
  await page.mouse.move(0, 0);
  await reload(page);
  await expect(counters).toHaveText("Moves0Pairs2");
  const [one, nine, five, , two] = await cells(page).evaluateAll((all) =>
    all.map((cell) => getComputedStyle(cell).backgroundColor),
  );
  expect(nine).toBe(one);
  expect(new Set([one, five, two]).size).toBe(3);
});
