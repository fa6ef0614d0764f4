// Versions of the site, and a static host to publish them on.

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, cpSync, readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { ROOT, scratch, SITE } from "./native.js";

/** @import { ServerResponse } from "node:http" */
/** @import { AddressInfo } from "node:net" */

/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".json": "application/json",
  ".wasmz": "application/octet-stream",
  ".png": "image/png",
  ".svg": "image/svg+xml",
};

/**
 * Makes the site as the build does, from sources that all bear this name. Each script adds it to the
 * page's `marks`, and so does the WebAssembly as it is instantiated.
 * @param {string} name
 */
export function makeVersion(name) {
  const root = join(scratch, name);
  const muxers = ["web/node_modules/mp4-muxer", "web/node_modules/webm-muxer"];
  for (const path of ["web/site", "assets/desktop", "LICENSE", ...muxers])
    cpSync(join(ROOT, path), join(root, path), { recursive: true });
  for (const file of ["golad.js", "golad.wasm"]) cpSync(join(SITE, "..", file), join(root, file));

  const scripts = readdirSync(join(root, "web/site")).filter((file) => file.endsWith(".js"));
  for (const script of ["golad.js", ...scripts.map((file) => `web/site/${file}`)])
    appendFileSync(join(root, script), `\n(globalThis.marks ??= []).push("${name}");\n`);
  const section = Buffer.from(`\x04mark${name}`);
  appendFileSync(join(root, "golad.wasm"), Buffer.from([0, section.length, ...section]));
  appendFileSync(
    join(root, "web/site/loading.js"),
    `const { instantiate } = WebAssembly;
     WebAssembly.instantiate = (code, imports) => {
       marks.push(new TextDecoder().decode(WebAssembly.Module.customSections(code, "mark")[0]));
       return instantiate(code, imports);
     };`,
  );

  const words = [`-Droot=${root}`, `-Dbuild=${root}`, "-P", join(ROOT, "web/site.cmake")];
  execFileSync("cmake", words, { stdio: "pipe" });
  return join(root, "site");
}

/** On loopback. Like GitHub Pages, it lets browsers keep any file for ten minutes. */
export class StaticHost {
  /** The folder that is published under each path. @type {Map<string, string>} */
  sites = new Map();
  /** Answers in the host's place, by the end of a path. @type {Map<string, (response: ServerResponse, file: Buffer) => void>} */
  answers = new Map();
  /** @type {string[]} */
  requests = [];
  #port = 0;
  #server = createServer((request, response) => {
    const path = (request.url ?? "").replace(/\?.*/, "").replace(/\/$/, "/index.html");
    this.requests.push(path);
    const file = this.#read(path);
    response.setHeader("Content-Type", TYPES[extname(path)] ?? "text/plain");
    response.setHeader("Cache-Control", "max-age=600");
    const answer = [...this.answers].find(([end]) => path.endsWith(end))?.[1];
    if (answer) answer(response, file ?? Buffer.of());
    else if (file) response.end(file);
    else response.writeHead(404, { "Cache-Control": "no-store" }).end("Not found");
  });

  get origin() {
    return `http://127.0.0.1:${this.#port}`;
  }

  /** At the same address as before, if it has been stopped. */
  async start() {
    await once(this.#server.listen(this.#port, "127.0.0.1"), "listening");
    this.#port = /** @type {AddressInfo} */ (this.#server.address()).port;
  }

  async stop() {
    const closed = once(this.#server.close(), "close");
    this.#server.closeAllConnections();
    await closed;
  }

  /** @param {string} path */
  #read(path) {
    for (const [base, folder] of this.sites) {
      const name = path.slice(base.length);
      if (
        path.startsWith(base) &&
        readdirSync(folder, { recursive: true, encoding: "utf8" }).includes(name)
      )
        return readFileSync(join(folder, name));
    }
    return undefined;
  }
}
