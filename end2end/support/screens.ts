// A tour of every screen and dialog, in any language and at any size.
import { expect, type Page } from "@playwright/test";
import { EASY, openGame, play, press, setStorage } from "./game.ts";
import { FORMAT_1 } from "./fixtures.ts";

/** A button by its key in the catalogue. */
export const control = (page: Page, key: string) => page.locator(`[data-key=${key}]:visible`).last();

/** Presses a button that a small screen keeps in `menu`. */
export async function useInMenu(page: Page, menu: "More" | "Home", key: string) {
  if (!(await control(page, key).isVisible())) {
    await control(page, menu).click();
    await expect(page.locator(".dialog-page")).toBeVisible();
  }
  await control(page, key).click();
}

/** Calls `look` on each screen in turn. */
export async function tour(page: Page, language: string, look: (screen: string) => Promise<void>) {
  const open = (link: string) => openGame(page, `${link}&lang=${language}`);
  const use = (key: string) => control(page, key).click();
  const dialog = async (screen: string) => {
    await expect(page.locator(".dialog-page")).toBeVisible();
    await look(screen);
    await use("Close");
    await expect(page.locator(".dialog-page")).toBeHidden();
  };
  const tool = (key: string) => useInMenu(page, "More", key);
  const fromHome = (key: string) => useInMenu(page, "Home", key);

  await open(EASY);
  await look("first visit");
  await fromHome("Statistics");
  await dialog("no statistics");
  await use("Tutorial");
  await look("tutorial");
  await use("SkipTutorial");
  await use("Hint");
  await play(page, "0");
  await look("hint");
  if (await control(page, "More").isVisible()) {
    await use("More");
    await dialog("more");
  }
  await tool("CopyPosition");
  await dialog("position");
  await tool("ShowSolution");
  await use("Pause");
  await look("solution");
  await use("BackToGame");
  await tool("Help");
  await dialog("help");
  await tool("BossView");
  await look("boss view");

  const settings = JSON.stringify({ version: 1, showPairs: true, tintFamilies: true });
  await setStorage(page, { ...FORMAT_1, "number-match:settings": settings });
  await open(EASY);
  await expect(page.locator(".rewards")).toBeVisible();
  await look("result");
  await page.evaluate("navigator.share = undefined; navigator.clipboard.writeText = () => Promise.reject(); 0");
  await use("Share");
  await dialog("result to copy by hand");
  await page.evaluate('dispatchEvent(new Event("number-match:update-ready"))');
  await expect(control(page, "Update")).toBeVisible();
  await look("update on offer");
  await fromHome("Statistics");
  await look("statistics");
  const tabs = page.locator(".statistics-tabs input");
  for (const [place, tab] of ["records", "achievements"].entries()) {
    await tabs.nth(place + 1).check();
    await look(tab);
  }
  await tabs.last().check();
  await use("OpenGame");
  await dialog("games");
  await use("Home");
  await dialog("home");
  await tool("Settings");
  await use("Erase");
  await dialog("settings");
  await open("?seed=a&size=9x10&difficulty=brutal");
  await look("notice over the largest board");
  await open("?daily=2024-03-06");
  await look("daily");
  await use("Calendar");
  await dialog("calendar");
  await open("?mode=ten");
  await use("PlayAgain");
  await play(page, "0-1 4-5");
  await look("deadlock");
  await open("?board=550330000002320003");
  await play(page, "3-4");
  await tool("Check");
  await expect(control(page, "Rewind")).toBeVisible();
  await look("check");
  await use("OwnEdit");
  await dialog("own board");
  await open("?board=550330000002320003&mode=example");
  await play(page, "0-1 3-4");
  await look("dead end");
  await use("Review");
  await expect(page.getByTestId("review")).toBeVisible();
  await look("review");
  await use("ShowMe");
  await look("digit in danger");
  await open("?board=550330000002320003&mode=study");
  await play(page, "3-4");
  await look("refuted pair in a study");
  await open("?study=31");
  await look("study");
  await use("ShowIdea");
  await dialog("chapter");
  await use("AllStudies");
  await look("studies");
  await use("OpenGame");
  await use("WhichPair");
  await dialog("mistakes");
  await open("?mode=stages&seed=a");
  await use("Hint");
  await dialog("question before a best score is lost");
  await open("?board=125500000&mode=stages&adds=1");
  await look("stages");
  await tool("ShowSolution");
  await expect(page.locator(".big-step")).toBeVisible();
  await look("solution in stages");
  await use("RouteAsText");
  await dialog("route as text");
  await open("?board=1919&mode=stages");
  await use("AddNumbers");
  await play(page, "0-1 2-3 4-5 6-7");
  await use("Review");
  await expect(page.getByTestId("review")).toBeVisible();
  await look("review in stages");
  await open("?board=12&mode=stages&adds=0");
  await expect(page.locator(".result")).toBeVisible();
  await look("lost in stages");
  await use("OwnEdit");
  await page.getByRole("textbox").fill("12a45");
  await dialog("own board under the rules of stages");
  await open("?mode=classic");
  await play(page, "0-10");
  await press(page, "ArrowDown");
  await look("classic");
}
