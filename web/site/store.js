// Keeps the viewer's home folder in IndexedDB. Only the files that this page has changed are written,
// so two tabs leave each other's games alone.

import { filesIn, putFile } from "./files.js";

/** @import { Viewer } from "./golad.js" */
/** @typedef {{ path: string, bytes: Uint8Array, modified: number }} Kept */

export const HOME = "/home/golad";
const VERSION = 1;
const TABLE = "files";
/** All is read at the start. Only the unsaved edits of a huge board are larger. */
const MOST_BYTES = 32 << 20;

/**
 * @template Result
 * @param {IDBRequest<Result>} request
 * @returns {Promise<Result>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => {
      resolve(request.result);
    };
    request.onerror = () => {
      reject(request.error ?? new Error());
    };
  });
}

export class Store {
  #viewer;
  /** @type {IDBDatabase | undefined} */
  #database;
  /** @type {Map<string, number>} */
  #inodes = new Map();
  #hasWarned = false;

  /** @param {Viewer} viewer */
  constructor(viewer) {
    this.#viewer = viewer;
    viewer.FS.mkdirTree(HOME);
    addEventListener("beforeunload", (event) => {
      if (filesIn(viewer.FS, HOME).some(([path]) => this.#isTooLarge(path))) event.preventDefault();
    });
  }

  /** @param {string} path */
  #isTooLarge(path) {
    return this.#viewer.FS.stat(path).size > MOST_BYTES;
  }

  async load() {
    const opening = indexedDB.open("golad", VERSION);
    opening.onupgradeneeded = () => opening.result.createObjectStore(TABLE, { keyPath: "path" });
    const database = await resultOf(opening);
    const all = /** @type {IDBRequest<Kept[]>} */ (
      database.transaction(TABLE).objectStore(TABLE).getAll()
    );
    const system = this.#viewer.FS;
    for (const { path, bytes, modified } of await resultOf(all)) {
      putFile(system, path, bytes);
      system.utime(path, modified, modified);
    }
    this.#inodes = new Map(filesIn(system, HOME));
    this.#database = database;
  }

  save() {
    const system = this.#viewer.FS;
    const now = new Map(filesIn(system, HOME));
    const before = this.#inodes;
    const changed = [...new Set([...before.keys(), ...now.keys()])].filter(
      (path) => before.get(path) !== now.get(path),
    );
    this.#inodes = now;
    if (changed.length === 0) return;
    try {
      if (!this.#database) throw new Error("it is turned off");
      const transaction = this.#database.transaction(TABLE, "readwrite");
      transaction.onabort = () => {
        this.#warn(transaction.error);
      };
      const table = transaction.objectStore(TABLE);
      for (const path of changed) {
        if (now.has(path) && !this.#isTooLarge(path))
          table.put({
            path,
            bytes: system.readFile(path),
            modified: system.stat(path).mtime.getTime(),
          });
        else table.delete(path);
      }
      transaction.commit();
    } catch (error) {
      this.#warn(error);
    }
  }

  /** @param {unknown} error */
  #warn(error) {
    if (this.#hasWarned) return;
    this.#hasWarned = true;
    const cause = error instanceof Error && error.message ? error.message : "it may be full";
    this.#viewer.warn(
      `The browser's storage keeps nothing (${cause}). Save your game before you leave this page.`,
    );
  }
}
