import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, type Page } from "@playwright/test";
import {
  EASY,
  button,
  digits,
  expectDigits,
  hinted,
  openGame,
  press,
  query,
  reload,
  stored,
  test,
} from "./support/game.ts";
import { REPOSITORY } from "./support/serve-site.ts";

const sample = (name: string) => join(REPOSITORY, "tests/data/pictures", name);
const truth: { file: string; cells: string }[] = JSON.parse(readFileSync(sample("truth.json"), "utf8")).pictures;
const PHONE_CELLS = truth.find(({ file }) => file === "phone.png")!.cells;

const picture = (page: Page) => page.getByTestId("picture");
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
  // A spreadsheet puts a picture of its cells on the clipboard too.
  await deliver(page, "paste", "menu.png", "3\t7");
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

test("one screenshot and one tap lead to the first step, and one tap from there to the next screenshot", async ({
  page,
}) => {
  await openGame(page, "#solve");
  await page.getByLabel("Read a picture").setInputFiles(sample("phone.png"));
  await expect(picture(page)).toHaveAttribute("data-state", "read");
  await expect(picture(page)).toHaveAttribute("data-cells", PHONE_CELLS);
  await expect(picture(page)).toHaveAttribute("data-unsure", /^(\d+ ?)*$/);
  await expect(picture(page).getByRole("img")).toBeVisible();
  await button(page, "Solve").click();
  await expect(step(page)).toHaveText(/^Step 1 of/);
  await expectDigits(page, PHONE_CELLS);
  expect(query(page)).toBe(`?board=${PHONE_CELLS}&mode=stages&adds=5`);
  expect(JSON.stringify(await stored(page)).length).toBeLessThan(5000);

  await page.getByLabel("New picture").setInputFiles(sample("sudoku.png"));
  await expect(picture(page)).toHaveAttribute("data-state", "refused");
  await expect(news(page)).toContainText("sudoku");
  await expect(page.getByRole("listbox")).toHaveText(PHONE_CELLS.replaceAll("0", ""));
});

test("a picture that is dropped or pasted on a game opens the editor", async ({ page }) => {
  await openGame(page, EASY);
  await deliver(page, "drop", "truth.json");
  await expect(news(page)).toContainText("not a picture");
  await button(page, "Close").click();
  await deliver(page, "paste", "six-columns.png");
  await expect(news(page)).toContainText("does not have nine columns");
});

test.describe("the share sheet", () => {
  test.use({ serviceWorkers: "allow" });

  test("hands a picture over once, and keeps none", async ({ page }) => {
    await openGame(page, EASY);
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
    await page.evaluate(async () => {
      const { action, method, enctype, params } = (await (await fetch("manifest.webmanifest")).json()).share_target;
      const form = Object.assign(document.createElement("form"), { action, method, enctype });
      form.append(Object.assign(document.createElement("input"), { type: "file", name: params.files[0].name }));
      form.onchange = () => form.submit();
      document.body.append(form);
    });
    await page.locator("form input").setInputFiles(sample("phone.png"));
    await expect(picture(page)).toHaveAttribute("data-cells", PHONE_CELLS);
    expect(query(page)).toBe(EASY);

    await openGame(page, "?shared#solve");
    await expect(news(page)).toContainText("did not arrive");
  });
});

/** Pastes or drops a sample file, as the browser would. */
function deliver(page: Page, type: "paste" | "drop", name: string, text = "") {
  const base64 = readFileSync(sample(name), "base64");
  return page.evaluate(
    ({ type, name, text, base64 }) => {
      const data = new DataTransfer();
      data.setData("text/plain", text);
      data.items.add(new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], name));
      const init = { clipboardData: data, dataTransfer: data, bubbles: true, cancelable: true };
      document.activeElement!.dispatchEvent(new (type === "paste" ? ClipboardEvent : DragEvent)(type, init));
    },
    { type, name, text, base64 },
  );
}
