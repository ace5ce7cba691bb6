// Usage: node end2end/smoke.js SITE firefox|webkit
// Playwright cannot drive a system's own Firefox or WebKit, so this goes through WebDriver.
import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { Builder, By, Key, until } from "selenium-webdriver";
import { DriverService } from "selenium-webdriver/remote/index.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { startServer } from "../scripts/lib/server.js";

const BROWSERS = {
  firefox: {
    command: "geckodriver",
    capabilities: { browserName: "firefox", "moz:firefoxOptions": { args: ["-headless"] } },
  },
  webkit: { command: "WebKitWebDriver", capabilities: { browserName: "MiniBrowser" } },
};
const MODES = {
  "second-dealer": "?seed=smoke&size=9x4&difficulty=hard&v=2",
  daily: "?daily=2024-03-04",
  classic: "?mode=classic",
  stages: "?mode=stages&seed=a",
  study: "?study=1",
  stream: "?mode=study&seed=smoke",
  own: "?board=5512",
};
const PATIENCE = 20_000;
/** A second click within this time may be ignored. */
const DOUBLE_TAP = 400;
const PICTURES = "tests/data/pictures";

const [root, name] = process.argv.slice(2);
const isAppWasm = (path) => /number-match-\w+\.wasm$/.test(path);
const requests = [];
let letAppIn;
const appIsLetIn = new Promise((resolve) => (letAppIn = resolve));
const onRequest = (path) => requests.push(path) && isAppWasm(path) && appIsLetIn;
const server = await startServer({ root, base: "/games/number-match/", onRequest });
const port = await findFreePort();
const service = new DriverService(BROWSERS[name].command, { loopback: true, port, args: [`--port=${port}`] });
const driver = await new Builder()
  .usingServer(await service.start())
  .withCapabilities(BROWSERS[name].capabilities)
  .build();

const find = (selector) => driver.wait(until.elementLocated(By.css(selector)), PATIENCE, `nothing matches ${selector}`);
const click = async (selector) => (await find(selector)).click();
const use = (key) => click(`[data-key=${key}]`);
const press = (...keys) =>
  driver
    .actions()
    .sendKeys(...keys)
    .perform();
const digits = () =>
  driver.executeScript(
    'return [...document.querySelectorAll("[role=gridcell]")].map((it) => it.textContent || 0).join("")',
  );
const place = async (index) => (await find(`[role=gridcell][data-index="${index}"]`)).getRect();

async function open(query) {
  await driver.get(server.url + query);
  await find("html[data-ready]");
}

/** Waits until nothing on the board slides or turns, since a click goes to where a cell is now. */
const stillness = () =>
  driver.wait(
    () =>
      driver.executeScript(`return !document.getAnimations().some((it) =>
        it.playState === "running" && it.effect.target.matches(".sheet, .board, .row"))`),
    PATIENCE,
  );

async function tap(...indices) {
  for (const index of indices) await click(`[role=gridcell][data-index="${index}"]`);
}

async function followHint() {
  await use("Hint");
  // Stages asks first, since a hint costs its best score.
  const answer = await find("[data-hint], [data-key=GiveUpBestScore]");
  if ((await answer.getAttribute("data-key")) === "GiveUpBestScore") {
    await driver.sleep(DOUBLE_TAP);
    await answer.click();
  }
  await find("[data-hint]");
  await stillness();
  for (const marked of await driver.findElements(By.css("[data-hint]"))) await marked.click();
}

/** The first step is by real clicks. The rest are made in the page, which is many times quicker. */
async function winByHints() {
  await followHint();
  await driver.executeScript(async () => {
    const pause = () => new Promise((resolve) => setTimeout(resolve, 10));
    while (!document.querySelector("[data-state=won]")) {
      document.querySelector("[data-key=Hint]").click();
      do await pause();
      while (!document.querySelector("[data-hint]"));
      for (const marked of document.querySelectorAll("[data-hint]")) marked.click();
      await pause();
    }
  });
  await find("[data-state=won]");
}

async function passed(step) {
  // Until the animations are over.
  await driver.sleep(1200);
  mkdirSync("target/smoke", { recursive: true });
  writeFileSync(`target/smoke/${name}-${step}.png`, await driver.takeScreenshot(), "base64");
  console.log(`  ok ${step}`);
}

