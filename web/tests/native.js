// The native program, which serves the page and is what it is compared with.

import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const SITE = join(ROOT, "build-web/site");
const PROGRAM = process.env["GOLAD_PROGRAM"] ?? join(ROOT, "build-test/golad");
/** The browser is told that this is loopback, but takes it for a host on a home network. */
export const HOST = "golad.test";

export const scratch = mkdtempSync(join(tmpdir(), "golad-"));
process.on("exit", () => {
  rmSync(scratch, { recursive: true });
});

/**
 * @typedef {object} Report The keys that the tests read, of any command.
 * @property {string} checksum
 * @property {string} result
 * @property {number} turns
 * @property {number} frames
 * @property {number} generation
 * @property {number} cells_per_second
 * @property {{ total: number }} population
 * @property {string[]} seats
 * @property {number} port
 */

/** @type {(text: string) => Report} */
const parse = (text) => {
  /** @type {unknown} */
  const value = JSON.parse(text);
  return /** @type {Report} */ ([value].flat()[0]);
};

/** @param {...(string | number)} words */
export async function golad(...words) {
  const { stdout } = await promisify(execFile)(PROGRAM, [...words.map(String), "--json"], {
    timeout: 120_000,
  });
  return parse(stdout);
}

/** @param {number} port */
export async function serve(port = 0) {
  const words = ["--port", String(port), "--data", join(scratch, "games"), "--site", SITE];
  const server = spawn(PROGRAM, ["serve", ...words, "--origin", `http://${HOST}`, "--json"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const ended = once(server, "exit");
  process.on("exit", () => server.kill("SIGKILL"));
  const address = await Promise.race([once(server.stdout, "data"), ended]);
  return {
    port: parse(String(address[0])).port,
    /** While it is paused, its lines stay open and carry nothing. */
    pause: () => server.kill("SIGSTOP"),
    resume: () => server.kill("SIGCONT"),
    async kill() {
      server.kill("SIGKILL");
      await ended;
    },
  };
}
