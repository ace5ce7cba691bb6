// Two devices that swap backups.
import { AxeBuilder } from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";
import { EASY, EASY_ROUTE, button, digits, expectDigits, importFile, openGame, play, test } from "./support/game.ts";

test.use({ contextOptions: { reducedMotion: "reduce" } });

/** Gives every page of a device a share sheet that takes files. */
const SHARE_SHEET =
  "navigator.canShare = () => true; navigator.share = async ({ files }) => { window.sent = files[0] }";

/** Opens Settings, and returns the backup that goes to the share sheet. */
async function send(page: Page) {
  await button(page, "Settings").click();
  await button(page, "Send to another device").click();
  expect(await page.evaluate("[sent.name, sent.type].join()")).toMatch(/^number-match-[\d-]+\.txt,text\/plain$/);
  return String(await page.evaluate("sent.text()"));
}

test("a move on one device leaves the other's win its stars, and can still be taken up", async ({ page, browser }) => {
  const other = await (await browser.newContext()).newPage();
  for (const device of [page, other]) {
    await device.addInitScript(SHARE_SHEET);
    await openGame(device, EASY);
  }
  await play(page, "34-35");
  const moved = await digits(page);
  await play(other, EASY_ROUTE);
  const [ours, theirs] = [await send(page), await send(other)];
  await importFile(page, theirs, "1 game was played in two ways");
  await importFile(other, ours, "1 game was played in two ways");
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  for (const device of [page, other]) {
    await button(device, "Close").click();
    await expect(device.getByTestId("stars")).toHaveAttribute("data-earned", "3");
    await expect(device.locator(".rewards")).toContainText(/best time/i);
    await expect(device.locator("main")).not.toContainText(/replay|another tab|Race your best/);
  }
  await other.context().close();

  await button(page, "Settings").click();
  await button(page, "Take up the other").click();
  await expect(page.getByRole("dialog")).toBeHidden();
  await expectDigits(page, moved);
});

test("a backup from before a Restart changes nothing, also as a text file in UTF-16", async ({ page }) => {
  await page.addInitScript(SHARE_SHEET);
  await openGame(page, EASY);
  await play(page, "0-1 2-3 5-6");
  const buffer = Buffer.from(`\ufeff${await send(page)}`, "utf16le");
  await button(page, "Close").click();
  await button(page, "Restart").click();
  await play(page, "34-35");
  const restarted = await digits(page);

  await button(page, "Settings").click();
  await page.getByLabel("Import backup").setInputFiles({ name: "backup.txt", mimeType: "text/plain", buffer });
  await expect(page.getByRole("dialog").getByRole("status")).toHaveText("Backup imported. Nothing changed.");
  await expectDigits(page, restarted);
});
