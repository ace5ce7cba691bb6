import { expect, test as tolerant, type Page } from "@playwright/test";
import {
  EASY,
  button,
  cells,
  digits,
  expectDigits,
  openGame,
  play,
  press,
  reload,
  status,
  test,
} from "./support/game.ts";
import { tour } from "./support/screens.ts";

const expectLanguage = (page: Page, code: string) => expect(page.locator("html")).toHaveAttribute("lang", code);

test.describe("a browser that prefers Mexican Spanish", () => {
  test.use({ locale: "es-MX" });

  test("gets Spanish, which a setting and then a link override without touching the game", async ({ page }) => {
    await openGame(page, EASY);
    await expectLanguage(page, "es");
    await play(page, "0-1 2");
    const position = await digits(page);

    await button(page, "Ajustes").click();
    await page.getByLabel("Idioma").focus();
    await page.getByLabel("Idioma").selectOption("Français");
    await expect(page.getByLabel("Langue")).toBeFocused();
    await button(page, "Fermer").click();
    await expect(cells(page).nth(2)).toHaveAttribute("aria-selected", "true");
    await reload(page);
    await expectLanguage(page, "fr");

    await openGame(page, `${EASY}&lang=de`);
    await expect(button(page, "Tipp")).toBeVisible();
    await expectDigits(page, position);
  });
});

test("plurals, numbers and dates are the language's own", async ({ page }) => {
  await openGame(page, "?board=1&lang=de");
  await press(page, "a");
  await expect(status(page)).toContainText("1 Ziffer nachgelegt.");
  await openGame(page, "?board=12&lang=de");
  await press(page, "a");
  await expect(status(page)).toContainText("2 Ziffern nachgelegt.");
  await openGame(page, "?daily=2024-03-06&board=x&lang=de");
  await expect(page.getByRole("alert")).toContainText("1.080");
  await expect(page.getByRole("heading", { name: "Mittwoch, 6. März 2024" })).toBeVisible();
});

tolerant("a language that cannot be loaded leaves English and a notice", async ({ page }) => {
  await page.route("**/locales/*", (route) => route.abort());
  await openGame(page, `${EASY}&lang=it`);
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
  await expectLanguage(page, "en");
});

/** Words that leave the screen or the box that should hold them. */
function spilledWords() {
  const spilled: string[] = [];
  const screen = document.querySelector("dialog[open]") ?? document.querySelector(".app:not([inert])");
  const walker = document.createTreeWalker(screen ?? document.head, NodeFilter.SHOW_TEXT);
  for (let node; (node = walker.nextNode());) {
    const parent = node.parentElement!;
    if (parent.closest(".unseen, .round, select, textarea, svg") || !parent.checkVisibility()) continue;
    // A label that only a screen reader gets at this size.
    if (getComputedStyle(parent).clipPath === "inset(50%)") continue;
    const range = new Range();
    range.selectNode(node);
    const words = range.getBoundingClientRect();
    const box = (
      parent.closest("button, a, label, .message, .figures div, .record div, li") ?? document.body
    ).getBoundingClientRect();
    const isTooTall = parent.closest("button, .message") && (words.top < box.top - 2 || words.bottom > box.bottom + 2);
    // The row of tabs scrolls sideways.
    const edge = parent.closest(".modes") ? box.right : Math.min(box.right, innerWidth);
    if (words.width && (words.left < box.left - 1 || words.right > edge + 1 || isTooTall))
      spilled.push(node.textContent!);
  }
  return spilled;
}

const FITTINGS = [
  ...["en", "es", "fr", "de", "it", "pt"].map((language) => ({ language, width: 320, height: 568 })),
  { language: "pt", width: 360, height: 780 },
  { language: "fr", width: 667, height: 375 },
];

for (const { language, width, height } of FITTINGS) {
  test(`every screen fits at ${width}×${height} in ${language}, with no placeholder showing`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await tour(page, language, async (screen) => {
      expect.soft(await page.evaluate(spilledWords), screen).toEqual([]);
      expect.soft(await page.evaluate("document.documentElement.scrollWidth"), screen).toBe(width);
      expect.soft(await page.locator("body").innerText(), screen).not.toMatch(/[{}]/);
    });
  });
}
