// Drives the viewer in Chromium, and finds its controls by name in the layout file.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";
import { HOST, scratch } from "./native.js";

/** @import { Browser, BrowserContextOptions, LaunchOptions, Page } from "playwright-core" */
/** @import { Viewer } from "../site/golad.js" */
/** @typedef {{ x: number, y: number, width: number, height: number }} Box In the page's units. */
/** @typedef {Window & typeof globalThis & { viewer: Viewer }} Watched */

/** @type {string[]} */
const errors = [];
const PATIENCE = 60_000;
export const DESKTOP = { viewport: { width: 1280, height: 800 } };
/** It is drawn soonest. */
export const SMALL_WINDOW = { viewport: { width: 480, height: 640 } };
/** The smallest screens that the viewer is designed for. */
export const SMALL_PHONE = {
  viewport: { width: 360, height: 560 },
  deviceScaleFactor: 2,
  isMobile: true,
  hasTouch: true,
};
export const SMALL_PHONE_ON_ITS_SIDE = { ...SMALL_PHONE, viewport: { width: 560, height: 360 } };
export const PHONE = {
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 2,
  isMobile: true,
  hasTouch: true,
};

/** @type {(port: number, flags: string[]) => LaunchOptions} */
function launchOptions(port, flags) {
  return {
    executablePath:
      process.env["CHROMIUM"] ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
    args: [
      `--host-resolver-rules=MAP ${HOST} 127.0.0.1:${port}, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
      "--no-proxy-server",
      "--enable-unsafe-swiftshader",
      "--disable-quic",
      ...flags,
    ],
  };
}

/** @type {(port: number, ...flags: string[]) => Promise<Browser>} */
export const launch = (port, ...flags) => chromium.launch(launchOptions(port, flags));

/** A browser that keeps its storage in this folder, and is not incognito, where nothing installs. */
export const launchWithProfile = (/** @type {string} */ folder) =>
  chromium.launchPersistentContext(folder, {
    ...launchOptions(0, []),
    ...SMALL_WINDOW,
    locale: "en-US",
  });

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
  /** How often the page has asked before being left. */
  questions = 0;
  #lastClick = { x: 0, y: 0, time: 0 };

  /**
   * @param {Page} page
   * @param {boolean} hasTouch
   */
  constructor(page, hasTouch) {
    this.page = page;
    this.hasTouch = hasTouch;
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("dialog", (dialog) => {
      ++this.questions;
      void dialog.accept();
    });
  }

  /** @type {(browser: Browser, device?: BrowserContextOptions) => Promise<Tab>} */
  static async blank(browser, device = DESKTOP) {
    const context = await browser.newContext({
      reducedMotion: "reduce",
      locale: "en-US",
      ...device,
    });
    return new Tab(await context.newPage(), device.hasTouch ?? false);
  }

  /** @param {string} link */
  async go(link = `http://${HOST}/`) {
    const address = new URL(link);
    if (!address.searchParams.has("layout")) address.search += `${address.search && "&"}layout`;
    await this.page.goto(address.href);
    await this.#started();
    return this;
  }

  async #started() {
    await until("the viewer", () => this.page.evaluate(() => "viewer" in window));
  }

  /** In the same browser, with the same storage. @param {string} [link] */
  async another(link) {
    return new Tab(await this.page.context().newPage(), this.hasTouch).go(link);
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
    // The viewer takes a second click that is quick and near for a slip.
    const last = this.#lastClick;
    if (Math.hypot(x - last.x, y - last.y) < 30) await sleep(last.time + 450 - Date.now());
    await (this.hasTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
    this.#lastClick = { x, y, time: Date.now() };
  }

  /** Two taps, 150 ms apart by the events' own times, however slow the page is. */
  async doubleTap(/** @type {string} */ name) {
    const box = await this.find(name);
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    await sleep(this.#lastClick.time + 650 - Date.now());
    const session = await this.page.context().newCDPSession(this.page);
    const start = Date.now() / 1000 - 0.2;
    for (const [step, isDown] of [true, false, true, false].entries()) {
      const timestamp = start + 0.05 * step + (step > 1 ? 0.05 : 0);
      await (this.hasTouch
        ? session.send("Input.dispatchTouchEvent", {
            type: isDown ? "touchStart" : "touchEnd",
            touchPoints: isDown ? [{ x, y }] : [],
            timestamp,
          })
        : session.send("Input.dispatchMouseEvent", {
            type: isDown ? "mousePressed" : "mouseReleased",
            x,
            y,
            button: "left",
            buttons: Number(isDown),
            clickCount: 1,
            timestamp,
          }));
    }
    await session.detach();
    this.#lastClick = { x, y, time: Date.now() };
  }

  /** Scrolls a phone's form by finger, until the control is in the middle of the screen or nearer it. */
  async reveal(/** @type {string} */ name) {
    const { y } = await this.find(name);
    const middle = (this.page.viewportSize()?.height ?? 0) / 2;
    if (Math.abs(y - middle) > middle / 3)
      await this.touch(
        [[26, middle]],
        [[26, middle + Math.sign(middle - y) * 20]],
        [[26, 2 * middle - y]],
      );
  }

  async has(/** @type {string} */ name) {
    return (await this.layout()).boxes.has(name);
  }

  /** All that a screen reader has been told, once it matches. */
  async told(/** @type {RegExp} */ pattern) {
    return until(
      `to be told ${pattern.source}`,
      async () => pattern.exec((await this.page.getByRole("log").textContent()) ?? "")?.[0],
    );
  }

  /** The texts of the library's entries, as the browser's storage has them. */
  async stored() {
    return this.page.evaluate(async () => {
      /** @type {<Result>(request: IDBRequest<Result>) => Promise<Result>} */
      const resultOf = (request) =>
        new Promise(
          (resolve) =>
            (request.onsuccess = () => {
              resolve(request.result);
            }),
        );
      const database = await resultOf(indexedDB.open("golad"));
      const files = /** @type {{ path: string, bytes: Uint8Array }[]} */ (
        await resultOf(database.transaction("files").objectStore("files").getAll())
      );
      database.close();
      return files
        .filter(({ path }) => path.endsWith(".entry"))
        .map(({ bytes }) => new TextDecoder().decode(bytes));
    });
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
    await this.page.locator("#typing:focus").waitFor();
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
