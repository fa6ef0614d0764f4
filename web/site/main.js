import { Clipboard } from "./clipboard.js";
import { canvas } from "./elements.js";
import { Files } from "./files.js";
import { Keyboard } from "./keyboard.js";
import { canRunHere, loadViewer } from "./loading.js";
import { Loop } from "./loop.js";
import { watchMouse } from "./mouse.js";
import { fail, failForMemory, failOn, hideNotice } from "./notice.js";
import { drawGlyph, fitCanvas, watchScreen } from "./screen.js";
import { connect } from "./socket.js";
import { HOME, Store } from "./store.js";
import { Touches } from "./touch.js";

/** @import { Page, Viewer } from "./golad.js" */

const MILLISECONDS_BETWEEN_SAVES = 100;
/** A server answers a game's link with this page, however a messenger has damaged its end. */
const GAME_PATH = /\/game\/(?!index\.html$)[^/]+$/;
const ESCAPED_SECRET = /%(?:25)?23/;
const site = location.origin + location.pathname.replace(GAME_PATH, "/").replace(/[^/]*$/, "");

/** Its address if it is a GOLAD server, and not just any host. */
async function ownServer() {
  const health = await fetch(`${site}health`).then((response) => response.text(), String);
  return health.includes('"protocol"') ? site.slice(0, -1) : "";
}

/** @param {Viewer} viewer */
function followAddress(viewer) {
  if (GAME_PATH.test(location.pathname)) {
    // Or each reload would send the secret to the server again, and to its proxy's log.
    const [path = "", secret] = location.pathname.split(ESCAPED_SECRET);
    if (secret) history.replaceState(null, "", `${path}${location.search}#${secret}`);
    viewer.followLink(location.href);
  } else if (location.hash) {
    viewer.followLink(location.href);
    // Or a reload would open it again, over what has been done since.
    history.replaceState(null, "", location.pathname + location.search);
  }
}

/**
 * @param {Viewer} viewer
 * @param {Files} files
 * @returns {Promise<(rests: boolean) => void>} What passes on the files that the viewer has written.
 */
async function keepFiles(viewer, files) {
  const store = new Store(viewer);
  // Without it, the first save says so.
  await store.load().catch(String);
  let lastTime = 0;
  let timer = 0;
  const passOn = () => {
    clearTimeout(timer);
    timer = 0;
    lastTime = performance.now();
    store.save();
    files.download();
  };
  document.addEventListener("visibilitychange", passOn);
  return (rests) => {
    if (rests || performance.now() - lastTime > MILLISECONDS_BETWEEN_SAVES) passOn();
    else timer ||= setTimeout(passOn, MILLISECONDS_BETWEEN_SAVES);
  };
}

async function main() {
  if (!canRunHere()) {
    fail(
      "This browser is too old for GOLAD, which needs Chrome 91, Firefox 113, Safari 16.4 or a later one.",
    );
    return;
  }
  // Tests find the viewer's controls by name, as they do in a desktop's window.
  const isWatched = new URLSearchParams(location.search).has("layout");
  /** @type {Partial<Page>} */
  const page = {};
  const [viewer, server] = await Promise.all([
    loadViewer(page, { HOME, ...(isWatched && { GOLAD_LAYOUT_FILE: "/tmp/layout" }) }),
    ownServer(),
  ]);
  const files = new Files(viewer);
  const loop = new Loop(viewer, await keepFiles(viewer, files));
  const clipboard = new Clipboard(viewer);
  const { askToDraw, askToWork, workAgainIn } = loop;
  const { askForClipboard, lastOnClipboard, copy } = clipboard;
  const { setTyping } = new Keyboard(viewer, loop, clipboard);
  /** @type {Page} */
  const offers = {
    ...{
      canvas,
      site,
      askToDraw,
      askToWork,
      workAgainIn,
      setTyping,
      askForClipboard,
      lastOnClipboard,
      copy,
    },
    ...{ pickFile: files.pickFile, drawGlyph, fail, failForMemory },
    connect: (url, delaySeconds, listener) => connect(url, delaySeconds, listener, loop.showNews),
  };
  Object.assign(page, offers);

  fitCanvas();
  if (!viewer.start(server)) return;
  watchScreen(viewer, loop);
  watchMouse(viewer, loop);
  new Touches(viewer, loop);
  followAddress(viewer);
  addEventListener("hashchange", () => {
    followAddress(viewer);
  });
  loop.drawNow();
  hideNotice();
  if (isWatched) Object.assign(window, { viewer });
}

addEventListener("error", (event) => {
  if (event.error) failOn(event.error);
});
main().catch(failOn);
