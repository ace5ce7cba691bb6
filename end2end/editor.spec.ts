import { expect, type Page } from "@playwright/test";
import { EASY, button, digits, expectDigits, hinted, openGame, press, query, reload, test } from "./support/game.ts";

const options = (page: Page) => page.getByRole("listbox").getByRole("option");
const news = (page: Page) => page.getByRole("dialog").getByRole("status");
const step = (page: Page) => page.getByRole("log");

test.describe("on a small phone", () => {
  test.use({ viewport: { width: 375, height: 553 }, hasTouch: true });

  test("a board is typed on one screen, and its solution is followed through a reload", async ({ page }) => {
    await openGame(page, `${EASY}#solve`);
    const keypad = page.getByRole("group", { name: "Keypad" });
    for (const name of ["1", "2", "5", "5", "7", "Erase", "Gap", "Gap", "Gap", "Gap", "End one cell later"]) {
      await keypad.getByRole("button", { name, exact: true }).tap();
    }
    await expect(news(page)).toHaveText("4 digits. The board ends at row 1, column 9.");
    await page.getByRole("radiogroup", { name: "Adds left" }).getByRole("radio", { name: "2" }).check();
    for (const control of await page.getByRole("dialog").locator("button, input").all()) {
      await expect(control).toBeInViewport({ ratio: 0.99 });
    }

    await button(page, "Solve").tap();
    await expect(step(page)).toHaveText("Step 1 of 4");
    expect(query(page)).toBe("?board=125500000&mode=stages&adds=2");
    await expect(page.locator(".big-step")).toHaveText(/^5: row 1, column 3\s5: row 1, column 4$/);
    await expect(hinted(page)).toHaveText(["5", "5"]);
    for (let tap = 0; tap < 2; tap++) await button(page, "Step forward").click();
    await expect(step(page)).toHaveText("Step 3 of 4");
    const position = await digits(page);

    await reload(page);
    await expect(step(page)).toHaveText("Step 3 of 4");
    await expectDigits(page, position);
    await expect(hinted(page)).toHaveCount(2);
  });
});

test("keys type and mend, pasted text replaces the cells, and Solve starts over on the open board", async ({
  page,
}) => {
  await openGame(page, "?board=1955&mode=classic");
  await button(page, "Edit").click();
  await press(page, "2", ".", "7", "ArrowLeft", "8");
  await expect(options(page).nth(6)).toHaveAccessibleName("8, row 1, column 7");
  await paste(page, { text: "3\t7" });
  await expect(page.getByRole("listbox")).toHaveText("37");
  await press(page, "Control+z");
  await expect(page.getByRole("listbox")).toHaveText("195528");
  await press(page, "Backspace", "Backspace", "Backspace");

  await button(page, "Solve").click();
  await expect(step(page)).toHaveText("Step 1 of 2");
  expect(query(page)).toBe("?board=1955&mode=classic");
});

test("a link to a study of 25 digits is told the limit", async ({ page }) => {
  await openGame(page, `?mode=study&board=${"5".repeat(25)}`);
  await expect(page.getByRole("alert")).toContainText("too many digits for a study, which takes up to 24");
});

function paste(page: Page, { text = "" }) {
  return page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.activeElement!.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, text);
}
