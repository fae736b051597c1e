// The address bar: a link in it opens its scene, and it follows any scene that fits in a link.

import { openScene } from "./actions.js";
import { fitsInLink, readLink, writeLink } from "./link.js";
import { Problem } from "./service.js";
import { state, update, watch } from "./state.js";

/** Milliseconds of rest before the address is rewritten: browsers limit how often it may be. */
const REST = 400;

export function mountAddress() {
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  watch(
    () => [state.scene],
    () => {
      clearTimeout(timer);
      timer = setTimeout(writeAddress, REST);
    },
  );

  const follow = () => {
    readAddress();
    clearTimeout(timer); // the address stays as it came until the scene is changed
  };
  addEventListener("hashchange", follow);
  follow();
}

function readAddress() {
  if (!location.hash) return;
  try {
    openScene("From a link", readLink(location.hash));
  } catch (error) {
    update({ notice: { text: Problem.from(error).message } });
  }
}

function writeAddress() {
  const address = new URL(location.href);
  address.hash = fitsInLink(state.scene.map) ? writeLink(state.scene) : "";
  history.replaceState(null, "", address);
}
