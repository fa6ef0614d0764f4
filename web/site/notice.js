// What covers the canvas while the viewer loads, or cannot go on.

import { element } from "./elements.js";
import { tr } from "./words.js";

const notice = element("notice", HTMLElement);
const progress = element("progress", HTMLProgressElement);
const reload = element("reload", HTMLButtonElement);
reload.addEventListener("click", () => {
  // What the address names may be what took too much memory.
  if (isOutOfMemory) history.replaceState(null, "", location.pathname + location.search);
  location.reload();
});

export let hasFailed = false;
let isOutOfMemory = false;

/** @param {number} share */
export function showProgress(share) {
  if (Number.isFinite(share)) progress.value = share;
}

/** @param {string} text */
export function showNotice(text) {
  if (hasFailed) return;
  element("notice-text", HTMLElement).textContent = text;
  notice.hidden = reload.hidden = false;
  progress.hidden = true;
}

export function hideNotice() {
  notice.hidden = !hasFailed;
}

/** It stands above the canvas until it is called with no text. */
export function showStorageTrouble(/** @type {string} */ text) {
  const banner = element("storage-trouble", HTMLElement);
  if (banner.textContent !== text) banner.textContent = text;
  banner.hidden = !text;
}

/** @param {string} cause */
export function fail(cause) {
  showNotice(cause);
  hasFailed = true;
}

export function failForMemory() {
  isOutOfMemory = true;
  fail(
    tr(
      "GOLAD has run out of memory. Your games and boards are in the library. Reload, and try a smaller board.",
    ),
  );
}

/** @param {unknown} error */
export function failOn(error) {
  const cause = error instanceof Error ? error.message : String(error);
  if (/memory/i.test(cause) && !/bounds/.test(cause)) failForMemory();
  fail(tr("GOLAD has stopped ({}). Your games and boards are in the library.", cause));
}
