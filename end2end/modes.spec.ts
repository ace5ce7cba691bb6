import { expect } from "@playwright/test";
import { routeOf } from "../scripts/lib/oracle.js";
import {
  EASY,
  EASY_DIGITS,
  board,
  button,
  cells,
  clipboard,
  cursor,
  digits,
  expectDigits,
  openGame,
  play,
  press,
  query,
  reload,
  status,
  test,
} from "./support/game.ts";
import { playByKeys } from "./support/keys.ts";

test("each game keeps its own save behind the mode switch", async ({ page }) => {
  await openGame(page, EASY);
  const games = [
    ["Number Match", "0-1", EASY_DIGITS],
    ["Number Match 10", "0-1", "191928"],
    ["Classic 1–19", "0-9", "123456789111213141516171819"],
  ];
  const mode = (name?: string) => page.getByRole("navigation").getByRole("link", { name, exact: true });
  const played = new Map<string, string>();
  for (const [name, step, start] of games) {
    await mode(name).click();
    await expectDigits(page, start!);
    await play(page, step!);
    played.set(name!, await digits(page));
  }
  await reload(page);
  for (const [name, expected] of played) {
    await mode(name).click();
    await expect(mode(name)).toHaveAttribute("aria-current", "page");
    await expectDigits(page, expected);
    expect(expected).toMatch(/^0/);
  }
});

test.describe("Number Match 10", () => {
  test.beforeEach(({ page }) => openGame(page, "?mode=ten"));

  test("is won with 300 by keyboard alone, and keeps the best score", async ({ page }) => {
    for (const name of ["Undo", "Redo", "Hint", "Add numbers", "New game"])
      await expect(button(page, name)).toHaveCount(0);
    await playByKeys(page, "0-3 1-2 4-5", 3);
    await expect(board(page)).toHaveAttribute("data-state", "won");
    await expect(page.getByTestId("score")).toHaveText("300");
    await press(page, "Tab", "Enter");
    await reload(page);
    await expect(page.locator(".counters")).toHaveText("Score0Best300");
  });

  test("detects the deadlock by keyboard alone, and restarts", async ({ page }) => {
    await playByKeys(page, "0-1 4-5", 3);
    await expect(board(page)).toHaveAttribute("data-state", "stuck");
    await expect(status(page)).toContainText(/Deadlock.*Restart/);
    await expect(page.locator("[data-stranded]")).toHaveText(["1", "9"]);
    await expect(page.getByTestId("score")).toHaveText("200");

    await press(page, "Space", "Tab", "Enter");
    await expectDigits(page, "191928");
    await expect(page.locator("[aria-selected=true]")).toHaveCount(0);
    await expect.poll(() => cursor(page)).toBe(0);
    await expect(page.getByTestId("score")).toHaveText("0");
  });

  test("keeps its solution behind a spoiler", async ({ page }) => {
    await press(page, "?");
    await expect(page.getByText("A legal match can lose")).toBeVisible();
    await expect(page.getByText("Clear the left column")).toBeHidden();
    await page.getByText("Spoiler").click();
    await expect(page.getByText("Clear the left column")).toBeVisible();
  });
});

test("the published route wins Classic 1–19 at par", async ({ page }) => {
  await openGame(page, "?mode=classic");
  await expect(page.getByText("Par 34")).toBeVisible();
  await play(page, await routeOf("?mode=classic"));
  const card = page.getByRole("region", { name: "Board cleared" });
  await expect(card.getByRole("definition")).toHaveText([/:/, "34", "2", "0"]);
  await expect(card).toContainText("On par: earned");
});

test.describe("an own board", () => {
  test("is pasted, previewed and played by the chosen rules", async ({ page }) => {
    await openGame(page, EASY);
    await button(page, "Own board").click();
    await page.getByLabel("Digits").fill("\ufeffMy board\r\n\r\n1;2;;;;;;;5\r\n3;９;.;.;.;.;.;.;4\r\n");
    await expect(page.getByRole("dialog").getByRole("status")).toHaveText(
      "Preview. Rows: 2. Digits: 6. Skipped 1 line that is no row: line 1.",
    );
    await expect(page.getByRole("listbox")).toHaveText("125394");
    await page.getByRole("radio", { name: "Classic" }).check();
    await button(page, "Play").click();
    await expect.poll(() => query(page)).toBe("?board=120000005390000004&mode=classic");
    await expect(page.getByText("no promise")).toBeVisible();
    await expect(board(page)).toHaveAttribute("data-state", "stuck");
  });

  test("is found again, with its rules and its steps, from another game after a reload", async ({ page }) => {
    await openGame(page, "?board=19552&mode=classic");
    await play(page, "0-1");
    await openGame(page, EASY);
    await button(page, "Own board").click();
    await button(page, "Play").click();
    await expectDigits(page, "00552");
  });

  test("that is ambiguous, empty or too long is refused with the cause, and the text stays", async ({ page }) => {
    await openGame(page, EASY);
    await button(page, "Own board").click();
    const field = page.getByLabel("Digits");
    for (const [text, cause] of [
      ["", "empty"],
      ["123456789\n1 2 10 4", "Line 2 has “10” in one cell"],
      ["123456789\n1234\n123456789", "Line 2 is short"],
      ["12a45", "Line 1 has “a”"],
      ["123456\n654321", "has 6 columns"],
      ["1".padEnd(65_537), "the limit is 64 KB"],
      ["1".repeat(1081), "the limit is 1,080 cells"],
      ["123456789\n12<b>6789", "Line 2 has “<b>”"],
    ]) {
      await field.fill(text!);
      await button(page, "Play").click();
      await expect(page.getByRole("dialog").getByRole("status")).toContainText(cause!);
      await expect(field).toHaveValue(text!);
    }
    await button(page, "Close").click();
    await button(page, "Own board").click();
    await expect(field).toHaveValue("123456789\n12<b>6789");
    expect(query(page)).toBe(EASY);
  });

  test("comes from Copy position, as a link and as text", async ({ page, context }) => {
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await openGame(page, EASY);
    await play(page, "0-1");
    const position = await digits(page);
    await button(page, "Copy position").click();
    await expect(page.getByRole("dialog").getByRole("status")).toHaveText("Copied.");
    const copied = await clipboard(page);

    await openGame(page, copied.split("\n")[0]!);
    expect(query(page)).toBe(`?board=${position}`);
    await openGame(page, "?mode=ten");
    await button(page, "Own board").click();
    await page.getByLabel("Digits").fill(copied);
    await button(page, "Play").click();
    await expect(cells(page)).toHaveCount(36);
    await expectDigits(page, position);
  });
});
