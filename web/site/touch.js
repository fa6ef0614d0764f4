// One finger is the left button, but presses nothing until it is clear that it is no scroll and no
// pinch. Two fingers pan and zoom.

import { canvas } from "./elements.js";
import { placeOf } from "./mouse.js";

/** @import { Viewer } from "./golad.js" */
/** @import { Loop } from "./loop.js" */
/** @import { Place } from "./mouse.js" */

/** A finger that goes no further, in the page's units, still taps. */
const SLOP = 8;
/** A finger that rests this long points, which shows a tooltip or a stamp's outcome. It still taps when it is lifted. */
const MILLISECONDS_TO_POINT = 350;

/** @type {(a: Place, b: Place) => number} */
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

export class Touches {
  #viewer;
  /** @type {Map<number, Place>} */
  #fingers = new Map();
  /** @type {"undecided" | "pointing" | "dragging" | "scrolling" | "pinching"} */
  #gesture = "undecided";
  #start = { x: 0, y: 0 };
  #timer = 0;
  /** When the finger landed, and of its latest event. */
  #landedSeconds = 0;
  #seconds = 0;

  /**
   * @param {Viewer} viewer
   * @param {Loop} loop
   */
  constructor(viewer, loop) {
    this.#viewer = viewer;
    viewer.touched(matchMedia("(hover: none)").matches);
    for (const type of /** @type {const} */ ([
      "pointerdown",
      "pointermove",
      "pointerup",
      "pointercancel",
    ])) {
      canvas.addEventListener(type, (event) => {
        if (event.pointerType !== "touch") return;
        this.#seconds = event.timeStamp / 1000;
        if (type === "pointerdown") this.#land(event.pointerId, placeOf(event));
        else if (type === "pointermove") this.#move(event.pointerId, placeOf(event));
        else this.#lift(event.pointerId, type === "pointerup");
        if (type === "pointerup") loop.drawNow();
      });
    }
  }

  /** @param {Place} place */
  #point({ x, y }) {
    this.#viewer.crossed(true);
    this.#viewer.moved(x, y);
  }

  /** @param {boolean} isDown */
  #press(isDown) {
    this.#viewer.pressed(0, isDown, false, false, isDown ? this.#landedSeconds : this.#seconds);
  }

  /** @type {(finger: number, place: Place) => void} */
  #land(finger, place) {
    this.#fingers.set(finger, place);
    if (this.#fingers.size > 1) {
      if (this.#gesture === "dragging") this.#press(false);
      this.#gesture = "pinching";
      return;
    }
    this.#gesture = "undecided";
    this.#viewer.touched(true);
    this.#landedSeconds = this.#seconds;
    this.#start = place;
    this.#timer = setTimeout(() => {
      if (this.#gesture !== "undecided") return;
      this.#gesture = "pointing";
      this.#point(place);
    }, MILLISECONDS_TO_POINT);
  }

  /** @type {(finger: number, place: Place) => void} */
  #move(finger, place) {
    const before = this.#fingers.get(finger);
    if (!before) return;
    this.#fingers.set(finger, place);
    const start = this.#start;
    if (this.#gesture === "undecided" || this.#gesture === "pointing") {
      if (distance(place, start) < SLOP * devicePixelRatio) return;
      const isUpright = Math.abs(place.y - start.y) > Math.abs(place.x - start.x);
      this.#gesture =
        isUpright && this.#viewer.scroll(start.x, start.y, 0) ? "scrolling" : "dragging";
      if (this.#gesture === "dragging") {
        this.#point(start);
        this.#press(true);
      }
    }
    if (this.#gesture === "dragging") this.#viewer.moved(place.x, place.y);
    if (this.#gesture === "scrolling") this.#viewer.scroll(start.x, start.y, place.y - before.y);
    const other = [...this.#fingers].find(([each]) => each !== finger)?.[1];
    if (!other || this.#fingers.size > 2) return;
    this.#point({ x: (place.x + other.x) / 2, y: (place.y + other.y) / 2 });
    const factor = Math.max(1, distance(place, other)) / Math.max(1, distance(before, other));
    this.#viewer.pinched((place.x - before.x) / 2, (place.y - before.y) / 2, factor);
  }

  /** @type {(finger: number, isMeant: boolean) => void} */
  #lift(finger, isMeant) {
    if (!this.#fingers.delete(finger) || this.#fingers.size > 0) return;
    clearTimeout(this.#timer);
    const taps = isMeant && (this.#gesture === "undecided" || this.#gesture === "pointing");
    if (taps) {
      this.#point(this.#start);
      this.#press(true);
    }
    if (taps || this.#gesture === "dragging") this.#press(false);
    this.#viewer.crossed(false);
  }
}
