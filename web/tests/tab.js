// Drives the viewer in Chromium, and finds its controls by name in the layout file.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";
import { HOST, scratch } from "./native.js";

/** @import { Browser, BrowserContextOptions, Page } from "playwright-core" */
/** @import { Viewer } from "../site/golad.js" */
/** @typedef {{ x: number, y: number, width: number, height: number }} Box In the page's units. */
/** @typedef {Window & typeof globalThis & { viewer: Viewer }} Watched */

/** @type {string[]} */
const errors = [];
const PATIENCE = 60_000;
export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = {
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 2,
  isMobile: true,
  hasTouch: true,
};

/** @type {(port: number, ...flags: string[]) => Promise<Browser>} */
export function launch(port, ...flags) {
  return chromium.launch({
    executablePath:
      process.env["CHROMIUM"] ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
    args: [
      `--host-resolver-rules=MAP ${HOST} 127.0.0.1:${port}, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
      "--no-proxy-server",
      "--enable-unsafe-swiftshader",
      "--disable-quic",
      ...flags,
    ],
  });
}

/**
 * Gives the first answer that is something.
 * @template Answer
 * @param {string} what
 * @param {() => Promise<Answer | undefined | false>} ask
 */
export async function until(what, ask) {
  for (const end = Date.now() + PATIENCE; Date.now() < end;) {
    const answer = await ask();
    if (answer) return answer;
    await sleep(30);
  }
  throw new Error(`waited in vain for ${what}`);
}

/** Fails if one of its pages has had an uncaught error. */
export async function closeTabs(/** @type {Browser} */ browser) {
  await Promise.all(browser.contexts().map((context) => context.close()));
  assert.deepEqual(errors.splice(0), []);
}

export class Tab {
  /**
   * @param {Page} page
   * @param {boolean} hasTouch
   */
  constructor(page, hasTouch) {
    this.page = page;
    this.hasTouch = hasTouch;
    page.on("pageerror", (error) => errors.push(error.message));
  }

  /** @type {(browser: Browser, device?: BrowserContextOptions) => Promise<Tab>} */
  static async blank(browser, device = DESKTOP) {
    const context = await browser.newContext(device);
    return new Tab(await context.newPage(), device.hasTouch ?? false);
  }

  /** @param {string} link */
  async go(link = `http://${HOST}/`) {
    const address = new URL(link);
    address.search = "layout";
    await this.page.goto(address.href);
    await this.#started();
    return this;
  }

  async #started() {
    await until("the viewer", () => this.page.evaluate(() => "viewer" in window));
  }

  /** In the same browser, with the same storage. */
  async another() {
    return new Tab(await this.page.context().newPage(), this.hasTouch).go();
  }

  async reload() {
    await this.page.reload();
    await this.#started();
  }

  /** As of a frame that has seen all input so far. */
  async layout() {
    const [text, ratio] = await this.page.evaluate(async () => {
      for (let frame = 0; frame < 2; ++frame) await new Promise(requestAnimationFrame);
      const { viewer } = /** @type {Watched} */ (window);
      return /** @type {const} */ ([
        new TextDecoder().decode(viewer.FS.readFile("/tmp/layout")),
        devicePixelRatio,
      ]);
    });
    const [state, ...lines] = text.trimEnd().split("\n");
    /** @type {Map<string, Box>} */
    const boxes = new Map();
    for (const words of lines.map((line) => line.split(" "))) {
      const [x = 0, y = 0, width = 0, height = 0] = words
        .slice(0, 4)
        .map((word) => Number(word) / ratio);
      boxes.set(words.slice(4).join(" "), { x, y, width, height });
    }
    return { isSettled: state === "settled", boxes };
  }

  async settle() {
    await until("the viewer to settle", async () => (await this.layout()).isSettled);
  }

  /** Once it is there, and holds still. */
  async find(/** @type {string} */ name) {
    let before = "";
    return until(name, async () => {
      const box = (await this.layout()).boxes.get(name);
      const isStill = before === JSON.stringify(box);
      before = JSON.stringify(box);
      return isStill && box;
    });
  }

  /** @type {(x: number, y: number) => Promise<void>} */
  async clickAt(x, y) {
    await (this.hasTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
  }

  /** @param {...string} names */
  async click(...names) {
    for (const name of names) {
      const { x, y, width, height } = await this.find(name);
      await this.clickAt(x + width / 2, y + height / 2);
    }
  }

  /** Of a game on a square board. */
  async clickCell(/** @type {number} */ x, /** @type {number} */ y, /** @type {number} */ side) {
    await this.settle();
    const cells = await this.find("cells");
    await this.clickAt(
      cells.x + ((x + 0.5) * cells.width) / side,
      cells.y + ((y + 0.5) * cells.height) / side,
    );
  }

  /** @param {...string} keys */
  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** @param {RegExp} pattern */
  async titled(pattern) {
    return until(
      `the title ${pattern.source}`,
      async () => pattern.exec(await this.page.title())?.[0],
    );
  }

  /** By Ctrl-S, under this name. Gives the downloaded file. */
  async save(/** @type {string} */ name) {
    await this.settle();
    await this.press("Control+s");
    await this.find("Save");
    await this.page.keyboard.insertText(name);
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.press("Enter")]);
    const file = join(scratch, download.suggestedFilename());
    await download.saveAs(file);
    return file;
  }

  /** As another page gets it pasted. */
  async clipboard() {
    await this.layout();
    const page = await this.page.context().newPage();
    await page.setContent("<textarea></textarea>");
    await page.locator("textarea").press("Control+v");
    const text = await page.locator("textarea").inputValue();
    await page.close();
    return text;
  }

  /** Each step says where all fingers are. They are lifted after the last. */
  async touch(/** @type {[number, number][][]} */ ...steps) {
    const session = await this.page.context().newCDPSession(this.page);
    for (const [index, fingers] of steps.entries()) {
      const touchPoints = fingers.map(([x, y], id) => ({ x, y, id }));
      await session.send("Input.dispatchTouchEvent", {
        type: index ? "touchMove" : "touchStart",
        touchPoints,
      });
      await this.layout();
    }
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await session.detach();
  }
}