try {
  console.log(name, (await driver.getCapabilities()).getBrowserVersion());
  await driver.manage().setTimeouts({ script: 6 * PATIENCE });
  await driver.manage().window().setRect({ width: 1280, height: 880 });
  await driver.get(`${server.url}?seed=a&size=9x4&difficulty=easy&lang=en`);
  const start = "821996695335116444374284462286685582";
  assert.equal(await (await find("[data-testid=first-board]")).getAttribute("textContent"), start);
  const earlyPlace = await (await find("[data-testid=first-board] > :last-child")).getRect();
  await passed("first-board");
  letAppIn();
  await find("html[data-ready]");
  assert.equal(await digits(), start);
  assert.deepEqual(await place(35), earlyPlace);
  // After that the service worker asks for every file.
  const keeping = () => requests.findIndex((path) => path.endsWith("/sw.js"));
  await driver.wait(() => keeping() >= 0, PATIENCE, "no service worker is asked for");
  const wasm = requests.slice(0, keeping()).filter((path) => path.endsWith(".wasm"));
  assert.deepEqual(wasm.map(isAppWasm), [false, true], `each wasm is asked for once: ${wasm}`);
  await passed("one-download");

  await press(Key.SPACE, Key.ARROW_RIGHT, Key.ENTER);
  await tap(2, 3);
  assert.equal(await digits(), `0000${start.slice(4)}`);
  await passed("play");

  await driver.manage().window().setRect({ width: 500, height: 1060 });
  await find("[data-orientation=clockwise]");
  const [first, second, last] = [await place(0), await place(1), await place(35)];
  assert.ok(first.x === second.x && first.y < second.y && last.x < first.x, "cell 0 is at the top right");
  await passed("turn");

  // WebDriver's own refresh is a forced one in Firefox, which goes round the service worker.
  const oldPage = await find("html");
  await driver.executeScript("location.reload()");
  await driver.wait(until.stalenessOf(oldPage), PATIENCE);
  await find("html[data-ready]");
  await use("Undo");
  assert.equal(await digits(), `00${start.slice(2)}`);
  await passed("reload");

  await driver.manage().window().setRect({ width: 1280, height: 880 });
  await use("Settings");
  await click(".dialog .segments label:last-child");
  await find("html[data-theme=dark]");
  await passed("settings");
  await press(Key.ESCAPE, Key.ESCAPE);
  await find("[data-testid=boss-view]");
  await passed("boss");
  await click(".boss button");
  await click(".dialog [data-key=Close]");

  await winByHints();
  await passed("win");
  await use("Statistics");
  await passed("statistics");

  for (const [mode, query] of Object.entries(MODES)) {
    await open(query);
    await winByHints();
    await passed(mode);
  }
  await open("?mode=ten");
  await tap(0, 3, 1, 2, 4, 5);
  assert.equal(await (await find("[data-testid=score]")).getAttribute("textContent"), "300");
  await passed("ten");

  // The second pair leaves 2 3 2 3.
  await open("?board=550330000002320003");
  await tap(0, 1, 3, 4);
  await use("Review");
  await find("[data-testid=review]");
  await find("[data-index='4'][data-fatal]");
  await passed("review");
  await tap(3, 12);
  await click("[data-key=PlayOn][data-urged]");
  await stillness();
  await tap(11, 13, 4, 17);
  await find("[data-state=won]");
  await passed("review-win");

  await open("?mode=ten#solve");
  await (await find("dialog input[type=file]")).sendKeys(resolve(PICTURES, "phone.png"));
  const read = await (await find("[data-testid=picture][data-state=read]")).getAttribute("data-cells");
  assert.ok(readFileSync(`${PICTURES}/truth.json`, "utf8").includes(`"${read}"`), `${read} is the picture's board`);
  await passed("picture");
  await click("dialog [data-key=Solve]");
  await find(".big-step");
  await passed("solution");

  const results = () =>
    driver.executeScript(
      'return Object.entries(localStorage).filter(([key]) => key.includes(":r:")).map(String).sort()',
    );
  const before = await results();
  await use("Settings");
  // The file is taken on its way to the download, whose dialog WebDriver cannot work.
  await driver.executeScript(`const address = URL.createObjectURL;
    URL.createObjectURL = (file) => ((window.backup = file), address(file));
    HTMLAnchorElement.prototype.click = () => {};`);
  await use("Export");
  const backup = resolve(`target/smoke/${name}-backup.json`);
  writeFileSync(backup, await driver.executeScript("return backup.text()"));
  // The export's message lies over the foot of the dialog.
  await driver.executeScript('arguments[0].scrollIntoView({ block: "center" })', await find("[data-key=Erase]"));
  await use("Erase");
  await use("EraseConfirm");
  assert.deepEqual(await results(), []);
  await open("?mode=ten");
  await use("Settings");
  await (await find("input[type=file]")).sendKeys(backup);
  await driver.wait(async () => (await results()).length > 0, PATIENCE, "nothing is imported");
  assert.deepEqual(await results(), before);
  await passed("backup");

  await driver.wait(
    () => driver.executeScript("return navigator.serviceWorker.controller"),
    PATIENCE,
    "no service worker",
  );
  await server.close();
  await driver.get(`${server.url}?board=${"192837465".repeat(30)}&lang=de`);
  await find("html[data-ready][lang=de]");
  // The page's stand-in would answer just as well, so the worker's own replies are counted.
  await driver.executeScript(`window.replies = 0;
    window.Worker = class extends Worker {
      constructor(url) { super(url); this.addEventListener("message", () => window.replies++); }
    };`);
  await followHint();
  assert.ok((await driver.executeScript("return replies")) >= 2, "the worker answered");
  await passed("offline-hint");
} finally {
  await driver.quit();
  await service.kill();
  await server.close();
}
