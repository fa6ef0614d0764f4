import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setUp } from "./fixture.js";
import { golad, HOST, ROOT, scratch } from "./native.js";
import { PHONE, Tab, until } from "./tab.js";

const { browser } = await setUp();

const GUN = join(ROOT, "assets/patterns/glider-gun.rle");
const GLIDER = "x = 3, y = 3\nbo$2bo$3o!\n";
const population = async (/** @type {string} */ file) =>
  (await golad("run", file, "-n", 0)).population.total;
const notice = (/** @type {Tab} */ tab) => tab.page.locator("#notice-text:visible");

/** Steps a soup, which must end as it does natively. Tells whether a module of the page's stepped it. */
async function checkSoup(
  /** @type {Tab} */ tab,
  /** @type {string} */ rule,
  colors = 1,
  side = 333,
) {
  const generations = 70;
  const soup = ["--random", "--size", side, "--rule", rule, "--colors", colors];
  const native = await golad("run", ...soup, "-n", generations);
  const step = `calls = 0, viewer.stepSoup(${side}, ${colors}, "${rule}", ${generations}).checksum`;
  assert.equal(await tab.page.evaluate(step), native.checksum, rule);
  // The check of a new module calls it too, but far less often.
  return Number(await tab.page.evaluate("calls")) > generations;
}

/** Its `calls` counts those of the rule compiler's modules, and its `slots` are theirs in the table. */
async function tabThatWatchesModules() {
  const tab = await (await Tab.blank(browser)).go();
  await tab.page.evaluate(`{
    const { addFunction, removeFunction } = viewer;
    Object.assign(window, { calls: 0, slots: new Set(), isBroken: false });
    viewer.addFunction = (step) => {
      const slot = addFunction((...columns) => (++calls, isBroken || step(...columns)), "viiiii");
      slots.add(slot);
      return slot;
    };
    viewer.removeFunction = (slot) => (slots.delete(slot), removeFunction(slot));
  }`);
  return tab;
}

test("every family of rules gives the native checksums", async () => {
  const rules = {
    Life: 2,
    QuadLife: 4,
    "B36/S23": 1,
    "B0135/S08": 1,
    "B35/S234": 2,
    "B368/S245": 2,
    "B357/S234": 3,
    "B2-a/S12": 2,
    "B3-j4a/S2-i34q": 4,
    "B2/S34H": 2,
    "B1/S1V": 1,
    "MAPFgFoF2gXgH5oF4B+gH4A6A": 1,
    "B2/S345/C4": 1,
    "B2-a/S12/C200": 1,
  };
  const [plain, watched] = [await (await Tab.blank(browser)).go(), await tabThatWatchesModules()];
  for (const [rule, colors] of Object.entries(rules)) {
    await checkSoup(plain, rule, colors);
    assert.equal(await checkSoup(watched, rule, colors), !rule.endsWith("Life"), rule);
  }
  // A board this large gets a second module, of thorough gates.
  const modules = Number(await watched.page.evaluate("slots.size"));
  assert.ok(await checkSoup(watched, "B35/S234", 2, 6000));
  assert.equal(await watched.page.evaluate("slots.size"), modules + 1);
});

test("a rule steps rightly when its module is refused, or is wrong", async () => {
  const tab = await tabThatWatchesModules();
  await tab.page.evaluate("isBroken = true");
  for (const rule of ["B36/S23", "B2-a/S12"]) assert.equal(await checkSoup(tab, rule), false, rule);
  assert.equal(await tab.page.evaluate("slots.size"), 0);
  await tab.page.evaluate(
    "isBroken = false, WebAssembly.Module = function () { throw new RangeError(); }, 0",
  );
  for (const rule of ["B38/S23", "B2/S34H"]) assert.equal(await checkSoup(tab, rule), false, rule);
});

test("modules outlast the memory's growth, and old ones give up their slots", async () => {
  const tab = await tabThatWatchesModules();
  const stepRules = (/** @type {number} */ first) =>
    tab.page.evaluate(`
      for (let at = 0; at < 40; ++at) viewer.stepSoup(8, 1, "B2/S/C" + (${first} + at), 1);
      Math.max(...slots)`);
  const highest = Number(await stepRules(3));
  assert.ok(Number(await stepRules(43)) <= highest + 1);
  await checkSoup(tab, "B36/S23");
  const bytes = async () => Number(await tab.page.evaluate("viewer.wasmMemory.buffer.byteLength"));
  const before = await bytes();
  await tab.page.evaluate("viewer.stepSoup(20000, 1, 'B36/S23', 1)");
  assert.ok((await bytes()) > before);
  assert.ok(await checkSoup(tab, "B36/S23"));
});

