import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

export default defineConfig(
  globalIgnores(["**/target/", "dist/", "end2end/test-results/", "end2end/playwright-report/"]),
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["**/*.ts"], extends: [typescript.configs.recommended] },
  // Tests and benchmarks run in Node and hand functions to the page.
  { ignores: ["public/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  { files: ["public/**/*.js"], ignores: ["public/sw.js"], languageOptions: { globals: globals.browser } },
  { files: ["public/sw.js"], languageOptions: { sourceType: "script", globals: globals.serviceworker } },
);
