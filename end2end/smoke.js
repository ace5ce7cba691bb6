// Usage: node end2end/smoke.js SITE firefox|webkit
// Playwright cannot drive a system's own Firefox or WebKit, so this goes through WebDriver.
import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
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
const PATIENCE = 20_000;

const [root, name] = process.argv.slice(2);
const server = await startServer({ root, base: "/games/number-match/" });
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

async function clearHintedPair() {
  await use("Hint");
  await find("[role=gridcell][data-hint]");
  for (const cell of await driver.findElements(By.css("[role=gridcell][data-hint]"))) await cell.click();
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
  await driver.manage().window().setRect({ width: 1280, height: 880 });
  await driver.get(`${server.url}?seed=a&size=9x4&difficulty=easy&lang=en`);
  await find("html[data-ready]");
  const start = "821996695335116444374284462286685582";
  assert.equal(await digits(), start);
  await press(Key.SPACE, Key.ARROW_RIGHT, Key.ENTER);
  for (const index of [2, 3]) await click(`[data-index="${index}"]`);
  assert.equal(await digits(), `0000${start.slice(4)}`);
  await passed("play");

  await driver.manage().window().setRect({ width: 500, height: 940 });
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

  await use("Settings");
  await click(".dialog .segments label:last-child");
  await find("html[data-theme=dark]");
  await passed("settings");
  await press(Key.ESCAPE, Key.ESCAPE);
  await find("[data-testid=boss-view]");
  await passed("boss");
  await click(".boss button");
  await click(".dialog [data-key=Close]");

  for (let pairs = 17; pairs > 0; pairs--) await clearHintedPair();
  await find("[data-state=won]");
  await passed("win");
  await use("Statistics");
  await passed("statistics");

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
  await clearHintedPair();
  assert.ok((await driver.executeScript("return replies")) >= 2, "the worker answered");
  await passed("offline-hint");
} finally {
  await driver.quit();
  await service.kill();
  await server.close();
}
