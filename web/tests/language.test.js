// The page in Korean. It needs a Korean font, such as fonts-nanum.

import assert from "node:assert/strict";
import { test } from "node:test";

import { linkTo, NEARLY_WON, setUp } from "./fixture.js";
import { golad, HOST } from "./native.js";
import { SMALL_PHONE, SMALL_WINDOW, Tab, until } from "./tab.js";

const { browser, local } = await setUp();

const KOREAN = { ...SMALL_WINDOW, locale: "ko-KR" };

/** @type {(tab: Tab, path: string) => Promise<string>} */
const fileOf = async (tab, path) =>
  String(
    await tab.page
      .evaluate(`new TextDecoder().decode(viewer.FS.readFile("${path}"))`)
      .catch(String),
  );

/** Each line is "fits" or "cut", and a text that is shown or told. */
async function textsOf(/** @type {Tab} */ tab) {
  await tab.settle();
  return fileOf(tab, "/tmp/layout-texts");
}

/** As an input method does: each syllable takes several forms, and the last is committed. */
async function compose(/** @type {Tab} */ tab, /** @type {string[]} */ ...syllables) {
  await tab.page.locator("#typing:focus").waitFor();
  const session = await tab.page.context().newCDPSession(tab.page);
  for (const forms of syllables) {
    for (const text of forms.slice(0, -1)) {
      await session.send("Input.imeSetComposition", { text, selectionStart: 1, selectionEnd: 1 });
      await tab.layout();
    }
    await session.send("Input.insertText", { text: forms.slice(-1) });
  }
  await session.detach();
}

test("Hangul that an input method composes reaches the other player", async () => {
  const [red = "", blue = ""] = (await golad("host", local(HOST), "--start", "mirrored")).seats;
  const tab = await (await Tab.blank(browser, KOREAN)).go(red.replace(local(HOST), HOST));
  await tab.find("Join");
  // The ㄴ of 하나 first ends 한, and then moves on to the next syllable.
  await compose(tab, "ㄱ기김김", "ㅎ하한하", "나나");
  await tab.press("Enter");
  await tab.titled(/^내 차례 - GOLAD/);
  await tab.click("Chat");
  await compose(tab, "ㅇ아안안", "ㄴ녀녕녕");
  await tab.press("Enter");
  await tab.find("Said: 안녕");

  const other = await (await Tab.blank(browser, SMALL_WINDOW)).go(blue.replace(local(HOST), HOST));
  await other.click("Join");
  await other.titled(/Red to move/);
  await tab.page.keyboard.insertText("Red wins");
  await tab.press("Enter");
  await other.told(/김하나: Red wins/);
  assert.match(await textsOf(tab), /fits 김하나: 안녕\nfits 김하나: Red wins\n/);
});

test("a Korean phone plays with nothing in English or cut", async () => {
  const tab = await (await Tab.blank(browser, { ...SMALL_PHONE, locale: "ko-KR" })).go();
  let texts = "";
  for (const name of ["Play the AI", "Cancel", "Play a friend", "Cancel", "Tutorial", "More…"]) {
    await tab.click(name);
    texts += await textsOf(tab);
  }
  await tab.go(linkTo(NEARLY_WON));
  await tab.told(/산 셀을 탭해 제거하거나/);
  await tab.clickCell(4, 4, 8);
  await tab.click("End turn");
  await tab.titled(/^빨강 승리/);
  texts += await textsOf(tab);
  const words = texts.replaceAll(/^fits|Tab|Enter|Ctrl|https:\S*/gm, "");
  assert.deepEqual(words.match(/.*[a-z]{2}.*/g), null);
});

test("the page's own words follow the browser's language, and then the choice", async () => {
  const tab = await (await Tab.blank(browser, KOREAN)).go();
  const language = () => tab.page.locator("html").getAttribute("lang");
  const failToLoad = async () => {
    await tab.page.route("**/golad.wasmz", (route) => route.fulfill({ status: 404 }), { times: 1 });
    await tab.page.reload();
    await tab.page.locator("#reload").waitFor();
    return tab.page.locator("#notice").innerText();
  };
  assert.equal(await language(), "ko");
  assert.match(await failToLoad(), /멈췄습니다 \(다운로드 실패, 상태 코드 404\)[^]*새로 고침/);

  await tab.reload();
  await tab.click("Language", "en");
  await until("English", async () => (await language()) === "en");
  assert.match(await textsOf(tab), /fits Tutorial\n/);
  assert.match(await failToLoad(), /has stopped[^]*Reload/);
});
