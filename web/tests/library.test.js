// No reload, second tab or failing storage loses a turn or an edit.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { linkTo, NEARLY_WON, setUp, stillGame } from "./fixture.js";
import { golad, HOST } from "./native.js";
import { Tab, until } from "./tab.js";

const { browser, local } = await setUp();

const open = async (/** @type {string} */ text) => (await Tab.blank(browser)).go(linkTo(text));
const addressed = (/** @type {Tab} */ tab, /** @type {RegExp} */ pattern) =>
  until(`the address ${pattern.source}`, () =>
    Promise.resolve(pattern.test(tab.page.url()) && tab.page.url()),
  );
const turnsIn = async (/** @type {Tab} */ tab) =>
  (await golad("play", await tab.save("game"))).turns;

/** Draws one cell for each number, in a row. */
async function dab(/** @type {Tab} */ tab, /** @type {number[]} */ ...columns) {
  const board = await tab.find("board");
  for (const column of columns) await tab.clickAt(board.x + 100 + 40 * column, board.y + 200);
}

async function emptyBoard() {
  const tab = await open("x = 1, y = 1\n!");
  await tab.find("Draw");
  await tab.click("File menu", "New board");
  await tab.titled(/New board/);
  await tab.settle();
  return tab;
}

test("a drawing that has died comes back with its timeline, however soon the page is reloaded", async () => {
  const tab = await emptyBoard();
  await dab(tab, 0, 1, 2);
  await tab.press("Space", "Space");
  await tab.reload();
  await tab.titled(/New board/);
  // With no cells, Save keeps the timeline.
  assert.match(readFileSync(await tab.save("died"), "utf8"), /(stroke[^]*){3}reached 2 2/);
  await tab.press("Home");
  assert.equal((await golad("run", await tab.save("drawn.rle"), "-n", 0)).population.total, 3);
  assert.equal(tab.questions, 0);
});

test("steady clicking is stored as it goes", async () => {
  const tab = await emptyBoard();
  let column = 0;
  await until("a stored edit", async () => {
    await dab(tab, column++ % 15);
    return (await tab.stored()).some((text) => text.includes("stroke"));
  });
  assert.ok(column < 10);
});

