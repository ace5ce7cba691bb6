import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import compat from "eslint-plugin-compat";
import globals from "globals";
import typescript from "typescript-eslint";

const WORKERS = ["public/sw.js", "public/worker-start.js", "public/reader-start.js"];

export default defineConfig(
  globalIgnores(["**/target/", "dist/", "end2end/test-results/", "end2end/playwright-report/"]),
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["**/*.ts"], extends: [typescript.configs.recommended] },
  // Tests and benchmarks run in Node and hand functions to the page.
  { ignores: ["public/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  { files: ["public/**/*.js"], ignores: WORKERS, languageOptions: { globals: globals.browser } },
  // What the page's scripts call must be in the oldest browsers, which package.json names.
  { files: ["public/**/*.js"], extends: [compat.configs["flat/recommended"]], settings: { lintAllEsApis: true } },
  { files: WORKERS, languageOptions: { sourceType: "script", globals: globals.worker } },
);
