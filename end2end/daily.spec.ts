import { expect } from "@playwright/test";
import { FORMAT_1 } from "./support/fixtures.ts";
import { button, cells, digits, expectDigits, openGame, play, query, setStorage, test } from "./support/game.ts";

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
  await expect(page.getByRole("link", { name: "Friday, December 25, 2026, solved" })).toBeVisible();
  await expect(page.getByRole("dialog").getByRole("link")).toHaveCount(26);
  await expect(button(page, "Next month")).toBeDisabled();
  await button(page, "Previous month").click();
  await page.getByRole("link", { name: "Monday, November 2, 2026" }).click();
  await expect.poll(() => query(page)).toBe("?daily=2026-11-02&lang=en");
});
