import { expect, type Page } from "@playwright/test";
import { routeOf } from "../scripts/lib/oracle.js";
import {
  EASY,
  board,
  button,
  digits,
  expectDigits,
  openGame,
  play,
  press,
  query,
  reload,
  showTab,
  status,
  test,
  winByHints,
} from "./support/game.ts";

const RUN = "?mode=stages&seed=a";

// With rows that slide, a click by index would wait for each slide to end.
test.use({ contextOptions: { reducedMotion: "reduce" } });

async function expectCounters(page: Page, expected: Record<string, string | RegExp>) {
  for (const [name, value] of Object.entries(expected)) await expect(page.getByTestId(name)).toHaveText(value);
}

test("a row goes, which opens the pair that the phone apps have", async ({ page }) => {
  await openGame(page, "?board=425000000000000000816000000&mode=stages");
  await expectDigits(page, "425000000816000000");
  await play(page, "1-9");
  await expectDigits(page, "405000000016000000");
  await expectCounters(page, { score: "1", "adds-left": "5" });
});

test("Add works while pairs are left, until none is, and then a dead end is lost", async ({ page }) => {
  await openGame(page, "?board=5512&mode=stages&adds=1");
  await play(page, "add");
  await expectCounters(page, { "adds-left": "0" });
  await press(page, "a");
  await expect(status(page)).toContainText("No Add is left");
  await play(page, "0-1 4-5");
  await expect(board(page)).toHaveAttribute("data-state", "lost");
  await button(page, "Undo").click();
  await expect(board(page)).toHaveAttribute("data-state", "playing");
});

test("a cleared stage waits, the next carries the score, and the run resumes from its tab", async ({ page }) => {
  await openGame(page, RUN);
  await play(page, await routeOf(RUN));
  await expect(board(page)).toHaveAttribute("data-state", "won");
  const score = (await page.getByTestId("score").textContent())!;
  await reload(page);
  await button(page, "Next stage").click();
  await expectCounters(page, { stage: "2", "adds-left": "5", score });
  await expect(button(page, "Undo")).toBeDisabled();
  const second = await digits(page);

  await button(page, "Hint").click();
  await button(page, "Cancel").click();
  await expect(page.locator("[data-hint]")).toHaveCount(0);
  await press(page, "h");
  await expect(page.getByRole("dialog")).toContainText("can no longer set a best score");
  await button(page, "Go on anyway").click();
  await expect(page.locator("[data-hint]")).not.toHaveCount(0);
  await winByHints(page);
  await expect(page.getByRole("region", { name: "Stage 2 cleared" })).toContainText("Hints or the solver helped");
  await button(page, "Restart").click();
  await openGame(page, EASY);
  await page.getByRole("link", { name: "Stages" }).click();
  await expectDigits(page, second);
  await button(page, "Statistics").click();
  await showTab(page, "Records");
  await expect(page.locator(".record")).toContainText(`Best score${score}Best stage2`);
});

test("the editor offers these rules, and the solution can be copied step by step or whole", async ({ page }) => {
  await openGame(page, EASY);
  await button(page, "Own board").click();
  await page.getByLabel("Digits").fill("[[1,2,0,0,0,0,0,0,0]]");
  await page.getByRole("radio", { name: "Stages" }).check();
  await page.getByRole("radiogroup", { name: "Adds left" }).getByRole("radio", { name: "3" }).check();
  await button(page, "Play").click();
  await expect.poll(() => query(page)).toBe("?board=120000000&mode=stages&adds=3");

  await button(page, "Show solution").click();
  await expect(page.locator(".coach")).toContainText(/1 Add, 2 moves\s*No route has fewer Adds/);
  await expect(page.locator(".big-step")).toHaveText("Add numbers");
  await button(page, "Step forward").click();
  await expect(page.locator(".big-step")).toHaveText(/^\d: row 1, column \d\s\d: row 2, column \d$/);
  await button(page, "As text").click();
  await expect(page.getByRole("textbox")).toHaveValue(/^1 Add, 2 moves\n1\. Add numbers\n2\. .+\n3\. .+$/);
});

test("the check counts the Adds that are left", async ({ page }) => {
  for (const [adds, answer] of [
    [0, "No: it cannot be cleared with the Adds that are left."],
    [1, "Yes: it can be cleared with 1 Add."],
  ] as const) {
    await openGame(page, `?board=125500000&mode=stages&adds=${adds}`);
    await button(page, "Can I still clear it with the Adds left?").click();
    await expect(status(page)).toContainText(answer);
  }
});

test("a hint shows the copy, and a stage cleared over par is reviewed at its Add", async ({ page }) => {
  await openGame(page, "?board=120000000&mode=stages");
  await expectCounters(page, { par: "1" });
  await press(page, "h");
  await expect(status(page)).toContainText("The families 1/9, 2/8 are odd. Copy 2 will meet 2. Copy 1 will meet 1.");
  await expect(page.locator(".marks .copy")).toHaveCount(2);

  await openGame(page, "?board=1919&mode=stages");
  await play(page, "add 0-1 2-3 4-5 6-7");
  await expect(page.getByRole("region", { name: "Board cleared" })).toContainText("1 Add over the par of 0.");
  await button(page, "Where did it go wrong?").click();
  await expect(page.getByTestId("review")).toContainText("Move 1 of 5 missed par · proved");
  await expect(button(page, "Add numbers")).toHaveAttribute("data-fatal");
});

test("a newcomer is offered a lesson on its own rules", async ({ page }) => {
  await openGame(page, RUN);
  await button(page, "Tutorial").click();
  await expect(page.getByRole("heading", { name: "Lesson 1 of 2" })).toBeVisible();
  await play(page, "12-13 0-10");
  await expect(status(page)).toContainText("Well done");
});

test("today's run is on Home, and its result is shared with a link to the same run", async ({ page }) => {
  await page.clock.setFixedTime("2026-12-21T12:00:00");
  await openGame(page, EASY);
  await button(page, "Home").click();
  await page.getByRole("link", { name: "Today’s run" }).click();
  await expect.poll(() => query(page)).toMatch(/mode=stages/);
  await play(page, await routeOf("?mode=stages&seed=2026-12-21"));
  await page.evaluate("navigator.share = async ({ text, url }) => { window.shared = text + '\\n' + url }; 0");
  await button(page, "Share").click();
  await expect
    .poll(() => page.evaluate("window.shared"))
    .toMatch(/Dec 21, 2026.*\nStage 1 · \d+ points\n[^]*http.*seed=2026-12-21/);
});
