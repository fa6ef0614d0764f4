// When the viewer's files go to the store and to downloads: soon after they are written, and at once
// when the page is hidden or left.

import { hasFailed } from "./notice.js";
/** @import { Viewer } from "./golad.js" */
/** @import { Files } from "./files.js" */
/** @import { Store } from "./store.js" */

const MILLISECONDS_BETWEEN_SAVES = 100;
/** A page that is being left works so long at most to finish saving. */
const MILLISECONDS_IN_PARTING = 500;

export class Saving {
  #viewer;
  #store;
  #files;
  #lastTime = 0;
  #timer = 0;

  /**
   * @param {Viewer} viewer
   * @param {Store} store
   * @param {Files} files
   */
  constructor(viewer, store, files) {
    this.#viewer = viewer;
    this.#store = store;
    this.#files = files;
  }

  /** Once the viewer has started. */
  watch() {
    addEventListener("beforeunload", (event) => {
      if (!this.#finish() || this.#store.isAtRisk) event.preventDefault();
    });
    addEventListener("pagehide", () => this.#finish());
    // A phone may end a hidden page with no event, and a frozen page misses other tabs' news.
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) this.#finish();
      else void this.#store.load();
    });
  }

  /** @param {boolean} rests Whether the viewer has no more work for now. */
  afterWork = (rests) => {
    if (rests || performance.now() - this.#lastTime > MILLISECONDS_BETWEEN_SAVES) this.#passOn();
    else this.#timer ||= setTimeout(this.#passOn, MILLISECONDS_BETWEEN_SAVES);
  };

  #passOn = () => {
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.#lastTime = performance.now();
    this.#store.save();
    this.#files.download();
  };

  /** Says whether the viewer has written all that it has. */
  #finish() {
    const viewer = this.#viewer;
    const isAlive = () => !hasFailed;
    if (isAlive()) viewer.saveNow();
    const end = performance.now() + MILLISECONDS_IN_PARTING;
    while (isAlive() && viewer.isSaving() && performance.now() < end) viewer._run_fibers();
    this.#passOn();
    return !isAlive() || !viewer.isSaving();
  }
}
