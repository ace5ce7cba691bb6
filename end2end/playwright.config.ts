import { defineConfig } from "@playwright/test";
import { findChromium } from "../scripts/lib/chromium.js";

// Chromium loads its address bar's popups anew for each test, which costs more than loading the game.
const POPUPS = ["WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "WebUIOmniboxFullPopup"];
// A second list of features replaces Playwright's own, so those that matter here are named again.
const UNSTEADY = [
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "DestroyProfileOnBrowserClose",
  "HttpsUpgrades",
  "MediaRouter",
  "NetworkTimeServiceQuerying",
  "OptimizationHints",
  "PaintHolding",
  "PreconnectToSearch",
];

export default defineConfig({
  globalSetup: "./support/serve-site.ts",
  outputDir: "./test-results",
  fullyParallel: true,
  workers: 2,
  retries: 0,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  // Generous, since no test is about speed.
  timeout: 90_000,
  expect: { timeout: 15_000 },
  use: {
    // Set by the global set-up. It ends in a sub-path, so go to "./" or "?seed=…", never to "/".
    baseURL: process.env.NUMBER_MATCH_TEST_URL,
    launchOptions: { executablePath: findChromium(), args: [`--disable-features=${[...POPUPS, ...UNSTEADY].join()}`] },
    locale: "en-US",
    viewport: { width: 1280, height: 800 },
    serviceWorkers: "block",
    screenshot: "only-on-failure",
  },
});
