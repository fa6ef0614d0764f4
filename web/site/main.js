import { Address, site } from "./address.js";
import { Clipboard } from "./clipboard.js";
import { canvas } from "./elements.js";
import { Files } from "./files.js";
import { Keyboard } from "./keyboard.js";
import { linkingFor } from "./linking.js";
import { canRunHere, loadViewer } from "./loading.js";
import { Loop } from "./loop.js";
import { watchMouse } from "./mouse.js";
import { fail, failForMemory, failOn, hideNotice } from "./notice.js";
import { say } from "./narration.js";
import { keepOffline, linkManifest } from "./offline.js";
import { Saving } from "./saving.js";
import { drawGlyph, fitCanvas, watchScreen } from "./screen.js";
import { ownServer } from "./server.js";
import { connect } from "./socket.js";
import { Speaker } from "./sound.js";
import { HOME, Store } from "./store.js";
import { Touches } from "./touch.js";
import { Videos } from "./video.js";
import { WebGpuBridge } from "./webgpu.js";
import { guessLanguage, setLanguage, tr } from "./words.js";

/** @import { Page } from "./golad.js" */

const query = new URLSearchParams(location.search);

async function main() {
  guessLanguage();
  linkManifest();
  if (!canRunHere()) {
    fail(
      tr(
        "This browser is too old for GOLAD, which needs Chrome 91, Firefox 113, Safari 16.4 or a later one.",
      ),
    );
    return;
  }
  // Tests find the viewer's controls by name, as they do in a desktop's window.
  const isWatched = query.has("layout");
  /** @type {Partial<Page>} */
  const page = {};
  const [viewer, server] = await Promise.all([
    loadViewer(page, { HOME, ...(isWatched && { GOLAD_LAYOUT_FILE: "/tmp/layout" }) }),
    ownServer(),
  ]);
  const files = new Files(viewer);
  const store = new Store(viewer.FS);
  await store.load();
  const saving = new Saving(viewer, store, files);
  const loop = new Loop(viewer, saving.afterWork);
  const address = new Address(viewer);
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
    ...{
      pickFile: files.pickFile,
      webgpu: new WebGpuBridge(viewer),
      videos: new Videos(viewer),
      setAddress: address.set,
      say,
      setLanguage,
      playSound: new Speaker().play,
      drawGlyph,
      fail: (cause) => {
        fail(tr(cause));
      },
      failForMemory,
    },
    ...linkingFor(viewer),
    connect: (url, delaySeconds, listener) => connect(url, delaySeconds, listener, loop.showNews),
  };
  Object.assign(page, offers);

  fitCanvas();
  if (!viewer.start(server, query.get("backend") ?? "")) return;
  watchScreen(viewer, loop);
  watchMouse(viewer, loop);
  new Touches(viewer, loop);
  store.afterLoad = () => {
    viewer.filesChanged();
  };
  saving.watch();
  address.watch();
  loop.drawNow();
  hideNotice();
  if (isWatched) Object.assign(window, { viewer });
  await keepOffline();
}

addEventListener("error", (event) => {
  if (event.error) failOn(event.error);
});
main().catch(failOn);
