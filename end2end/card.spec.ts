import { expect, type Page } from "@playwright/test";
import { openGame, play, setStorage, test } from "./support/game.ts";

const MONDAY = "?daily=2026-12-21";
const VS = "1302i1211121312112111111000000001000001000t8p2ep";
/** Runs into a dead end, so the card offers the review. */
const ROUTE_WITH_ADD =
  "14-22 6-30 17-18 19-27 25-33 2-3 34-35 4-5 24-32 12-13 7-15 8-16 0-1 20-21 9-10 11-23 add 28-37 26-29 31-39 36-38";

/** What the card hides by scrolling, and its smallest text, in pixels. */
const measure = (page: Page) =>
  page.locator(".result").evaluate((card) => {
    const hidden = (box: Element) => box.scrollHeight - box.clientHeight + box.scrollWidth - box.clientWidth;
    const sizes = [...card.querySelectorAll("*")].map((it) => parseFloat(getComputedStyle(it).fontSize));
    return { hidden: hidden(card) + hidden(card.children[0] ?? card), smallest: Math.min(...sizes) };
  });

test("the fullest card fits the smallest phones in every language, and keeps Share at 200%", async ({ page }) => {
  // It loads the page thirteen times.
  test.slow();
  await page.clock.install({ time: "2026-12-21T12:00:00" });
  await setStorage(page, {});
  await openGame(page, MONDAY);
  await play(page, ROUTE_WITH_ADD);
  const share = page.locator(".result [data-key=Share]");
  for (const language of ["en", "es", "fr", "de", "it", "pt"]) {
    for (const link of [MONDAY, `${MONDAY}&vs=${VS}`]) {
      await openGame(page, `${link}&lang=${language}`);
      for (const part of [".rewards", ".daily-panel", ".result [data-key=Review]", "[data-testid=stars]"]) {
        await expect(page.locator(part)).toBeVisible();
      }
      for (const size of [
        { width: 375, height: 553 },
        { width: 320, height: 568 },
      ]) {
        await page.setViewportSize(size);
        await expect.soft(share).toBeInViewport({ ratio: 1 });
        expect.soft(await measure(page), `${link}, ${language}, ${size.width}`).toEqual({ hidden: 0, smallest: 12 });
      }
    }
  }
  await page.evaluate("document.documentElement.style.fontSize = '200%'");
  await share.scrollIntoViewIfNeeded();
  await expect(share).toBeInViewport({ ratio: 1 });
});
