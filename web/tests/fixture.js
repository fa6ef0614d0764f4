// A server and a browser for the tests of one file.

import { after, afterEach } from "node:test";

import { HOST, serve } from "./native.js";
import { closeTabs, launch } from "./tab.js";

/** Red wins by killing the middle of blue's blinker. */
export const NEARLY_WON = "GOLAD game 1\nsize 8\npattern\nx = 8, y = 8\n2A$2A3$3.3B!\nend\n";

/** A game on 8 × 8 cells that goes on for as long as its players pass. */
export const stillGame = (settings = "") =>
  `GOLAD game 1\nsize 8\nrepetition off\n${settings}pattern\nx = 8, y = 8\n2A$2A4$5.2B$5.2B!\nend\n`;

export const linkTo = (/** @type {string} */ text) =>
  `http://${HOST}/#open=${encodeURIComponent(text)}`;

/** @param {...string} flags Chromium's. */
export async function setUp(...flags) {
  let server = await serve();
  const browser = await launch(server.port, ...flags);
  afterEach(() => closeTabs(browser));
  after(async () => {
    await browser.close();
    await server.kill();
  });
  return {
    browser,
    server: () => server,
    restartServer: async () => {
      await server.kill();
      server = await serve(server.port);
    },
    /** A page's link, for the native program. */
    local: (/** @type {string} */ link) => link.replace(HOST, `127.0.0.1:${server.port}`),
  };
}
