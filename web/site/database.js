// The page's IndexedDB. Browsers close it when they like, and iOS may never answer, so it is opened
// again whenever it has failed.

/** @typedef {{ path: string, bytes: Uint8Array, modified: number }} Kept */

const VERSION = 1;
const TABLE = "files";
const MILLISECONDS_TO_OPEN = 5000;

/** @returns {Promise<IDBDatabase>} */
function open() {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open("golad", VERSION);
    opening.onupgradeneeded = () => opening.result.createObjectStore(TABLE, { keyPath: "path" });
    const timer = setTimeout(reject, MILLISECONDS_TO_OPEN, new Error("it does not answer"));
    opening.onsuccess = () => {
      clearTimeout(timer);
      resolve(opening.result);
    };
    opening.onerror = () => {
      reject(opening.error ?? new Error());
    };
  });
}

/**
 * @param {IDBDatabase} connection
 * @param {IDBTransactionMode} mode
 * @param {(table: IDBObjectStore) => void} work
 * @returns {Promise<void>}
 */
function transact(connection, mode, work) {
  return new Promise((resolve, reject) => {
    const transaction = connection.transaction(TABLE, mode);
    transaction.oncomplete = () => {
      resolve();
    };
    transaction.onabort = () => {
      reject(transaction.error ?? new Error());
    };
    work(transaction.objectStore(TABLE));
  });
}

export class Database {
  /** @type {IDBDatabase | undefined} */
  #connection;

  /**
   * Does `work` in a transaction, and once more on a new connection if that fails. On an open
   * connection it begins at once, as it must in a page that is being left.
   * @param {IDBTransactionMode} mode
   * @param {(table: IDBObjectStore) => void} work
   */
  async use(mode, work) {
    const connection = this.#connection;
    try {
      if (connection) {
        await transact(connection, mode, work);
        return;
      }
    } catch {
      connection?.close();
    }
    if (this.#connection === connection) this.#connection = undefined;
    const fresh = this.#connection ?? (await open());
    this.#connection = fresh;
    await transact(fresh, mode, work);
  }
}