test("a file is opened, stepped on the plane and saved; then the page rests", async () => {
  const tab = await (await Tab.blank(browser)).go();
  const [chooser] = await Promise.all([tab.page.waitForEvent("filechooser"), tab.click("Open…")]);
  await chooser.setFiles(GUN);
  await tab.titled(/glider-gun/);
  await tab.click("Time menu", "Go to generation…");
  await tab.find("Go");
  await tab.page.keyboard.insertText("30000");
  await tab.press("Enter");
  const saved = await golad("run", await tab.save("later.rle"), "--edges", "none", "-n", 0);
  const native = await golad("run", GUN, "--edges", "none", "-n", 30_000);
  assert.deepEqual([saved.generation, saved.checksum], [30_000, native.checksum]);

  await tab.page.evaluate(`{
    const { frame, _run_fibers } = viewer;
    window.calls = 0;
    viewer.frame = () => (++calls, frame());
    viewer._run_fibers = () => (++calls, _run_fibers());
  }`);
  const callsInASecond = "calls = 0, new Promise((done) => setTimeout(() => done(calls), 1000))";
  await until("a second of rest", async () => (await tab.page.evaluate(callsInASecond)) === 0);
});

test("patterns come by a drop, the clipboard and a link, and go out again", async () => {
  const tab = await (await Tab.blank(browser)).go();
  await tab.page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "dropped <b>%s.rle"));
    document.dispatchEvent(new DragEvent("drop", { dataTransfer }));
  }, GLIDER);
  await tab.titled(/^dropped <b>%s/);
  await tab.press("Control+a");
  await tab.find("Recolor");
  await tab.press("Control+c");
  await tab.settle();
  assert.match(await tab.clipboard(), /bo\$2bo\$3o!/);

  await tab.press("Control+v");
  await tab.find("Xor");
  const board = await tab.find("board");
  await tab.clickAt(board.x + 80, board.y + board.height - 80);
  assert.equal(await population(await tab.save("two")), 10);

  await tab.click("Edit menu", "Copy the board as a link");
  await tab.settle();
  const link = await tab.clipboard();
  assert.equal(await population(link), 10);
  const other = await (await Tab.blank(browser)).go(link);
  await other.titled(/^link/);
  assert.equal(await population(await other.save("linked")), 10);
  await other.page.close();

  await tab.click("File menu", "Open the clipboard");
  await tab.page.getByLabel("Paste it here").fill(readFileSync(GUN, "utf8"));
  await tab.page.getByRole("button", { name: "OK" }).click();
  await tab.titled(/^clipboard/);
});

test("the browser keeps its own keys", async () => {
  const tab = await (await Tab.blank(browser)).go();
  const isTaken = (/** @type {string} */ name) =>
    tab.page.evaluate((name) => {
      const key = name.replace("Ctrl-", "");
      const event = new KeyboardEvent("keydown", { key, ctrlKey: key !== name, cancelable: true });
      return !document.getElementById("canvas")?.dispatchEvent(event);
    }, name);
  for (const name of [
    "F5",
    "F11",
    "F12",
    "Ctrl-r",
    "Ctrl-l",
    "Ctrl-t",
    "Ctrl-+",
    "Ctrl-0",
    "Ctrl-f",
  ])
    assert.equal(await isTaken(name), false, name);
  for (const name of ["Ctrl-z", " ", "ArrowUp"]) assert.equal(await isTaken(name), true, name);
});

