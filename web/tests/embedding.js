// Pages that use <golad-view>, served on loopback from another origin than its script.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { after, afterEach } from "node:test";
import { ROOT, SITE } from "./native.js";
import { closeTabs, DESKTOP, launch, Tab, until } from "./tab.js";

/** @import { AddressInfo } from "node:net" */
/** @import { BrowserContextOptions, Locator, Page } from "playwright-core" */
/** @import { GoladView } from "../embed/element.js" */

/** @type {Record<string, string | undefined>} */
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };

/**
 * A static host of `folder`, and before that of the `files` that it gives.
 * @param {string} folder
 * @param {Record<string, string>} headers
 */
export async function host(folder, headers = {}) {
  /** @type {Map<string, string | Buffer>} */
  const files = new Map();
  /** @type {{ path: string, bytes: Buffer }[]} */
  const sent = [];
  const server = createServer((request, response) => {
    const path = new URL(request.url ?? "", "http://host").pathname;
    void Promise.resolve(files.get(path) ?? readFile(join(folder, path))).then(
      (content) => {
        sent.push({ path, bytes: Buffer.from(content) });
        const type = TYPES[extname(path)] ?? "application/octet-stream";
        response.writeHead(200, { ...headers, "Content-Type": type }).end(content);
      },
      () => response.writeHead(404, headers).end(),
    );
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  after(() => {
    server.close().closeAllConnections();
  });
  return {
    origin: `http://127.0.0.1:${/** @type {AddressInfo} */ (server.address()).port}`,
    files,
    sent,
  };
}

/** @param {...string} flags Chromium's. */
export async function setUpEmbedding(...flags) {
  const pages = await host(ROOT);
  const { files } = pages;
  const site = await host(SITE, { "Access-Control-Allow-Origin": "*" });
  const browser = await launch(0, ...flags);
  afterEach(() => closeTabs(browser));
  after(() => browser.close());

  /** @type {(path: string, device?: BrowserContextOptions) => Promise<Page>} */
  async function visit(path, device = DESKTOP) {
    const { page } = await Tab.blank(browser, { reducedMotion: "no-preference", ...device });
    await page.goto(pages.origin + path);
    return page;
  }

  /** @type {(body: string, device?: BrowserContextOptions) => Promise<Page>} */
  function open(body, device) {
    files.set(
      "/page.html",
      `<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width">
       <script type="module" src="${site.origin}/embed.js"></script>${body}`,
    );
    return visit("/page.html", device);
  }
  return { files, site, open, visit };
}

/** @type {(view: Locator, generation: number | string) => ReturnType<GoladView["goTo"]>} */
export const goTo = (view, generation) =>
  view.evaluate((/** @type {GoladView} */ it, to) => it.goTo(to), generation);

/** @param {Locator} view */
export const reportOf = (view) => view.evaluate((/** @type {GoladView} */ it) => it.report());

/** @type {(view: Locator, name: string, value: string) => Promise<void>} */
export const setAttribute = (view, name, value) =>
  view.evaluate(
    (it, attribute) => {
      it.setAttribute(attribute.name, attribute.value);
    },
    { name, value },
  );

/** Waits until the view has gone past that generation by itself. @type {(view: Locator, generation: number) => Promise<unknown>} */
export const runsPast = (view, generation) =>
  until(`generation ${generation}`, async () => (await reportOf(view)).generation > generation);

/** Fails if the view moves in a dozen frames. @param {Locator} view */
export async function assertStill(view) {
  const { generation } = await reportOf(view);
  await view.evaluate(async () => {
    for (let frame = 0; frame < 12; ++frame) await new Promise(requestAnimationFrame);
  });
  assert.equal((await reportOf(view)).generation, generation);
}

/** The canvas's colors at these offsets from its middle, in its pixels. @type {(view: Locator, offsets: number[][]) => Promise<string[]>} */
export const colorsAt = (view, offsets) =>
  view.locator("canvas").evaluate(
    (/** @type {HTMLCanvasElement} */ canvas, places) =>
      places.map(([x = 0, y = 0]) => {
        const context = canvas.getContext("2d");
        const pixel = context?.getImageData(canvas.width / 2 + x, canvas.height / 2 + y, 1, 1);
        return String(pixel?.data.slice(0, 3));
      }),
    offsets,
  );
