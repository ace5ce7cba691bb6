import { spawn } from "node:child_process";
import { createInterface } from "node:readline";

/** Starts `tools/oracle.rs`, the game's core, which answers each command with a line of JSON. */
export function startOracle() {
  const command = ["run", "--quiet", "--profile", "test", "--example", "oracle"];
  const child = spawn("cargo", command, { cwd: new URL("../..", import.meta.url), stdio: ["pipe", "pipe", "inherit"] });
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  return {
    /** @param {string} line */
    async tell(line) {
      child.stdin.write(`${line}\n`);
      return JSON.parse((await lines.next()).value);
    },
    stop: () => void child.stdin.end(),
  };
}

/**
 * The core's clearing route for a link, as in `0-9 8-17 add`.
 * @param {string} query
 * @returns {Promise<string>}
 */
export async function routeOf(query) {
  const oracle = startOracle();
  await oracle.tell(`open ${query}`);
  return oracle.tell("route").finally(oracle.stop);
}
