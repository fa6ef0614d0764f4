// On the smallest phone, either way round, what matters is in sight.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { linkTo, NEARLY_WON, setUp, stillGame } from "./fixture.js";
import { golad, HOST, scratch } from "./native.js";
import { SMALL_PHONE, SMALL_PHONE_ON_ITS_SIDE, Tab, until } from "./tab.js";
/** @import { Box } from "./tab.js" */

const { browser, local } = await setUp();

/** @type {(a: Box, b: Box) => boolean} */
const overlap = (a, b) =>
  a.x + 1 < b.x + b.width &&
  b.x + 1 < a.x + a.width &&
  a.y + 1 < b.y + b.height &&
  b.y + 1 < a.y + a.height;

/** For the page to run. */
function paste(/** @type {string} */ text) {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  document.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
}

/** Each is wholly on the screen, and none covers another. */
async function assertInSight(/** @type {Tab} */ tab, /** @type {string[]} */ ...names) {
  const screen = tab.page.viewportSize() ?? { width: 0, height: 0 };
  /** @type {Box[]} */
  const boxes = [];
  for (const name of names) {
    const box = await tab.find(name);
    const isInside =
      box.x >= 0 &&
      box.y >= 0 &&
      box.x + box.width <= screen.width &&
      box.y + box.height <= screen.height;
    assert.ok(
      isInside && !boxes.some((other) => overlap(box, other)),
      `${name}: ${JSON.stringify(box)}`,
    );
    boxes.push(box);
  }
}

for (const [way, device] of Object.entries({
  upright: SMALL_PHONE,
  "on its side": SMALL_PHONE_ON_ITS_SIDE,
})) {
  test(`${way}, the board, the turn, the clocks, the result and the main button stay in sight`, async () => {
    const tab = await (await Tab.blank(browser, device)).go();
    await assertInSight(tab, "Play the AI", "Library…", "Size of text");
    await tab.click("Custom game");
    await assertInSight(tab, "Back", "Start");
    await tab.click("Back", "Play a friend");
    await assertInSight(tab, "Cancel", "Host");
    await tab.click("Cancel", "Tutorial");
    await assertInSight(tab, "cells", "Pass and bank");
    await tab.click("Pass and bank");
    await assertInSight(tab, "cells", "Red wins", "Next lesson");

    await tab.go(linkTo("GOLAD game 1\nsize 16\nplayers 4\nclock 600+5\nend\n"));
    const always = [
      "cells",
      "Red to move",
      "Pass and bank",
      ...["Red", "Blue", "Green", "Yellow"].map((color) => `${color}'s clock`),
    ];
    await assertInSight(tab, ...always);
    assert.ok((await tab.find("cells")).width > 250);
    await tab.click("More…");
    await assertInSight(tab, ...always, "Resign");

    // The sheet does not carry into the next game.
    await tab.go(linkTo(NEARLY_WON));
    await tab.told(/Tap a live cell/);
    await tab.clickCell(4, 4, 8);
    assert.equal(await tab.has("Resign"), false);
    await tab.click("End turn");
    await assertInSight(tab, "cells", "Red wins", "Rematch", "Review the game");
    const { y } = await tab.find("Review the game");
    await tab.click("Undo");
    await tab.find("Analysis");
    assert.equal((await tab.find("Review the game")).y, y);
  });

  test(`${way}, a held pattern is in sight and slides into place`, async () => {
    const tab = await (await Tab.blank(browser, device)).go(`http://${HOST}/#pattern=glider`);
    await tab.settle();
    await tab.page.evaluate(paste, "2o$2o!");
    await assertInSight(tab, "board", "Put it here", "Rotate", "Options");
    // It starts on the glider, where it would cover cells.
    const { x, y, width, height } = await tab.find("board");
    await tab.touch(
      [[x + width / 2, y + height / 2]],
      [[x + width / 2 - 30, y + height / 2]],
      [[x + 20, y + height / 2]],
    );
    assert.equal((await golad("run", await tab.save("slid"), "-n", 0)).population.total, 9);
  });
}

