// Usage: node fuzz/seed.js FOLDER
// Gives each fuzz target a corpus of valid inputs to start from.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const fixture = (/** @type {string} */ name) =>
  readFileSync(new URL(`../tests/data/format-1/${name}`, import.meta.url), "utf8");
const games = Object.entries(JSON.parse(fixture("storage.json"))).filter(([key]) => key.includes(":game:"));

const SEEDS = {
  link: [...games.map(([key]) => key.replace(/.*:/, "?")), "?SEED=a b&amp;size=9×6&lang=de&v=1)."],
  board_text: [
    "123456789\n1.1213141\n516",
    '\ufeffTitle\r\n1;2;;4;"5";６;7;8;9\r\n',
    "| 1 | _ | 3 |\n|---|---|---|",
    "1\t\t3",
  ],
  save: games.map(([, save]) => String(save)),
  backup: [fixture("backup.json")],
};

for (const [target, inputs] of Object.entries(SEEDS)) {
  const corpus = join(process.argv[2] ?? "target/fuzz", target);
  mkdirSync(corpus, { recursive: true });
  for (const [index, input] of inputs.entries()) writeFileSync(join(corpus, `seed-${index}`), input);
}
