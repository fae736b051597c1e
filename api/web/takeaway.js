// What the user leaves with: the request as curl or fetch, and a link to the scene.

import { announce, create, element, radioGroup, setText } from "./dom.js";
import { MAX_LINK_CELLS, MAX_LINK_GROUNDS, MAX_LINK_ITEMS, fitsInLink, writeLink } from "./link.js";
import { OVERLAYS, routeBody } from "./requests.js";
import { inForce } from "./scene.js";
import { urlOf } from "./service.js";
import { asCurl, asFetch, layOut } from "./snippets.js";
import { state, update, watch } from "./state.js";
import { figure } from "./words.js";

/** @import { Body } from "./requests.js" */

/** A preview shows this much of a long list or string. What is copied is whole. */
const PREVIEWED_ITEMS = 64;
const PREVIEWED_CHARACTERS = 160;

/** Whether the user has turned to the overlay's request. */
const forOverlay = () => state.asked === "overlay" && !!inForce(state.scene).show;

/**
 * @param {(body: Body) => Body} [shorten]
 * @returns {import("./snippets.js").Call}
 */
function call(shorten = (body) => body) {
  const scene = inForce(state.scene);
  const { route, body } = forOverlay() ? OVERLAYS[scene.show] : { route: "solve", body: routeBody };
  return { url: urlOf(route), body: shorten(body(scene)), needsKey: state.needsKey };
}

/** @returns {object | undefined} */
function answer() {
  const { scene, route, field, flow, walls } = state;
  if (!forOverlay()) return route.value?.answer;
  const size = { rows: scene.map.rows, cols: scene.map.cols };
  if (field.value) return { ...size, cost: field.value.costs };
  return flow.value ? { ...size, next: flow.value } : walls.value;
}

/** @type {Record<string, () => string>} */
const PREVIEWS = {
  curl: () => asCurl(call(abridged)),
  fetch: () => asFetch(call(abridged)),
  answer() {
    const shown = answer();
    return shown ? layOut(abridged(shown)) : "";
  },
};

export function mountTakeaway() {
  mountChoice();
  mountPreview();
  mountCopying();
}

function mountChoice() {
  const choice = radioGroup("asked");
  choice.onChange((asked) => update({ asked }));
  watch(
    () => [state.asked, inForce(state.scene).show],
    () => {
      const { show } = inForce(state.scene);
      choice.select(state.asked);
      element("asked").hidden = !show;
      setText("asked-overlay", show && OVERLAYS[show].title);
    },
  );
}

function mountPreview() {
  let shown = "curl";
  const preview = () => setText("preview", PREVIEWS[shown]());
  const tabs = radioGroup("preview");
  tabs.select(shown);
  tabs.onChange((tab) => {
    shown = tab;
    preview();
  });
  // Following the answer and not the scene, a large map is encoded no more often than it is sent.
  watch(() => {
    const { scene, route, field, flow, walls, needsKey } = state;
    const value = forOverlay() ? (field.value ?? flow.value ?? walls.value) : route.value;
    return [value ?? scene, forOverlay(), needsKey];
  }, preview);
}

function mountCopying() {
  onCopy("copy-curl", () => asCurl(call()));
  onCopy("copy-fetch", () => asFetch(call()));
  onCopy("copy-link", () => {
    if (fitsInLink(state.scene)) return urlOf("") + writeLink(state.scene);
    update({
      notice: {
        text: `A link holds up to ${figure(MAX_LINK_CELLS)} cells, ${MAX_LINK_GROUNDS} kinds of ground, and ${figure(MAX_LINK_ITEMS)} goals and links. Copy this map as curl or fetch instead: pasted here, either opens it again.`,
      },
    });
    return undefined;
  });
}

/**
 * @template T
 * @param {T} value
 * @returns {T}
 */
function abridged(value) {
  const text = JSON.stringify(value, (_, part) => {
    if (typeof part === "string" && part.length > PREVIEWED_CHARACTERS)
      return `${part.slice(0, PREVIEWED_CHARACTERS)}…`;
    return Array.isArray(part) && part.length > PREVIEWED_ITEMS
      ? [...part.slice(0, PREVIEWED_ITEMS), "…"]
      : part;
  });
  return JSON.parse(text);
}

/**
 * @param {string} id Of a button.
 * @param {() => string | undefined} textToCopy
 */
function onCopy(id, textToCopy) {
  const button = element(id);
  button.addEventListener("animationend", () => button.classList.remove("copied"));
  button.addEventListener("click", async () => {
    const text = textToCopy();
    if (text === undefined) return;
    if (await copy(text)) {
      button.classList.add("copied");
      announce("Copied.");
    } else {
      update({
        notice: { text: "The browser refused to copy. Allow this page to use the clipboard." },
      });
    }
  });
}

/** @param {string} text */
async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copyBySelection(text); // a page on plain HTTP has no navigator.clipboard
  }
}

/** @param {string} text */
function copyBySelection(text) {
  const focused = document.activeElement;
  const holder = Object.assign(create("textarea"), {
    value: text,
    readOnly: true,
    className: "unseen",
  });
  document.body.append(holder);
  holder.select();
  const copied = document.execCommand("copy");
  holder.remove();
  if (focused instanceof HTMLElement) focused.focus();
  return copied;
}
