// What a screen reader is told, since it cannot read the canvas.

import { element } from "./elements.js";

const log = element("narration", HTMLElement);
const MOST_LINES = 20;

/** @param {string} text */
export function say(text) {
  log.append(Object.assign(document.createElement("p"), { textContent: text }));
  if (log.childElementCount > MOST_LINES) log.firstElementChild?.remove();
}
