// What the viewer makes for others to see: films, and the HTML for somebody's page.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { goTo, host, runsPast } from "./embedding.js";
import { linkTo, setUp } from "./fixture.js";
import { golad, scratch } from "./native.js";
import { SMALL_PHONE, Tab } from "./tab.js";

// The name that the other tests use is no secure origin, and gets no video encoder.
const { browser, local } = await setUp();
const blog = await host(scratch);

const GAME =
  "GOLAD game 1\nsize 8\nrepetition off\npattern\nx = 8, y = 8\n2A$2A3$3.3B!\n" +
  "turn pass\nturn pass\nturn kill 4,4\nend\n";
const GLIDER = "#C <b>A & B</b>\nx = 3, y = 3\nbo$2bo$3o!\n";

/** @type {(name: string, text: string) => string} */
function fileOf(name, text) {
  writeFileSync(join(scratch, name), text);
  return join(scratch, name);
}

/** Answers the open dialog for a film, and gives the downloaded file. @param {Tab} tab */
async function saveFilm(tab) {
  await tab.click("Save…");
  const [download] = await Promise.all([tab.page.waitForEvent("download"), tab.click("Save")]);
  const file = join(scratch, download.suggestedFilename());
  await download.saveAs(file);
  return file;
}

/** @type {(file: string, entries: string) => string[]} */
const probe = (file, entries) =>
  execFileSync("ffprobe", ["-v", "error", "-show_entries", entries, "-of", "csv=p=0", file])
    .toString()
    .split(/[,\s]+/)
    .filter(Boolean);

/**
 * The colors in the middles of the game's 8 × 8 cells, frame after frame.
 * @type {(file: string, side?: string) => Buffer}
 */
const cellsIn = (file, side = "iw") =>
  execFileSync("ffmpeg", [
    ...["-v", "error", "-i", file, "-f", "rawvideo", "-pix_fmt", "rgb24"],
    ...["-vf", `format=rgb24,crop=${side}:${side}:(iw-ow)/2:0,scale=8:8:flags=neighbor`, "-"],
  ]);

test("the browser encodes a game as the program does, with each frame at its time", async () => {
  const native = join(scratch, "native.mp4");
  const { frames } = await golad("film", fileOf("game.golad", GAME), "--output", native);
  const expected = cellsIn(native);
  const tab = await (await Tab.blank(browser)).go(local(linkTo(GAME)));
  for (const [format, codec] of Object.entries({ MP4: "h264", WebM: "vp9" })) {
    await tab.settle();
    await tab.click("More…", "Save a film…", format);
    const file = await saveFilm(tab);
    assert.deepEqual(probe(file, "stream=codec_name,pix_fmt"), [codec, "yuv420p"]);
    const times = probe(file, "packet=pts_time").map(Number);
    assert.equal(times.length, frames);
    for (const [frame, time] of times.entries()) assert.ok(Math.abs(time - frame / 30) < 0.002);
    assert.ok(Math.abs(Number(probe(file, "format=duration")) - frames / 30) < 0.04);
    const cells = cellsIn(file);
    assert.equal(cells.length, expected.length);
    assert.ok(cells.every((part, at) => Math.abs(part - (expected[at] ?? 0)) < 16));
  }
  const mp4 = readFileSync(join(scratch, "game.mp4"));
  assert.ok(mp4.indexOf("moov") < mp4.indexOf("mdat"));
});

test("with no encoder, a phone is told why, and saves the program's GIF", async () => {
  const native = join(scratch, "native.gif");
  await golad("film", fileOf("game.golad", GAME), "--output", native);
  const tab = await (await Tab.blank(browser, SMALL_PHONE)).go(linkTo(GAME));
  await tab.settle();
  await tab.click("More…", "Save a film…");
  await tab.told(/Only GIF is offered/);
  assert.equal(await tab.has("MP4"), false);
  const file = await saveFilm(tab);
  assert.deepEqual(probe(file, "packet=duration"), probe(native, "packet=duration"));
  assert.deepEqual(cellsIn(file, "256"), cellsIn(native, "256"));
});

test("a film of the sandbox can be cancelled, and another made", async () => {
  const tab = await (await Tab.blank(browser)).go(local(linkTo(GLIDER)));
  let downloads = 0;
  tab.page.on("download", () => ++downloads);
  await tab.settle();
  await tab.click("File menu", "Save a film…", "By time", "Seconds");
  await tab.press("Control+a", "3", "0", "0");
  await tab.click("Save…", "Save");
  await tab.told(/Saving link.mp4/);
  await tab.click("Cancel");
  await tab.settle();
  await tab.click("File menu", "Save a film…", "Usual");
  assert.equal(probe(await saveFilm(tab), "packet=pts_time").length, 201);
  assert.equal(downloads, 1);
});

test("the HTML that the viewer shares runs in a page of another origin", async () => {
  /** @type {[string, string, string[]][]} */
  const cases = [
    [GAME, "More…", ["play", fileOf("game.golad", GAME), "--moves", ""]],
    [GLIDER, "Edit menu", ["run", fileOf("glider.rle", GLIDER), "--generations", "3"]],
  ];
  for (const [text, menu, command] of cases) {
    const tab = await (await Tab.blank(browser)).go(local(linkTo(text)));
    await tab.settle();
    await tab.click(menu, "Share in a web page");
    await tab.settle();
    blog.files.set("/post.html", `<!doctype html><meta charset="utf-8">${await tab.clipboard()}`);
    const { page } = await Tab.blank(browser, { reducedMotion: "no-preference" });
    await page.goto(`${blog.origin}/post.html`);
    const view = page.locator("golad-view");
    await runsPast(view, 1);
    assert.equal((await goTo(view, 3)).checksum, (await golad(...command)).checksum);
    assert.equal(await page.locator("b").count(), 0);
  }
});
