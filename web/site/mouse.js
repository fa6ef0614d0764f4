import { canvas } from "./elements.js";

/** @import { Viewer } from "./golad.js" */
/** @import { Loop } from "./loop.js" */
/** @typedef {{ x: number, y: number }} Place */

/** Of a wheel's notch: in pixels, lines and pages, which are its `deltaMode`s. */
const NOTCH = [100, 3, 1];
/** A touchpad's pinch comes as the wheel with Ctrl, in small steps. */
const PINCH_PER_PIXEL = 0.01;
const LARGEST_PINCH_STEP = 50;

/**
 * @param {MouseEvent} event
 * @returns {Place}
 */
export function placeOf(event) {
  const box = canvas.getBoundingClientRect();
  return {
    x: ((event.clientX - box.left) * canvas.width) / box.width,
    y: ((event.clientY - box.top) * canvas.height) / box.height,
  };
}

/**
 * @param {Viewer} viewer
 * @param {Loop} loop
 */
export function watchMouse(viewer, loop) {
  let buttons = 0;
  let isInside = false;
  /** @param {PointerEvent} event */
  const follow = (event) => {
    if (event.pointerType === "touch") return;
    if (event.type === "pointerdown") canvas.setPointerCapture(event.pointerId);
    if (!isInside) viewer.crossed((isInside = true));
    if (event.type === "pointerdown") viewer.touched(false);
    const { x, y } = placeOf(event);
    if (event.type !== "pointercancel") viewer.moved(x, y);
    // A second button has no event of its own.
    const changed = buttons ^ event.buttons;
    buttons = event.buttons;
    for (const button of [0, 1, 2]) {
      if (changed & (1 << button))
        viewer.pressed(
          button,
          Boolean(buttons & (1 << button)),
          event.ctrlKey || event.metaKey,
          event.shiftKey,
          event.timeStamp / 1000,
        );
    }
    if (changed) loop.drawNow();
  };
  for (const type of /** @type {const} */ ([
    "pointerdown",
    "pointermove",
    "pointerup",
    "pointercancel",
  ]))
    canvas.addEventListener(type, follow);
  canvas.addEventListener("pointerleave", () => {
    if (isInside) viewer.crossed((isInside = false));
  });
  // The right button pans, and a press must not take the focus from a field that it has just entered.
  for (const type of ["contextmenu", "mousedown"]) {
    canvas.addEventListener(type, (event) => {
      event.preventDefault();
    });
  }
  canvas.addEventListener(
    "wheel",
    (event) => {
      const notch = NOTCH[event.deltaMode] ?? 1;
      const isPinch =
        event.ctrlKey && event.deltaMode === 0 && Math.abs(event.deltaY) < LARGEST_PINCH_STEP;
      if (event.ctrlKey && !isPinch) return;
      event.preventDefault();
      if (isPinch) viewer.pinched(0, 0, Math.exp(-event.deltaY * PINCH_PER_PIXEL));
      else viewer.wheeled(-event.deltaX / notch, -event.deltaY / notch);
    },
    { passive: false },
  );
}
