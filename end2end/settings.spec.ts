import { expect } from "@playwright/test";
import { EASY, button, cells, openGame, reload, test, clock } from "./support/game.ts";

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
  await expect(clock(page)).toHaveText("0:00");
  await expect(page.getByTestId("pairs")).toBeHidden();
  await expect(cells(page).first()).toHaveCSS("background-color", "rgba(0, 0, 0, 0)");
  await button(page, "Settings").click();
  await page.getByLabel("Show the clock").uncheck();
  await page.getByLabel("Show the number of available pairs").check();
  await page.getByLabel("Tint digits by family").check();
  await page.mouse.move(0, 0);
  await reload(page);
  await expect(clock(page)).toBeHidden();
  await expect(page.getByTestId("pairs")).toHaveText("2 pairs");
  const [one, nine, five, , two] = await cells(page).evaluateAll((all) =>
    all.map((cell) => getComputedStyle(cell).backgroundColor),
  );
  expect(nine).toBe(one);
  expect(new Set([one, five, two]).size).toBe(3);
});

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true });

  test("sound and cleared digits start off, vibration on, and each is remembered", async ({ page }) => {
    const switches = { Sound: false, "Show cleared digits crossed out": false, Vibration: true };
    await openGame(page, EASY);
    await button(page, "Settings").click();
    for (const [name, checked] of Object.entries(switches)) {
      await expect(page.getByLabel(name)).toBeChecked({ checked });
      await page.getByLabel(name).click();
    }
    // The address keeps the dialog open.
    await reload(page);
    for (const [name, checked] of Object.entries(switches)) {
      await expect(page.getByLabel(name)).toBeChecked({ checked: !checked });
    }
  });

  test("a browser without vibration has no switch for it", async ({ page }) => {
    await page.addInitScript("delete Navigator.prototype.vibrate");
    await openGame(page, `${EASY}#settings`);
    await expect(page.getByLabel("Sound")).toBeVisible();
    await expect(page.getByLabel("Vibration")).toHaveCount(0);
  });
});

test("a desktop has no switch for vibration, and a cancelled import leaves Settings open", async ({ page }) => {
  await openGame(page, EASY);
  await button(page, "Settings").click();
  await page.locator("input[type=file]").dispatchEvent("cancel", { bubbles: true });
  await expect(page.getByLabel("Sound")).toBeVisible();
  await expect(page.getByLabel("Vibration")).toHaveCount(0);
});
