// Keys go to the viewer by name. Text goes through an unseen field, which brings up a phone's
// keyboard and lets input methods work.

import { canvas, element } from "./elements.js";

/** @import { Page, Viewer } from "./golad.js" */
/** @import { Loop } from "./loop.js" */
/** @import { Clipboard } from "./clipboard.js" */

const field = element("typing", HTMLInputElement);
/** A phone's keyboard may tell of Backspace only by deleting something. */
const PADDING = " ".repeat(200);

function moveCaretToEnd() {
  const end = field.value.length;
  if (document.activeElement === field && field.selectionStart !== end)
    field.setSelectionRange(end, end);
}

export class Keyboard {
  #viewer;
  #loop;
  /** Of the viewer's field that has the keyboard, or 0. */
  #fieldId = 0;
  /** What the field held when the viewer was last told. */
  #told = "";

  /**
   * @param {Viewer} viewer
   * @param {Loop} loop
   * @param {Clipboard} clipboard
   */
  constructor(viewer, loop, clipboard) {
    this.#viewer = viewer;
    this.#loop = loop;
    for (const target of [canvas, field]) {
      /** @type {HTMLElement} */ (target).addEventListener("keydown", this.#hearKey);
    }
    field.addEventListener("input", this.#hearText);
    // A tap puts the caret into the padding, and text may come before the browser tells of that.
    document.addEventListener("selectionchange", moveCaretToEnd);
    field.addEventListener("compositionstart", moveCaretToEnd);
    field.addEventListener("beforeinput", (event) => {
      if (!event.isComposing) moveCaretToEnd();
    });
    document.addEventListener("paste", (event) => {
      if (this.#isTyping || event.target instanceof HTMLTextAreaElement) return;
      clipboard.offer(event.clipboardData?.getData("text/plain") ?? "", () => {
        viewer.keyed("v", "KeyV", true, false, false, 0);
        loop.drawNow();
      });
    });
    canvas.addEventListener("pointerup", (event) => {
      field.classList.toggle("touched", event.pointerType === "touch");
      this.#focus();
    });
    this.#focus();
  }

  get #isTyping() {
    return this.#fieldId !== 0;
  }

  /** @type {Page["setTyping"]} */
  setTyping = (id, left, top, right, bottom) => {
    if (id !== 0) {
      // A phone moves the page so that its keyboard does not cover this, and a long press pastes.
      const units = (/** @type {number} */ pixels) => `${String(pixels / devicePixelRatio)}px`;
      Object.assign(field.style, {
        left: units(left),
        top: units(top + canvas.offsetTop * devicePixelRatio),
        width: units(right - left),
        height: units(bottom - top),
      });
    }
    if (id === this.#fieldId) return;
    this.#fieldId = id;
    this.#focus();
  };

  #focus() {
    field.value = this.#told = PADDING;
    (this.#isTyping ? field : canvas).focus({ preventScroll: true });
  }

  /** @param {KeyboardEvent} event */
  #hearKey = (event) => {
    const isAltGraph = event.getModifierState("AltGraph");
    const control = (event.ctrlKey || event.metaKey) && !isAltGraph;
    const types = !control && Array.from(event.key).length === 1;
    const pastes =
      control &&
      (/^v$/i.test(event.key) || (event.code === "KeyV" && !/^[a-z.]$/i.test(event.key)));
    // Those come as events of their own.
    if (event.isComposing || pastes || (types && this.#isTyping)) return;
    if (event.altKey && !isAltGraph && /^([a-z0-9]|.{2,})$/i.test(event.key)) return;
    if (
      !this.#viewer.keyed(
        event.key,
        event.code,
        control,
        event.shiftKey,
        event.repeat,
        event.timeStamp / 1000,
      )
    )
      return;
    event.preventDefault();
    if (this.#isTyping) field.value = this.#told = PADDING;
    this.#loop.drawNow();
  };

  /** Corrections and compositions change what was typed before, so the difference is typed. */
  #hearText = () => {
    const [before, now] = [Array.from(this.#told), Array.from(field.value)];
    let kept = 0;
    while (kept < before.length && before[kept] === now[kept]) ++kept;
    for (let count = kept; count < before.length; ++count)
      this.#viewer.keyed("Backspace", "", false, false, false, 0);
    if (kept < now.length) this.#viewer.typed(now.slice(kept).join(""));
    this.#told = field.value;
  };
}
