import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { linkTo, NEARLY_WON, setUp } from "./fixture.js";
import { golad, HOST, scratch } from "./native.js";
import { PHONE, Tab, until } from "./tab.js";

const { browser, server, restartServer, local } = await setUp();

test("a game against the AI goes on after a reload, and its file replays natively", async () => {
  const tab = await (await Tab.blank(browser)).go();
  assert.equal(await tab.page.evaluate("isSecureContext || 'SharedArrayBuffer' in window"), false);
  await tab.click("Play the AI", "16 × 16", "Beginner", "Play");
  await tab.titled(/Red to move/);
  await tab.click("Pass and bank");
  const before = await golad("play", await tab.save("first"));
  assert.equal(before.turns, 2);

  const other = await tab.another();
  await other.click("Two players", "Pass and bank");
  await other.settle();
  await tab.click("Pass and bank");
  const later = await golad("play", await tab.save("second"));
  assert.equal(later.turns, 4);

  await tab.reload();
  await tab.titled(/Red to move/);
  assert.equal((await golad("play", await tab.save("third"))).checksum, later.checksum);
  const settings =
    "new TextDecoder().decode(viewer.FS.readFile('/home/golad/.config/golad/settings'))";
  assert.match(String(await tab.page.evaluate(settings)), /opponent beginner/);
});

test("a link holds a position, which a finger wins", async () => {
  const tab = await Tab.blank(browser, PHONE);
  await tab.go(linkTo(NEARLY_WON));
  await tab.titled(/Red to move/);
  await tab.clickCell(4, 4, 8);
  const button = await tab.find("End turn");
  assert.ok(button.y + button.height < PHONE.viewport.height && button.height >= 40);
  await tab.click("End turn");
  await tab.titled(/Red wins/);
});

test("a seat's link plays the native program, across a restart of the server", async () => {
  const start = join(scratch, "start.golad");
  writeFileSync(start, NEARLY_WON);
  const [red = "", blue = ""] = (await golad("host", local(HOST), start)).seats;
  const tab = await (await Tab.blank(browser)).go(red.replace(local(HOST), HOST));
  await tab.find("Join");
  await tab.page.keyboard.insertText("Ann");
  await tab.press("Enter");
  await tab.titled(/Your turn/);
  await tab.click("Pass and bank");
  await tab.titled(/Blue to move/);

  await restartServer();
  await golad("play", blue, "--name", "小明", "--moves", "pass");
  await tab.titled(/Your turn/);
  await tab.reload();
  await tab.titled(/Your turn/);
  await tab.clickCell(4, 4, 8);
  await tab.click("End turn");
  await tab.titled(/Red wins/);
  const end = await golad("play", blue);
  assert.deepEqual([end.result, end.turns], ["red", 3]);
  assert.match(readFileSync(await tab.save("online"), "utf8"), new RegExp(`end ${end.checksum}`));
});

test("a page notices a silent line, and shows its turn at once while out of sight", async () => {
  const [red = "", blue = ""] = (await golad("host", local(HOST), "--start", "mirrored")).seats;
  const tab = await Tab.blank(browser);
  let lines = 0;
  tab.page.on("websocket", () => ++lines);
  await tab.go(blue.replace(local(HOST), HOST));
  await tab.click("Join");
  await tab.titled(/Red to move/);
  server().pause();
  await until("another line", () => Promise.resolve(lines > 1)).finally(server().resume);

  // As a browser treats a tab that has long been hidden: no frames, and no timers.
  await tab.page.evaluate(`
    Object.defineProperty(document, "hidden", { value: true });
    window.requestAnimationFrame = window.setTimeout = () => 0;`);
  await golad("play", red, "--moves", "pass");
  await tab.titled(/Your turn/);
});

test("a link that a messenger has damaged is repaired, or explained", async () => {
  const [red = ""] = (await golad("host", local(HOST), "--start", "mirrored")).seats;
  const [watch = "", secret = ""] = red.replace(local(HOST), HOST).split("#");
  const tab = await (await Tab.blank(browser)).go(`${watch}%23${secret}/`);
  await tab.click("Join");
  await tab.titled(/Your turn/);
  assert.match(tab.page.url(), new RegExp(`/game/[0-9a-f]{24}\\?layout#${secret}$`));
  await tab.go(`${watch}).`);
  await tab.find("Only watching");
  await tab.go(`${watch.slice(0, -5)}…`);
  await tab.find("OK");
});

test("a page hosts on its own server, and copies a friend's link", async () => {
  const tab = await (await Tab.blank(browser)).go();
  await tab.click("Play a friend", "8 × 8", "Host", "Link: Blue", "Close");
  const link = await tab.clipboard();
  assert.match(link, /^http:\/\/golad\.test\/game\/[0-9a-f]{24}#[0-9a-f]{32}$/);
  await tab.click("Pass and bank");
  await until("the turn", async () => (await golad("play", local(link))).turns === 1);
});

test("the AI, limited by nodes, makes the native moves", async () => {
  const tab = await (await Tab.blank(browser)).go();
  const record = join(scratch, "ai.golad");
  for (const game of [
    "--preset riddles --round-limit 3",
    "--preset grand --size 128 --actions-per-turn 8 --round-limit 2",
    "--preset conquest --size 256",
  ]) {
    const words = [...game.split(" "), "--seats", "master,master", "--clock", "0"];
    await golad("play", ...words, "--nodes", 50_000, "--output", record);
    const lines = readFileSync(record, "utf8")
      .replace(/ @ \d+/g, "")
      .split("\n");
    const turns = [...lines.entries()].filter(([, line]) => line.startsWith("turn ")).slice(0, 4);
    assert.equal(turns.length, 4);
    for (const [index, line] of turns) {
      const soFar = [...lines.slice(0, index), "end\n"].join("\n");
      const turn = String(await tab.page.evaluate(`viewer.think(${JSON.stringify(soFar)}, 50000)`));
      assert.equal(`turn ${turn}`, line, game);
    }
  }
});
