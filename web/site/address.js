// The address bar names what is on screen, so that reloading, Back and bookmarks work.

/** @import { Viewer } from "./golad.js" */

/** A server answers a game's link with this page, however a messenger has damaged its end. */
const GAME_PATH = /\/game\/(?!index\.html$)[^/]+$/;
const ESCAPED_SECRET = /%(?:25)?23/;

const home = location.pathname.replace(GAME_PATH, "/");
export const site = location.origin + home.replace(/[^/]*$/, "");

export class Address {
  #viewer;
  /** While the viewer goes where the address bar says, where it arrives is no new step for Back. */
  #isFollowing = true;

  /** @param {Viewer} viewer */
  constructor(viewer) {
    this.#viewer = viewer;
  }

  /** Has the viewer go to the present address, and to each that the user goes to. */
  watch() {
    addEventListener("popstate", this.#follow);
    this.#follow();
  }

  #follow = () => {
    // Or each reload would send the secret to the server again, and to its proxy's log.
    const [path = "", secret] = location.pathname.split(ESCAPED_SECRET);
    if (secret) history.replaceState(null, "", `${path}${location.search}#${secret}`);
    this.#isFollowing = true;
    const game = GAME_PATH.exec(location.pathname)?.[0].slice(1) ?? "";
    this.#viewer.goTo(game + location.hash);
  };

  /** @param {string} address */
  set = (address) => {
    const url = new URL(address, location.origin + home);
    url.search = location.search;
    if (this.#isFollowing) history.replaceState(null, "", url);
    else if (url.href !== location.href) history.pushState(null, "", url);
    this.#isFollowing = false;
  };
}
