// Scenes in the browser's IndexedDB, which alone has room for a map of any size. None is removed
// unless the user says so.

import { fitsInLink } from "./link.js";
import { state, update } from "./state.js";

/** @import { Scene } from "./scene.js" */
/** @typedef {{name: string, edited: boolean, scene: Scene}} Saved */
/** @typedef {{id: string, name: string, used: number}} Spare A stored map that could make room. */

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
    } catch (error) {
      entry.refused = true;
      const full = error instanceof DOMException && error.name === "QuotaExceededError";
      update({ spare: full ? await leastUsed().catch(() => undefined) : undefined });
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

/**
 * Of the maps that are too large for a link, and not waiting to be written, the one that was used
 * longest ago.
 * @returns {Promise<Spare | undefined>}
 */
async function leastUsed() {
  /** @type {string[]} */
  const ids = await transact((_, used) => used.getAllKeys());
  /** @type {number[]} */
  const times = await transact((_, used) => used.getAll());
  const all = ids.map((id, index) => ({ id, used: times[index] }));
  for (const { id, used } of all.sort((a, b) => a.used - b.used)) {
    const saved = !unsaved.has(id) && (await transact((scenes) => scenes.get(id)));
    if (saved && !fitsInLink(saved.scene)) return { id, used, name: saved.name };
  }
  return undefined;
}

/** Removes the spare map, and tries again to store what was refused. */
export async function makeRoom() {
  const { spare } = state;
  if (!spare) return;
  update({ spare: undefined });
  await transact((scenes, used) => {
    used.delete(spare.id);
    return scenes.delete(spare.id);
  }).catch(() => {}); // then the write is refused again, which the page says
  for (const [id, { saved }] of unsaved) save(id, saved);
}
