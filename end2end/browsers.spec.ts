import { appendFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, type Page } from "@playwright/test";
import { checkStyles } from "../scripts/browsers/styles.js";
import { listFiles } from "../scripts/site/files.js";
import { minifyStyles } from "../scripts/site/minify.js";
import { EASY, EASY_DIGITS, button, cells, expectDigits, openGame, query, watchForTrouble } from "./support/game.ts";
import { test } from "./support/host.ts";
import { SITE } from "./support/serve-site.ts";

const expectFailure = (page: Page, words: RegExp) =>
  expect(page.getByRole("alert")).toHaveText(words, { useInnerText: true });

for (const [browser, change, words] of [
  ["wasm switched off", "delete window.WebAssembly", /^The game needs WebAssembly.*reload.$/],
  ["no dialogs", "delete HTMLDialogElement.prototype.showModal; delete window.HTMLDialogElement", /too old.*one.$/],
] as const) {
  test(`a browser with ${browser} is told so, and downloads no wasm`, async ({ page }) => {
    const trouble = watchForTrouble(page);
    await page.route("**/*.wasm", (route) => route.abort());
    await page.addInitScript(change);
    await page.goto(EASY);
    await expectFailure(page, words);
    await expect(button(page, "Reload")).toBeInViewport();
    expect(trouble).toEqual([]);
  });
}

test("a browser that cannot compile the wasm is told that it is too old", async ({ page }) => {
  await page.addInitScript("WebAssembly.instantiateStreaming = () => WebAssembly.compile(new Uint8Array(8))");
  await page.goto(EASY);
  await expectFailure(page, /too old/);
});

// An empty custom section, a comment and a space: each file would still work.
for (const [part, pattern, addition] of [
  ["wasm", /^number-match-.*\.wasm$/, Buffer.from([0, 1, 0])],
  ["script", /^number-match-.*\.js$/, "//"],
  ["style sheet", /^number-match-.*\.css$/, " "],
] as const) {
  test(`a changed ${part} does not run`, async ({ page, host }) => {
    const { url } = host.publish("", "first");
    const path = listFiles(host.root).find((path) => pattern.test(path))!;
    appendFileSync(join(host.root, path), addition);
    await page.goto(url + EASY);
    await expectFailure(page, /could not be loaded/);
    await expect(page.locator("html")).not.toHaveAttribute("data-started");
  });
}

test("a path that begins with two slashes stays on its host", async ({ page, host }) => {
  const { url } = host.publish("game/", "first");
  const trouble = watchForTrouble(page);
  await openGame(page, `${host.url}/game/?seed=a`);
  await expectDigits(page, EASY_DIGITS);
  await button(page, "New game").click();
  await expect.poll(() => query(page)).toContain("v=2");
  expect(page.url()).toBe(url + query(page));
  expect(trouble).toEqual([]);
});

for (const tag of ["en-GB-oed", "en-US-u-ca-persian"]) {
  test(`the daily and its calendar have Gregorian dates for ${tag}`, async ({ page }) => {
    const trouble = watchForTrouble(page);
    await page.addInitScript((tag) => Object.defineProperty(navigator, "languages", { value: [tag] }), tag);
    await page.clock.setFixedTime("2026-12-25T12:00:00");
    await openGame(page, "?daily=2026-12-25");
    await expect(cells(page)).toHaveCount(72);
    await button(page, "Calendar").click();
    await expect(page.getByRole("dialog").getByRole("heading", { name: "December 2026" })).toBeVisible();
    expect(trouble).toEqual([]);
  });
}

test("minified styles keep their fallbacks, and their size queries are not ranges", () => {
  const minified = minifyStyles("@media (min-width: 600px) { a { height: 100vh; height: 100dvh } }");
  expect(minified).toBe("@media(min-width:600px){a{height:100vh;height:100dvh}}");
  const page = readFileSync(join(SITE, "index.html"), "utf8");
  expect(page).toMatch(/100vh.*100dvh/);
  expect(page).not.toMatch(/@media[^{]*[<>]/);
});

test("the style linter finds what an old browser would drop, unless something stands in", () => {
  const dropped = [
    "a { height: 100dvh }",
    "a, b:has(i) { color: red }",
    "a { text-decoration: underline 2px }",
    "a { color: red; color: color-mix(in srgb, var(--ink), red) }",
    "@container (min-width: 9px) { a { color: red } }",
  ];
  const safe = ["a { height: 100vh; height: 100dvh }", "@supports selector(:has(i)) { b:has(i) { color: red } }"];
  for (const sheet of dropped) expect(checkStyles(sheet), sheet).toHaveLength(1);
  for (const sheet of safe) expect(checkStyles(sheet), sheet).toEqual([]);
});

test("no animation moves a clip-path, on which Chromium can crash", async ({ page }) => {
  await openGame(page, EASY);
  const keyframes = await page.evaluate(() =>
    [...document.styleSheets]
      .flatMap((sheet) => [...sheet.cssRules])
      .flatMap((rule) => (rule instanceof CSSKeyframesRule ? [rule.cssText] : [])),
  );
  expect(keyframes.join()).toContain("sweep");
  expect(keyframes.join()).not.toContain("clip-path");
});
