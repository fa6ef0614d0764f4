// Keeps the canvas at the screen's own pixels, and its WebGL context alive.

import { canvas } from "./elements.js";
import { hideNotice, showNotice } from "./notice.js";
import { tr } from "./words.js";

/** @import { Viewer } from "./golad.js" */
/** @import { Loop } from "./loop.js" */

/** @param {ResizeObserverSize} [exact] */
export function fitCanvas(exact) {
  const { width, height } = canvas.getBoundingClientRect();
  /** @type {(units: number, pixels?: number) => number} */
  const side = (units, pixels = 0) => {
    // Browsers that emulate a device report the real one's pixels.
    const expected = units * devicePixelRatio;
    return Math.max(1, Math.abs(pixels - expected) <= 1 ? pixels : Math.round(expected));
  };
  canvas.width = side(width, exact?.inlineSize);
  canvas.height = side(height, exact?.blockSize);
}

/**
 * @param {Viewer} viewer
 * @param {Loop} loop
 */
export function watchScreen(viewer, loop) {
  const knowsPixels = "devicePixelContentBoxSize" in ResizeObserverEntry.prototype;
  const observer = new ResizeObserver(([entry]) => {
    fitCanvas(knowsPixels ? entry?.devicePixelContentBoxSize[0] : undefined);
    viewer.resized();
    // Resizing has cleared it.
    loop.drawNow();
  });
  const followRatio = () => {
    observer.disconnect();
    observer.observe(canvas, knowsPixels ? { box: "device-pixel-content-box" } : {});
    matchMedia(`(resolution: ${String(devicePixelRatio)}dppx)`).addEventListener(
      "change",
      followRatio,
      { once: true },
    );
  };
  followRatio();

  canvas.addEventListener("webglcontextlost", (event) => {
    // Or the browser would not restore it.
    event.preventDefault();
    showNotice(
      tr("The browser has taken the graphics away. GOLAD goes on when it gives them back."),
    );
  });
  canvas.addEventListener("webglcontextrestored", () => {
    hideNotice();
    viewer.contextRestored();
  });
}

/**
 * In white, or an emoji's own colors.
 * @param {number} character
 * @param {number} linePixels
 * @param {number} margin The pixels on either side of the character's own width.
 */
export function drawGlyph(character, linePixels, margin) {
  const text = String.fromCodePoint(character);
  const pen = new OffscreenCanvas(4 * linePixels, linePixels).getContext("2d", {
    willReadFrequently: true,
  });
  if (!pen) return new ImageData(1 + 2 * margin, linePixels);
  pen.font = `${String(0.8 * linePixels)}px system-ui, sans-serif`;
  pen.fillStyle = "white";
  pen.fillText(text, margin, Math.round(0.8 * linePixels));
  const width = Math.max(1, Math.ceil(pen.measureText(text).width));
  return pen.getImageData(0, 0, width + 2 * margin, linePixels);
}
