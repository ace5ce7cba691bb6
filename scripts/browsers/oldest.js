import { readFileSync } from "node:fs";

/** @type {{ browserslist: string[] }} */
const { browserslist } = JSON.parse(readFileSync(new URL("../../package.json", import.meta.url), "utf8"));

/** The oldest supported version of each browser. `browser` is Browserslist's name for it. */
export const OLDEST = browserslist.map((entry) => {
  const [browser = "", version = ""] = entry.split(" ");
  return { browser, version };
});