test("a finished game keeps its variation, its review and its rematch, and Back leads to it", async () => {
  const tab = await open(NEARLY_WON);
  await addressed(tab, /#game=/);
  await tab.reload();
  await tab.clickCell(4, 4, 8);
  await tab.click("End turn", "Review the game");
  await tab.find("No turn swung the game");
  await tab.click("Undo", "Try a pass");
  await tab.reload();
  await tab.titled(/Analysis/);
  await tab.click("Back to the game");
  await tab.find("No turn swung the game");
  await tab.click("Back to the result");
  const finished = tab.page.url();

  await tab.click("Rematch");
  await tab.titled(/Red to move/);
  await until("a new address", () => Promise.resolve(tab.page.url() !== finished));
  await tab.reload();
  await tab.titled(/Red to move/);
  await tab.page.goBack();
  await tab.titled(/Red wins/);
  await tab.click("Home", "Library…");
  await tab.find("Entry: Red v Blue: 8 × 8, red wins after 1 turn");
});

test("a reload keeps the form of a custom game, the game before its first turn, its clock, and a lesson", async () => {
  const tab = await (await Tab.blank(browser)).go();
  await tab.click("Custom game", "width");
  await tab.page.keyboard.type("14");
  await tab.press("Tab");
  await tab.page.keyboard.type("9");
  await tab.click("clock");
  await tab.page.keyboard.type("5:00");
  await tab.settle();
  await tab.reload();
  await tab.click("Start");
  await tab.titled(/Red to move/);
  await until("some time", async () =>
    (await tab.stored()).some((text) => /# spent \d{4}/.test(text)),
  );
  await tab.reload();
  await tab.click("Pass and bank");
  const record = readFileSync(await tab.save("custom"), "utf8");
  assert.match(record, /size 14x9\n[^]*clock 300\+0\n/);
  assert.ok(Number(/turn pass @ (\d+)/.exec(record)?.[1]) >= 1000, record);

  await tab.click("Home", "Tutorial", "Pass and bank", "Next lesson");
  await addressed(tab, /#lesson=2$/);
  await tab.reload();
  await tab.told(/Blue's three cells/);
  await tab.click("Pass and bank");
  await tab.find("Try again");
  await tab.told(/Blue lives on/);
  await tab.click("Home", "Tutorial");
  await tab.find("1. The dots  ·  done");
});

test("a second tab takes over, and one that has heard nothing overwrites nothing", async () => {
  const first = await Tab.blank(browser);
  await first.page.addInitScript(
    "Object.defineProperty(BroadcastChannel.prototype, 'onmessage', { set(hear) { this.addEventListener('message', (event) => window.isDeaf || hear(event)); } })",
  );
  await first.go(linkTo(stillGame()));
  await first.click("Pass and bank");
  await first.settle();
  const second = await first.another(await addressed(first, /#game=/));
  await second.click("Pass and bank");
  await second.settle();
  await first.click("Continue here");
  await second.find("Continue here");
  assert.equal(await turnsIn(first), 2);

  await first.page.evaluate("window.isDeaf = true");
  await second.click("Continue here");
  for (let turn = 0; turn < 4; ++turn) await second.click("Pass and bank");
  await first.clickCell(0, 0, 8);
  await first.click("End turn");
  await until("both lines", async () => {
    const turns = (await second.stored()).map((text) => text.match(/^turn /gm)?.length);
    return turns.sort().join() === "3,6";
  });
  await first.reload();
  assert.equal(await turnsIn(first), 6);
});

test("a link opens what its sender sees, and links that are exchanged make one entry", async () => {
  const [ann, bob] = [await open(stillGame()), await (await Tab.blank(browser)).go()];
  /** @type {(from: Tab, to: Tab) => Promise<void>} */
  const send = async (from, to) => {
    await from.settle();
    await from.click("More…", "Copy as a link");
    await from.settle();
    await to.page.goto("about:blank");
    await to.go(await from.clipboard());
  };
  for (const [from, to] of /** @type {[Tab, Tab][]} */ ([
    [ann, bob],
    [bob, ann],
    [ann, bob],
  ])) {
    await from.click("Pass and bank");
    await send(from, to);
  }
  await bob.titled(/Blue to move/);
  await bob.click("Undo");
  await send(bob, ann);
  await ann.titled(/Red to move/);
  await ann.settle();
  assert.deepEqual([(await ann.stored()).length, (await bob.stored()).length], [1, 1]);
});

test("storage that is closed is opened again, and storage that fails says so until it works", async () => {
  const tab = await Tab.blank(browser);
  await tab.page.addInitScript(`{
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (table, mode) {
      if (mode === "readwrite" && window.isFull) throw new Error("the disk is full");
      if (mode) window.connection = this;
      return transaction.call(this, table, mode);
    };
  }`);
  await tab.go(linkTo(stillGame()));
  const hasTurns = (/** @type {number} */ count) =>
    until(
      `${count} turns`,
      async () => (await tab.stored())[0]?.match(/^turn /gm)?.length === count,
    );
  await tab.settle();
  await tab.page.evaluate("connection.close()");
  await tab.click("Pass and bank");
  await hasTurns(1);

  await tab.page.evaluate("window.isFull = true");
  await tab.click("Pass and bank");
  await tab.page.getByRole("alert").getByText("the disk is full").waitFor();
  assert.ok(
    await tab.page.evaluate("!dispatchEvent(new Event('beforeunload', { cancelable: true }))"),
  );
  await tab.page.evaluate("window.isFull = false");
  await hasTurns(2);
  await tab.page.getByRole("alert").waitFor({ state: "hidden" });
});

test("what the last release stored is taken over", async () => {
  const tab = await Tab.blank(browser);
  await tab.page.goto(`http://${HOST}/health`);
  await tab.page.evaluate(
    async (game) => {
      const opening = indexedDB.open("golad", 1);
      opening.onupgradeneeded = () => {
        const table = opening.result.createObjectStore("files", { keyPath: "path" });
        const files = { "games/01.golad": game, "unsaved/abc/mine.rle": "x = 3, y = 1\n3o!\n" };
        for (const [name, text] of Object.entries(files))
          table.put({
            path: `/home/golad/.local/state/golad/${name}`,
            bytes: new TextEncoder().encode(text),
            modified: 1e12 + text.length,
          });
      };
      await new Promise((resolve) => (opening.onsuccess = resolve));
      opening.result.close();
    },
    `# 8 × 8, person v person, round 1\n${stillGame().replace("end\n", "turn pass\nend\n")}`,
  );
  await tab.go();
  await tab.settle();
  await tab.reload();
  await tab.click("Library…");
  await tab.find("Entry: An earlier game: 8 × 8, person v person, round 1");
  await tab.click("Boards", "Open");
  await tab.titled(/mine/);
  assert.equal((await golad("run", await tab.save("old.rle"), "-n", 0)).population.total, 3);
  await tab.page.goBack();
  await tab.click("Library…", "Unfinished", "Open");
  await tab.titled(/Blue to move/);
  assert.equal((await tab.stored()).length, 2);
});

test("a host's address holds no secret, and follows a rematch", async () => {
  const tab = await (await Tab.blank(browser)).go();
  await tab.click("Play a friend", "8 × 8", "Host", "Link: Blue", "Close");
  const blue = await tab.another((await tab.clipboard()).replace(local(HOST), HOST));
  await blue.click("Resign");
  await blue.find("Cancel");
  await blue.press("Enter");
  await addressed(tab, /#seat=[0-9a-f]{24}-red$/);
  await tab.reload();
  await tab.titled(/Red wins/);
  await tab.click("Undo");
  await tab.titled(/Analysis/);
  await tab.click("Back to the result", "Rematch");
  await blue.click("Accept");
  await addressed(tab, /#seat=[0-9a-f]{24}-blue$/);
  await blue.titled(/Your turn/);
  await blue.reload();
  await blue.titled(/Your turn/);
});