test("a tap aims a strike and a second makes it, with the cells that the terminal finds", async () => {
  const game = "GOLAD game 4\nsize 128\nseed 1\nactions-per-turn 12\ngenerations-per-turn 4\nend\n";
  const tab = await (await Tab.blank(browser, SMALL_PHONE)).go(linkTo(game));
  await assertInSight(tab, "cells", "–1", "Actions for a strike", "Next place", "Strike it");
  await tab.click("–1", "Crosshair 1");
  const place = (await tab.told(/At \d+,\d+(?=: .* theirs for)/)).slice("At ".length);
  assert.equal(await tab.has("End turn"), false);
  await tab.click("Crosshair 1");
  await until("the strike to be kept", async () =>
    (await tab.stored()).join().includes("# strike"),
  );
  await tab.reload();
  await tab.click("End turn");
  await tab.titled(/Blue to move/);

  const start = join(scratch, "strike.golad");
  writeFileSync(start, game);
  const typed = await golad("play", start, "--moves", `strike ${place} 4`);
  assert.equal((await golad("play", await tab.save("struck"))).checksum, typed.checksum);
});

test("chat and offers give a sign, keep off the board, and take the keys", async () => {
  const start = join(scratch, "signs.golad");
  writeFileSync(start, stillGame());
  const [red = "", blue = ""] = (await golad("host", local(HOST), start)).seats.map((link) =>
    link.replace(local(HOST), HOST),
  );
  const phone = await (await Tab.blank(browser, SMALL_PHONE)).go(red);
  const desktop = await (await Tab.blank(browser)).go(blue);
  assert.doesNotMatch(await phone.told(/.*Your name.*/), /start screen/);
  await phone.click("Join");
  const cells = await phone.find("cells");
  await desktop.click("Join", "Chat");
  await desktop.page.keyboard.type("hello\n");
  await assertInSight(phone, "cells", "Chat (1)", "news");
  await desktop.click("Offer a draw");
  await assertInSight(phone, "cells", "Your turn", "Accept", "Pass and bank");
  assert.deepEqual(await phone.find("cells"), cells);

  await phone.click("More…");
  await assertInSight(phone, "cells", "Your turn", "Chat (1)", "Accept", "Pass and bank");
  await phone.press("Enter");
  await phone.click("Chat (1)");
  await phone.page.locator("#typing:focus").waitFor();
  // As a tap does, just before the first letter.
  await phone.page.locator("#typing").evaluate((/** @type {HTMLInputElement} */ field) => {
    const tap = () => {
      field.setSelectionRange(5, 5);
    };
    field.addEventListener("keydown", tap);
  });
  await phone.page.keyboard.type("hi\n");
  await desktop.find("Said: hi");
  assert.equal((await golad("play", local(red))).turns, 0);
  const told = await phone.told(/.*Chat message.*/);
  assert.equal(told.split("Chat message").length, 2);
  assert.doesNotMatch(told, /zoom in/);
});

test("on a desktop, a held pattern waits below the box of options", async () => {
  const tab = await (await Tab.blank(browser)).go(`http://${HOST}/#pattern=glider`);
  await tab.settle();
  await tab.page.evaluate(paste, "o40$o!");
  const options = await tab.find("tool options");
  assert.ok((await tab.find("held")).y >= options.y + options.height);
});

test("a slow press counts, and Size of text works", async () => {
  const tab = await (await Tab.blank(browser, SMALL_PHONE)).go();
  const before = await tab.find("Size of text");
  await tab.click("Size of text", "150%");
  assert.ok((await tab.find("Size of text")).height > 1.2 * before.height);

  const { x, y } = await tab.find("Two players");
  const session = await tab.page.context().newCDPSession(tab.page);
  await session.send("Input.dispatchTouchEvent", {
    type: "touchStart",
    touchPoints: [{ x: x + 9, y: y + 9 }],
  });
  await tab.page.waitForTimeout(800);
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await assertInSight(tab, "cells", "Red to move", "Pass and bank", "More…");
});
