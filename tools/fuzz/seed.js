// Usage: node tools/fuzz/seed.js FOLDER
// Gives each fuzz target a corpus of valid inputs to start from.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const fixtures = (/** @type {string} */ name) =>
  ["format-1", "format-1-extended"].map((folder) =>
    readFileSync(new URL(`../../tests/data/${folder}/${name}`, import.meta.url), "utf8"),
  );
const games = fixtures("storage.json")
  .flatMap((storage) => Object.entries(JSON.parse(storage)))
  .filter(([key]) => /:(game|save):/.test(key));

/** @type {{ link: string }[]} */
const challenges = JSON.parse(readFileSync(new URL("../../tests/data/challenges-1.json", import.meta.url), "utf8"));

const SEEDS = {
  link: [...games.map(([key]) => key.replace(/.*:/, "?")), "?SEED=a b&amp;size=9×6&lang=de&v=1)."],
  board_text: [
    "123456789\n1.1213141\n516",
    '\ufeffTitle\r\n1;2;;4;"5";６;7;8;9\r\n',
    "| 1 | _ | 3 |\n|---|---|---|",
    "1\t\t3",
    "[[1, 0, 3], [null, 5, 6]]",
    "https://example.org/?board=1955&mode=stages&adds=2",
  ],
  save: games.map(([, save]) => String(save)),
  // Without their checksums, which the target adds.
  challenge: challenges.map(({ link }) => link.replace(/.*vs=/, "").slice(0, -6)),
  backup: fixtures("backup.json"),
  // Any bytes are a board and some steps.
  stages: ["any thirty-three bytes are a board, and those that follow are the steps"],
  // A width, a height, and a tile twelve pixels wide with a stroke in it.
  picture: [`xx\f${"~~~~~  ~~~~~".repeat(9)}${"~".repeat(60)}`],
};

for (const [target, inputs] of Object.entries(SEEDS)) {
  const corpus = join(process.argv[2] ?? "target/fuzz", target);
  mkdirSync(corpus, { recursive: true });
  for (const [index, input] of inputs.entries()) writeFileSync(join(corpus, `seed-${index}`), input);
}
