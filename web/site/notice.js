// What covers the canvas while the viewer loads, or cannot go on.

import { element } from "./elements.js";

const notice = element("notice", HTMLElement);
const progress = element("progress", HTMLProgressElement);
const reload = element("reload", HTMLButtonElement);
reload.addEventListener("click", () => {
  location.reload();
});

export let hasFailed = false;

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

/** @param {string} cause */
export function fail(cause) {
  showNotice(cause);
  hasFailed = true;
}

export function failForMemory() {
  fail(
    "GOLAD has run out of memory. Your settings and unfinished games are kept. Reload, and try a smaller board.",
  );
}

/** @param {unknown} error */
export function failOn(error) {
  const cause = error instanceof Error ? error.message : String(error);
  if (/memory/i.test(cause) && !/bounds/.test(cause)) failForMemory();
  fail(`GOLAD has stopped (${cause}). Your settings and unfinished games are kept.`);
}
