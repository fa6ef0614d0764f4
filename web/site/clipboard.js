// Over plain http:// a page has no navigator.clipboard. It then copies by the older command, and
// reads only what the user pastes.

import { canvas, element } from "./elements.js";
import { tr } from "./words.js";

/** @import { Viewer } from "./golad.js" */

const box = element("box", HTMLDialogElement);
const boxText = element("box-text", HTMLTextAreaElement);

/**
 * Gives the text as the user leaves it, or nothing if they cancel.
 * @param {string} title
 * @param {string} text
 * @returns {Promise<string | undefined>}
 */
function showBox(title, text) {
  element("box-title", HTMLElement).textContent = title;
  boxText.value = text;
  box.returnValue = "";
  box.showModal();
  boxText.select();
  return new Promise((resolve) => {
    box.onclose = () => {
      canvas.focus();
      resolve(box.returnValue ? boxText.value : undefined);
    };
  });
}

/** @param {string} text */
function copyByCommand(text) {
  /** @param {ClipboardEvent} event */
  const fill = (event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", fill);
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- nothing else works over http://
  const hasCopied = document.execCommand("copy");
  document.removeEventListener("copy", fill);
  if (!hasCopied) void showBox(tr("The browser did not allow copying. Copy it from here:"), text);
}

export class Clipboard {
  #viewer;
  #last = "";
  #isPasting = false;

  /** @param {Viewer} viewer */
  constructor(viewer) {
    this.#viewer = viewer;
  }

  lastOnClipboard = () => this.#last;

  /** @param {string} text */
  copy = (text) => {
    this.#last = text;
    const copying = isSecureContext
      ? navigator.clipboard.writeText(text)
      : Promise.reject(new Error());
    copying.catch(() => {
      copyByCommand(text);
    });
  };

  /**
   * While `paste` runs, the viewer gets this text if it asks.
   * @param {string} text
   * @param {() => void} paste
   */
  offer(text, paste) {
    this.#last = text;
    this.#isPasting = true;
    paste();
    this.#isPasting = false;
  }

  askForClipboard = () => {
    if (this.#isPasting) {
      this.#viewer.pasted(this.#last);
      return;
    }
    const reading = isSecureContext ? navigator.clipboard.readText() : Promise.reject(new Error());
    void reading
      .catch(() => showBox(tr("Paste it here:"), this.#last))
      .then((text) => {
        if (text !== undefined) this.#viewer.pasted(text);
      });
  };
}
