// Scenes in the browser's IndexedDB, which alone has room for a map of any size.

import { fitsInLink } from "./link.js";
import { state, update } from "./state.js";

/** @import { Scene } from "./scene.js" */
/** @typedef {{name: string, edited: boolean, scene: Scene}} Saved */

export const KEPT_DAYS = 30;

/** When each was last used has a store of its own, so that it is read and written without the map. */
const STORES = ["scenes", "used"];

/**
 * What is not in the database, because it is on its way there or was refused.
 * @type {Map<string, {saved: Saved, refused?: boolean}>}
 */
const unsaved = new Map();
let writing = false;

/** @type {Promise<IDBDatabase> | undefined} */
let connection;

/** @returns {Promise<IDBDatabase>} */
const connect = () =>
  new Promise((resolve, reject) => {
    const request = indexedDB.open("gridsolve");
    request.onupgradeneeded = () =>
      STORES.forEach((name) => request.result.createObjectStore(name));
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/**
 * @param {(scenes: IDBObjectStore, used: IDBObjectStore) => IDBRequest} work
 * @returns {Promise<any>} The result of the request that it returns, once all is written.
 */
async function transact(work) {
  try {
    const transaction = (await (connection ??= connect())).transaction(STORES, "readwrite");
    const [scenes, used] = STORES.map((name) => transaction.objectStore(name));
    const request = work(scenes, used);
    return await new Promise((resolve, reject) => {
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => reject(transaction.error);
    });
  } catch (error) {
    connection = undefined; // clearing the site's data closes it
    throw error;
  }
}

/**
 * @param {string} id
 * @returns {Promise<Saved | undefined>}
 */
export async function load(id) {
  const read = () =>
    transact((scenes, used) => {
      used.put(Date.now(), id);
      return scenes.get(id);
    });
  return unsaved.get(id)?.saved ?? read().catch(() => undefined);
}

/**
 * One write is out at a time, and only the newest scene of each id waits behind it.
 * @param {string} id
 * @param {Saved} saved
 */
export function save(id, saved) {
  unsaved.set(id, { saved });
  if (!writing) void writeAll();
}

async function writeAll() {
  const waiting = () => [...unsaved].find(([, { refused }]) => !refused);
  writing = true;
  report();
  for (let next = waiting(); next; next = waiting()) {
    const [id, entry] = next;
    try {
      await transact((scenes, used) => {
        used.put(Date.now(), id);
        return scenes.put(entry.saved, id);
      });
      if (unsaved.get(id) === entry) unsaved.delete(id);
    } catch {
      entry.refused = true;
      // An earlier copy would be opened in place of the link, which is up to date.
      if (fitsInLink(entry.saved.scene))
        await transact((scenes) => scenes.delete(id)).catch(() => {});
    }
  }
  writing = false;
  report();
}

function report() {
  const lost = [...unsaved.values()].some(({ saved }) => !fitsInLink(saved.scene));
  const failed = lost && (!writing || state.keeping === "failed");
  const settled = unsaved.size > 0 ? "by link" : undefined;
  update({ keeping: failed ? "failed" : writing ? "saving" : settled });
}

export function forgetOldScenes() {
  const oldest = Date.now() - KEPT_DAYS * 24 * 60 * 60 * 1000;
  transact((scenes, used) => {
    const request = used.openCursor();
    request.onsuccess = () => {
      const cursor = request.result;
      if (!cursor) return;
      if (cursor.value < oldest) [scenes, used].forEach((store) => store.delete(cursor.key));
      cursor.continue();
    };
    return request;
  }).catch(() => {}); // a browser that stores nothing has nothing to forget
}
