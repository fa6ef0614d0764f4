// Seeded random play and drawing, with reloads, Back, a second tab and double taps. After each step,
// the viewer's own file must hold every turn and every cell that a plain model has.
//   GOLAD_RANDOM_STEPS=300 GOLAD_RANDOM_SEED=7 node --test web/tests/random.test.js

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { linkTo, setUp, stillGame } from "./fixture.js";
import { golad } from "./native.js";
import { Tab, until } from "./tab.js";

const { browser } = await setUp();
const STEPS = Number(process.env["GOLAD_RANDOM_STEPS"] ?? 12);
let seed = Number(process.env["GOLAD_RANDOM_SEED"] ?? 1);

/** A whole number below `count`. */
function roll(/** @type {number} */ count) {
  seed = (seed * 48271) % 2147483647;
  return (seed >> 4) % count;
}

/** One game and one board, in whichever of two tabs is in use. */
class Driver {
  /** The game's turns, as its record spells them. @type {string[]} */
  turns = [];
  edits = 0;
  /** @type {"game" | "board"} */
  showing = "game";
  addresses = { game: "", board: "" };
  /** @type {Tab | undefined} */
  other;

  /** @param {Tab} tab */
  constructor(tab) {
    this.tab = tab;
  }

  /** @type {(what: "game" | "board", link: string) => Promise<void>} */
  async begin(what, link) {
    await this.tab.go(link);
    const address = () =>
      Promise.resolve(this.tab.page.url().includes(`#${what}=`) && this.tab.page.url());
    this.addresses[what] = await until("an address", address);
    this.showing = what;
  }

  /** Waits until the tab has what is to show, and takes it over if need be. */
  async arrive() {
    await this.tab.find(this.showing === "game" ? "cells" : "board");
    await this.tab.settle();
    if (await this.tab.has("Continue here")) await this.tab.click("Continue here");
    await this.tab.settle();
  }

  /** It does not wait for what it has done to show. */
  async work() {
    const { tab } = this;
    if (this.showing === "board") {
      await tab.click("Draw");
      const { x, y } = await tab.find("board");
      // Each is a new stroke, whichever cell it hits.
      await tab.clickAt(x + 60 + 40 * roll(12), y + 120 + 40 * roll(8));
      ++this.edits;
      return;
    }
    // A block that loses one cell grows back.
    const kills = roll(2) === 0;
    if (kills) await tab.clickCell(0, 0, 8);
    const button = kills ? "End turn" : "Pass and bank";
    await (roll(2) === 0 ? tab.doubleTap(button) : tab.click(button));
    this.turns.push(kills ? "kill 0,0" : "pass");
  }

  async interrupt() {
    const choice = roll(5);
    if (choice < 2) {
      await this.tab.reload();
    } else if (choice === 2) {
      const next = this.other ?? (await this.tab.another());
      [this.other, this.tab] = [this.tab, next];
      await next.page.bringToFront();
      await next.go(this.addresses[this.showing]);
    } else if (choice === 3) {
      this.showing = this.showing === "game" ? "board" : "game";
      await this.tab.go(this.addresses[this.showing]);
    } else if (this.showing === "game") {
      await this.tab.click("Home");
      await this.tab.find("Library…");
      await this.tab.page.goBack();
    }
  }

  async check() {
    // News of the other tab may come late, and its dialog then takes the key.
    await until("the dialog for saving", async () => {
      await this.arrive();
      await this.tab.press("Control+s");
      return this.tab.has("Save");
    });
    if (this.showing === "board") {
      const text = readFileSync(await this.tab.save("random.sandbox"), "utf8");
      assert.equal(text.match(/^edit /gm)?.length ?? 0, this.edits);
      return;
    }
    const file = await this.tab.save("random.golad");
    assert.deepEqual(readFileSync(file, "utf8").match(/(?<=^turn ).*/gm) ?? [], this.turns);
    assert.equal((await golad("play", file)).turns, this.turns.length);
  }
}

test("no turn and no edit is ever missing", async () => {
  const driver = new Driver(await Tab.blank(browser));
  await driver.begin("board", linkTo("x = 3, y = 1\n3o!"));
  await driver.begin("game", linkTo(stillGame()));
  await driver.arrive();
  for (let step = 0; step < STEPS; ++step) {
    await driver.work();
    await driver.interrupt();
    await driver.arrive();
    await driver.check();
  }
  assert.equal((await driver.tab.stored()).length, 2);
});
