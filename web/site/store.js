// Keeps the viewer's home folder in IndexedDB, and in step with that of other tabs. A file counts as
// stored only once its transaction is complete.

import { Database } from "./database.js";
import { filesIn, putFile } from "./files.js";
import { showStorageTrouble } from "./notice.js";
import { tr } from "./words.js";
/** @import { FileSystem } from "./golad.js" */
/** @import { Kept } from "./database.js" */

export const HOME = "/home/golad";
/** The starts of boards, which may be large, never change once they are written. */
const UNCHANGING = /\/starts\/[^/]*$/;
/** A write of more may not be done by the time that the page has gone. */
const MOST_BYTES_IN_PARTING = 1 << 20;
const MILLISECONDS_TO_RETRY = 2000;

/** A file gets a new inode whenever it is saved. @typedef {{ inode: number, modified: number }} Version */

export class Store {
  #system;
  /** Called when another tab's files may have come in. @type {(() => void) | undefined} */
  afterLoad;
  #database = new Database();
  #tabs = new BroadcastChannel("golad");
  /** What the database has, as far as this tab knows. @type {Map<string, Version>} */
  #stored = new Map();
  /** The inodes on their way there, with 0 for a removal. @type {Map<string, number>} */
  #sent = new Map();
  #bytesOnTheWay = 0;
  #isFailing = false;
  #retryTimer = 0;
  #hasAskedToPersist = false;

  /** @param {FileSystem} system */
  constructor(system) {
    this.#system = system;
    system.mkdirTree(HOME);
    this.#tabs.onmessage = (/** @type {MessageEvent<string[]>} */ event) =>
      void this.load(event.data);
  }

  /** Whether leaving the page now could lose something. */
  get isAtRisk() {
    return this.#isFailing || this.#bytesOnTheWay > MOST_BYTES_IN_PARTING;
  }

  /**
   * Brings in these files, or else all, as the database has them. Those that this tab has changed
   * are left alone.
   * @param {string[]} [paths]
   */
  async load(paths) {
    /** @type {Map<string, Kept | undefined>} */
    const found = new Map();
    /** @type {(table: IDBObjectStore, wanted: string[]) => void} */
    const read = (table, wanted) => {
      for (const path of new Set(wanted)) {
        const request = /** @type {IDBRequest<Kept | undefined>} */ (table.get(path));
        request.onsuccess = () => found.set(path, request.result);
      }
    };
    try {
      await this.#database.use("readonly", (table) => {
        if (paths) {
          read(table, paths);
          return;
        }
        const keys = table.getAllKeys();
        keys.onsuccess = () => {
          const present = new Set(/** @type {string[]} */ (keys.result));
          const isKnown = (/** @type {string} */ path) =>
            UNCHANGING.test(path) && present.has(path) && this.#stored.has(path);
          read(
            table,
            [...present, ...this.#stored.keys()].filter((path) => !isKnown(path)),
          );
        };
      });
    } catch (error) {
      this.#fail(error, () => this.load());
      return;
    }
    this.#takeIn(found);
    this.save();
    this.afterLoad?.();
  }

  /** @param {Map<string, Kept | undefined>} found */
  #takeIn(found) {
    const system = this.#system;
    const inodes = new Map(filesIn(system, HOME));
    for (const [path, kept] of found) {
      const known = this.#stored.get(path);
      if (inodes.get(path) !== known?.inode || kept?.modified === known?.modified) continue;
      // What is still being read lives on without a name.
      if (known) system.unlink(path);
      this.#stored.delete(path);
      if (!kept) continue;
      putFile(system, path, kept.bytes);
      system.utime(path, kept.modified, kept.modified);
      this.#stored.set(path, { inode: system.stat(path).ino, modified: kept.modified });
    }
  }

  /** Starts to store what has changed. */
  save() {
    const inodes = new Map(filesIn(this.#system, HOME));
    const changed = [
      ...new Set([...this.#stored.keys(), ...this.#sent.keys(), ...inodes.keys()]),
    ].filter(
      (path) => (inodes.get(path) ?? 0) !== (this.#sent.get(path) ?? this.#stored.get(path)?.inode),
    );
    for (const path of changed) this.#sent.set(path, inodes.get(path) ?? 0);
    if (changed.length > 0) void this.#send(changed, inodes);
    else if (this.#sent.size === 0 && !this.#retryTimer) this.#recover();
  }

  /** @type {(paths: string[], inodes: Map<string, number>) => Promise<void>} */
  async #send(paths, inodes) {
    const system = this.#system;
    const removed = paths.filter((path) => !inodes.has(path));
    const written = paths
      .filter((path) => inodes.has(path))
      .map((path) => ({
        path,
        bytes: system.readFile(path),
        modified: system.stat(path).mtime.getTime(),
      }));
    const bytes = written.reduce((sum, file) => sum + file.bytes.length, 0);
    this.#bytesOnTheWay += bytes;
    const writing = this.#database.use("readwrite", (table) => {
      for (const file of written) table.put(file);
      // It then needs nothing more of a page that is being left.
      table.transaction.commit();
    });
    try {
      await writing;
      for (const { path, modified } of written)
        this.#stored.set(path, { inode: inodes.get(path) ?? 0, modified });
      const spared = removed.length > 0 ? await this.#remove(removed) : [];
      this.#tabs.postMessage(paths);
      this.#askToPersist(paths);
      if (spared.length > 0) void this.load(spared);
    } catch (error) {
      this.#fail(error, () => {
        this.save();
      });
    }
    this.#bytesOnTheWay -= bytes;
    for (const path of paths)
      if (this.#sent.get(path) === (inodes.get(path) ?? 0)) this.#sent.delete(path);
    if (!this.#retryTimer) this.save();
  }

  /**
   * Gives those that stay, because another tab has written them since this one read them.
   * @param {string[]} paths
   */
  async #remove(paths) {
    /** @type {string[]} */
    const spared = [];
    await this.#database.use("readwrite", (table) => {
      for (const path of paths) {
        const request = /** @type {IDBRequest<Kept | undefined>} */ (table.get(path));
        request.onsuccess = () => {
          if (request.result?.modified === this.#stored.get(path)?.modified) table.delete(path);
          else spared.push(path);
        };
      }
    });
    for (const path of paths) this.#stored.delete(path);
    return spared;
  }

  /** A browser may otherwise clear the storage when the disk fills. Some ask the user. */
  #askToPersist(/** @type {string[]} */ paths) {
    if (this.#hasAskedToPersist || !paths.some((path) => path.includes("/library/"))) return;
    this.#hasAskedToPersist = true;
    if (isSecureContext) navigator.storage.persist().catch(String);
  }

  /** @type {(error: unknown, retry: () => unknown) => void} */
  #fail(error, retry) {
    this.#isFailing = true;
    const cause = error instanceof Error && error.message ? error.message : tr("it may be full");
    showStorageTrouble(
      tr(
        "The browser's storage keeps nothing ({}). Save your work as a file before you leave.",
        cause,
      ),
    );
    this.#retryTimer ||= setTimeout(() => {
      this.#retryTimer = 0;
      retry();
    }, MILLISECONDS_TO_RETRY);
  }

  #recover() {
    if (this.#isFailing) showStorageTrouble("");
    this.#isFailing = false;
  }
}
