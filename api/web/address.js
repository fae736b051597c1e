// The address and the browser's history. Each map that is opened gets an entry, which names its
// copy in storage.js. The address is a link to the scene if it fits in one, and else that name.

import { open, switchTo } from "./actions.js";
import { fitsInLink, readLink, writeLink } from "./link.js";
import { sceneOf } from "./scene.js";
import { Problem } from "./service.js";
import { FIRST_SOURCE, isEdited, state, update, watch } from "./state.js";
import { load, save } from "./storage.js";

/** @import { Step } from "./state.js" */

/** Milliseconds of rest before the address is rewritten: browsers limit how often it may be. */
const REST = 400;

const KEPT = "#kept=";

/** A duplicated tab has the same entries, so a page writes only to copies that it named itself. */
const PAGE = crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
let copies = 0;

/**
 * The current entry: its copy, then the copy that that was made from, and what it shows.
 * Nothing while the entry is being looked up.
 * @type {Step & {ids: string[]} | undefined}
 */
let entry;
let visits = 0;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;

export async function mountAddress() {
  addEventListener("popstate", () => visit(open));
  await visit(switchTo);
  watch(() => [state.scene, state.source], record);
  addEventListener("pointerup", flush);
  addEventListener("beforeunload", (event) => {
    // A reload has already taken the address, so it is too late for that to keep the last change.
    const atRisk = state.keeping === "by link" ? timer : state.keeping;
    flush();
    if (atRisk) event.preventDefault();
  });
}

/** @param {(step: Step) => void} show */
async function visit(show) {
  const visit = ++visits;
  clearTimeout(timer);
  entry = timer = undefined;
  const { hash } = location;
  const ids = history.state?.ids ?? (hash.startsWith(KEPT) ? [hash.slice(KEPT.length)] : []);
  const found = await find(ids, hash).catch(Problem.from);
  if (visit !== visits) return;
  if (found instanceof Problem) update({ notice: { text: found.message } });
  else show(found);
  entry = { ids: found instanceof Problem ? [] : ids, scene: state.scene, source: state.source };
}

/**
 * @param {string[]} ids
 * @param {string} hash
 * @returns {Promise<Step>}
 */
async function find(ids, hash) {
  for (const id of ids) {
    const saved = await load(id);
    if (!saved) continue;
    const scene = sceneOf(saved.scene.map, saved.scene);
    return { scene, source: { name: saved.name, scene: saved.edited ? undefined : scene } };
  }
  if (hash.startsWith(KEPT)) {
    throw new Error(
      "This address names a map that is too large for a link, and this browser does not have it. " +
        "Such a map is only in the browser where it was opened, until the site’s data is cleared.",
    );
  }
  const source = hash ? { name: "From a link", scene: readLink(hash) } : { ...FIRST_SOURCE };
  return { scene: source.scene, source };
}

function record() {
  const { scene, source } = state;
  if (!entry || (scene === entry.scene && source === entry.source)) return;
  const opened = source !== entry.source;
  const copied = opened || !entry.ids[0]?.startsWith(PAGE);
  if (opened) flush();
  const former = opened || fitsInLink(scene) ? [] : entry.ids.slice(0, 1);
  entry = { scene, source, ids: copied ? [`${PAGE}-${++copies}`, ...former] : entry.ids };
  clearTimeout(timer);
  if (copied) writeAddress(opened ? "pushState" : "replaceState");
  else timer = setTimeout(flush, REST);
  save(entry.ids[0], { name: source.name, edited: isEdited(), scene });
}

function flush() {
  if (timer) writeAddress("replaceState");
}

/** @param {"pushState" | "replaceState"} how */
function writeAddress(how) {
  clearTimeout(timer);
  timer = undefined;
  if (!entry) return;
  const { scene, ids } = entry;
  const address = new URL(location.href);
  address.hash = fitsInLink(scene) ? writeLink(scene) : KEPT + ids[0];
  history[how]({ ids }, "", address);
}
