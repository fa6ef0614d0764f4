// Shares the page's one thread between frames and the viewer's work, and rests when there is neither.

import { hasFailed } from "./notice.js";

/** @import { Viewer } from "./golad.js" */

/** A page out of sight gets no animation frames. Its timers, too, may come only once a minute. */
const MILLISECONDS_OUT_OF_SIGHT = 250;
/** Where frames are dear, work gets as much time as they take, but they stay this near. */
const MOST_MILLISECONDS_OWED = 50;

export class Loop {
  #viewer;
  #afterWork;
  #isFrameAsked = false;
  #frameRequest = 0;
  #frameTimer = 0;
  #isWorkAsked = false;
  #isWorking = false;
  #workTimer = 0;
  /** When the last frame began, until work has been done since. */
  #frameStart = Infinity;
  #owedToWork = 0;
  #isFramePutOff = false;
  /** Unlike a timer, it is not held back by 4 ms. */
  #channel = new MessageChannel();
  /** Nor is this held back in a page out of sight. */
  #newsChannel = new MessageChannel();
  #hasNews = false;

  /**
   * @param {Viewer} viewer
   * @param {(rests: boolean) => void} afterWork
   */
  constructor(viewer, afterWork) {
    this.#viewer = viewer;
    this.#afterWork = afterWork;
    this.#channel.port1.onmessage = this.#work;
    this.#newsChannel.port1.onmessage = () => {
      this.#hasNews = false;
      this.drawNow();
    };
  }

  #work = () => {
    this.#isWorkAsked = false;
    const start = performance.now();
    if (start > this.#frameStart)
      this.#owedToWork = Math.min(start - this.#frameStart, MOST_MILLISECONDS_OWED);
    this.#frameStart = Infinity;
    this.#isWorking = true;
    if (!hasFailed) this.#viewer._run_fibers();
    this.#isWorking = false;
    this.#owedToWork -= performance.now() - start;
    if (this.#isFramePutOff) this.askToDraw();
  };

  askToDraw = () => {
    const isOwed = this.#owedToWork > 0 || this.#frameStart < Infinity;
    this.#isFramePutOff = this.#isWorking || (this.#isWorkAsked && isOwed);
    if (this.#isFramePutOff) return;
    if (this.#isFrameAsked) return;
    this.#isFrameAsked = true;
    this.#frameRequest = requestAnimationFrame(this.drawNow);
    clearTimeout(this.#frameTimer);
    this.#frameTimer = setTimeout(this.drawNow, MILLISECONDS_OUT_OF_SIGHT);
  };

  /** A game's news must reach the title of a page out of sight at once. */
  showNews = () => {
    if (!document.hidden || this.#hasNews) return;
    this.#hasNews = true;
    this.#newsChannel.port2.postMessage(null);
  };

  /** Browsers open a keyboard, a file picker or the clipboard only while they handle the user's event. */
  drawNow = () => {
    cancelAnimationFrame(this.#frameRequest);
    clearTimeout(this.#frameTimer);
    this.#isFrameAsked = false;
    if (hasFailed) return;
    this.#frameStart = performance.now();
    this.#drawAgainIn(1000 * this.#viewer.frame());
  };

  /** @param {number} milliseconds */
  #drawAgainIn(milliseconds) {
    if (milliseconds <= 0) this.askToDraw();
    if (!this.#isFrameAsked && milliseconds < Infinity)
      this.#frameTimer = setTimeout(this.askToDraw, milliseconds);
  }

  askToWork = () => {
    if (this.#isWorkAsked) return;
    this.#isWorkAsked = true;
    this.#channel.port2.postMessage(null);
  };

  /** @param {number} milliseconds */
  workAgainIn = (milliseconds) => {
    clearTimeout(this.#workTimer);
    if (milliseconds <= 0) this.askToWork();
    else if (milliseconds < Infinity)
      this.#workTimer = setTimeout(this.askToWork, Math.ceil(milliseconds));
    this.#afterWork(milliseconds === Infinity);
  };
}