test("on a phone, fingers zoom, pan, scroll and type", async () => {
  const tab = await (await Tab.blank(browser, PHONE)).go();
  await tab.click("Two players");
  await tab.settle();
  const before = await tab.find("cells");
  // prettier-ignore
  await tab.touch([[150, 200], [230, 200]], [[130, 200], [250, 200]], [[110, 200], [270, 200]]);
  const zoomed = await tab.find("cells");
  assert.ok(
    Math.abs(zoomed.width / before.width - 2) < 0.1,
    `${before.width} became ${zoomed.width}`,
  );
  // prettier-ignore
  await tab.touch([[150, 200], [230, 200]], [[150, 230], [230, 230]], [[150, 260], [230, 260]]);
  assert.ok(Math.abs((await tab.find("cells")).y - zoomed.y - 60) < 5);
  await tab.find("Pass and bank");

  await tab.click("Home", "Custom game");
  const top = (await tab.find("height")).y;
  await tab.touch([[20, 600]], [[20, 580]], [[20, 500]]);
  assert.ok(Math.abs(top - (await tab.find("height")).y - 100) < 5);
  await tab.touch([[20, 600]], [[20, 580]], [[20, 100]]);
  await tab.click("Back", "Play a friend", "Your name");
  await tab.page.locator("#typing:focus").waitFor();
  // As a phone's keyboard does it, with a word that it then corrects.
  const session = await tab.page.context().newCDPSession(tab.page);
  await session.send("Input.imeSetComposition", {
    text: "Asx",
    selectionStart: 3,
    selectionEnd: 3,
  });
  await session.send("Input.insertText", { text: "Åse 🙂" });
  const settings =
    "new TextDecoder().decode(viewer.FS.readFile('/home/golad/.config/golad/settings'))";
  await until("the name", async () =>
    String(await tab.page.evaluate(settings).catch(String)).includes("name = Åse 🙂\n"),
  );
});

test("a lost WebGL context comes back with the same picture", async () => {
  const tab = await (await Tab.blank(browser)).go(`http://${HOST}/#pattern=glider-gun`);
  await tab.titled(/gun/);
  await tab.settle();
  const before = await tab.page.screenshot();
  await tab.page.evaluate(
    "window.loser = canvas.getContext('webgl2').getExtension('WEBGL_lose_context'), loser.loseContext()",
  );
  assert.match(await notice(tab).innerText(), /graphics/);
  await tab.page.evaluate("loser.restoreContext()");
  await until("the picture", async () => before.equals(await tab.page.screenshot()));
});

test("it says when there is no WebGL 2, or too little memory", async () => {
  const blind = await Tab.blank(browser);
  await blind.page.addInitScript("HTMLCanvasElement.prototype.getContext = () => null");
  await blind.page.goto(`http://${HOST}/`);
  await notice(blind).getByText("needs WebGL 2").waitFor();
  await blind.page.close();

  const tab = await (await Tab.blank(browser)).go();
  await tab.settle();
  await tab.page.evaluate("window.grow = WebAssembly.Memory.prototype.grow, 0");
  await tab.page.evaluate(
    "WebAssembly.Memory.prototype.grow = () => { throw new RangeError(); }, 0",
  );
  await tab.page.evaluate(
    `location.hash = "open=${encodeURIComponent("GOLAD game 1\nsize 20000\nend\n")}"`,
  );
  await tab.click("OK");
  await tab.page.evaluate("WebAssembly.Memory.prototype.grow = grow, 0");
  await tab.click("Two players");
  await tab.titled(/Red to move/);
});

test("a close view of a large game shows every cell, on a dense screen", async () => {
  const side = 44;
  const [game, start] = [join(scratch, "wide.golad"), join(scratch, "wide.cells")];
  for (const file of [game, start]) await golad("play", "--size", side, "--output", file);
  const screen = { viewport: { width: 1440, height: 900 }, deviceScaleFactor: 2 };
  const tab = await (await Tab.blank(browser, screen)).go();
  const [chooser] = await Promise.all([tab.page.waitForEvent("filechooser"), tab.click("Open…")]);
  await chooser.setFiles(game);
  // The Strike tool draws its marks over the cells.
  await tab.click("Kill");
  const clip = await tab.find("cells");
  await tab.settle();
  const png = [...(await tab.page.screenshot({ clip }))];
  const shown = await tab.page.evaluate(
    async ({ png, side }) => {
      const picture = await createImageBitmap(new Blob([new Uint8Array(png)]));
      const canvas = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
      canvas?.drawImage(picture, 0, 0);
      const step = picture.width / side;
      let letters = "";
      for (let cell = 0; cell < side * side; ++cell) {
        // Beside the dot in the cell's middle.
        const [x, y] = [((cell % side) + 0.2) * step, (Math.floor(cell / side) + 0.5) * step];
        const [red = 0, , blue = 0] = canvas?.getImageData(x, y, 1, 1).data ?? [];
        letters += red > blue + 60 ? "A" : blue > red + 60 ? "B" : ".";
      }
      return letters;
    },
    { png, side },
  );
  assert.equal(shown, readFileSync(start, "utf8").replace(/^!.*|\n/gm, ""));
});
