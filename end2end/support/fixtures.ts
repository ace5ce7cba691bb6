import { readFileSync } from "node:fs";
import { join } from "node:path";
import { REPOSITORY } from "./serve-site.ts";

const read = (name: string) => readFileSync(join(REPOSITORY, "tests/data/format-1", name), "utf8");

/** The storage of a player with seven games, three of them won. */
export const FORMAT_1: Record<string, string> = JSON.parse(read("storage.json"));
export const FORMAT_1_BACKUP = read("backup.json");
