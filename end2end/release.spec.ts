import { execFileSync, spawnSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { appendFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { addressOf, listFiles } from "../scripts/site/files.js";
import { weighApp, weighFirstBoard, weighFirstDigits, weighReader } from "../scripts/site/weight.js";
import { clearHintedPair, openGame, watchForTrouble } from "./support/game.ts";
import { test } from "./support/host.ts";
import { REPOSITORY, SITE } from "./support/serve-site.ts";

function runSiteScript(name: string, site: string, env = {}) {
  const script = join(REPOSITORY, "scripts/site", name);
  return spawnSync(process.execPath, [script, site], { encoding: "utf8", env: { ...process.env, ...env } });
}

test("every page runs under a policy that refuses foreign and inline code", async ({ context, host }) => {
  // The host is on another port, which makes it another origin.
  writeFileSync(join(host.root, "foreign.js"), "window.intruded = true;");
  const paths = listFiles(SITE).filter((path) => path.endsWith(".html"));
  expect(paths).toContain("index.html");

  for (const path of paths) {
    const page = await context.newPage();
    const trouble = watchForTrouble(page);
    await page.goto(`./${addressOf(path)}`, { waitUntil: "networkidle" });
    expect(trouble, path).toEqual([]);

    await page.evaluate((foreign) => {
      const refused: string[] = [];
      Object.assign(window, { refused });
      addEventListener("securitypolicyviolation", (event) => refused.push(event.blockedURI));
      for (const script of [{ text: "window.intruded = true;" }, { src: foreign }]) {
        document.head.append(Object.assign(document.createElement("script"), script));
      }
    }, `${host.url}foreign.js`);
    await expect.poll(() => page.evaluate("refused.sort()"), path).toEqual([`${host.url}foreign.js`, "inline"]);
    expect(await page.evaluate("window.intruded")).toBeUndefined();
    await page.close();
  }
});

test("the weight of a playable board counts every file that it loads", async ({ page, baseURL }) => {
  const loaded: string[] = [];
  page.on("request", (request) => loaded.push(request.url().split("?")[0]!));
  const counted = weighFirstBoard(SITE).files.map(({ path }) => baseURL + addressOf(path));
  await openGame(page, `?lang=${counted.join().match(/locales\/(\w+)/)![1]}`);
  // The browser fetches these for itself, and nothing waits for them.
  const needed = loaded.filter((url) => !/\/icons\/|\.webmanifest$/.test(url));
  expect(needed.sort()).toEqual(counted.sort());
});

test("the budget of the first digits counts every file that is asked for before them", async ({ page }) => {
  await page.addInitScript(() => {
    const asked: string[] = [];
    const fetchFile = fetch;
    window.fetch = (file, options) => {
      if (!document.querySelector("[data-testid=first-board]")) asked.push(`${file}`);
      return fetchFile(file, options);
    };
    Object.assign(window, { asked });
  });
  await openGame(page, "?seed=a");
  const linked = await page
    .locator("link[rel*=preload]")
    .evaluateAll((all) => all.map((it) => it.getAttribute("href")));
  const asked = await page.evaluate<string[]>("asked");
  const before = ["index.html", ...linked, ...asked.filter((path) => path.endsWith(".wasm"))];
  expect(before).toEqual(weighFirstDigits(SITE).files.map(({ path }) => path));
});

for (const [goal, weigh, budget] of [
  ["first digits", weighFirstDigits, 60_000],
  ["app's wasm", weighApp, 620_000],
  ["picture reader", weighReader, 250_000],
] as const) {
  test(`the byte budget refuses a site that passes ${budget} bytes for the ${goal}`, ({ host }) => {
    host.publish("", "first");
    const complaint = `over the budget for the ${goal}`;
    expect(runSiteScript("budget.js", host.root).stderr).not.toContain(complaint);
    const { total, files } = weigh(host.root);
    const wasm = files.find(({ path }) => path.endsWith(".wasm"))!;
    appendFileSync(join(host.root, wasm.path), randomBytes(budget - total + 500));
    const { status, stderr } = runSiteScript("budget.js", host.root);
    expect(stderr).toContain(complaint);
    expect(status).toBe(1);
  });
}

test("no file of the site names a folder of its builder's", () => {
  for (const path of listFiles(SITE)) {
    const content = readFileSync(join(SITE, path));
    for (const folder of [homedir(), REPOSITORY])
      expect(content.includes(`${folder}/`), `${folder} in ${path}`).toBe(false);
  }
});

test("a new catalogue gets its link, which is all that the page's scripts know of it", ({ host }) => {
  mkdirSync(join(host.root, "locales"));
  for (const code of ["en", "nl"]) writeFileSync(join(host.root, `locales/${code}.json`), "{}");
  writeFileSync(join(host.root, "index.html"), "<title>Game</title>");
  expect(runSiteScript("finish.js", host.root).status).toBe(0);
  const links = readFileSync(join(host.root, "index.html"), "utf8").match(/hreflang=.*?>/g);
  expect(links).toEqual([
    'hreflang="x-default" href="./">',
    'hreflang="en" href="./?lang=en">',
    'hreflang="nl" href="./?lang=nl">',
  ]);
});

test("SITE_URL makes preview, canonical and language addresses absolute, and no others", async ({ page, host }) => {
  mkdirSync(join(host.root, "guide"));
  writeFileSync(join(host.root, "index.html"), "<title>Game</title>");
  writeFileSync(
    join(host.root, "guide/index.html"),
    `<meta property="og:image" content="cover.png"><link rel="canonical" href="./">
     <link rel="alternate" hreflang="es" href="es/"><a hreflang="es" href="es/">Español</a>`,
  );
  expect(runSiteScript("finish.js", host.root, { SITE_URL: "example.org" }).stderr).toContain("full address");
  expect(runSiteScript("finish.js", host.root, { SITE_URL: "https://example.org/play" }).status).toBe(0);

  await page.goto(`${host.url}guide/`);
  const published = "https://example.org/play/guide/";
  await expect(page.locator("meta[property]")).toHaveAttribute("content", `${published}cover.png`);
  await expect(page.locator("link[rel=canonical]")).toHaveAttribute("href", published);
  await expect(page.locator("link[hreflang]")).toHaveAttribute("href", `${published}es/`);
  await expect(page.getByRole("link")).toHaveAttribute("href", "es/");
});

test("the archive plays when unpacked elsewhere, under a sub-path", async ({ page, host }) => {
  const folder = join(host.root, "my games");
  mkdirSync(folder);
  const env = { ...process.env, NUMBER_MATCH_SITE: SITE };
  execFileSync(join(REPOSITORY, "scripts/package"), ["site.tar.gz"], { cwd: folder, env, stdio: "pipe" });
  execFileSync("tar", ["-xzf", "site.tar.gz"], { cwd: folder });
  expect(listFiles(join(folder, "number-match"))).toEqual([...listFiles(SITE), "LICENSE.txt"].sort());

  const trouble = watchForTrouble(page);
  await openGame(page, `${host.url}my games/number-match/?seed=packed&size=9x6`);
  await expect(page.getByRole("gridcell")).toHaveCount(54);
  await clearHintedPair(page);
  expect(trouble).toEqual([]);
});
