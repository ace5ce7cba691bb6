import { defineConfig } from "@playwright/test";
import { findChromium } from "../scripts/lib/chromium.js";

// The shell is Chromium without its window, and starts a test at a fraction of the cost.
const needsWindow = process.argv.some((argument) => ["--headed", "--debug", "--ui"].includes(argument));
// Left in the environment for the workers, which do not see the arguments.
process.env.CHROMIUM = findChromium(needsWindow ? [] : ["chromium-headless-shell"]);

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
    launchOptions: { executablePath: process.env.CHROMIUM },
    locale: "en-US",
    viewport: { width: 1280, height: 800 },
    serviceWorkers: "block",
    screenshot: "only-on-failure",
  },
});
