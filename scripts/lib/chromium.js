import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const COMMANDS = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
const MACOS_APPS = ["Chromium", "Google Chrome"].map((app) => `/Applications/${app}.app/Contents/MacOS/${app}`);

/**
 * The path of the installed browser, so that Playwright need not download one.
 * @param {string[]} [preferred] Commands to look for first.
 */
export function findChromium(preferred = []) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = [...preferred, ...COMMANDS].flatMap((command) => folders.map((folder) => join(folder, command)));
  const found = process.env.CHROMIUM || [...onPath, ...MACOS_APPS].find((path) => existsSync(path));
  if (!found) throw new Error("Chromium or Chrome is missing. Install one, or set CHROMIUM to its path.");
  return found;
}
