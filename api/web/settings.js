// The fields for the scene's settings and ends. Each has a note under it, which says why it rests
// or what is wrong with what was typed.

import { change, placeGoal, placeStart, remember } from "./actions.js";
import { create, element } from "./dom.js";
import { contains } from "./map.js";
import { SETTINGS, SETTING_KEYS, allows, hasOneWay, inForce, whyNot } from "./scene.js";
import { state, watch } from "./state.js";
import { describeRange, describeWalls } from "./words.js";

/** @import { Cell } from "./map.js" */
/** @import { Scene, Settings } from "./scene.js" */

/**
 * A setting that means nothing without another is out of sight until then.
 * @type {Partial<Record<keyof Settings, (scene: Scene) => unknown>>}
 */
const RELEVANT = {
  diagonalCost: ({ diagonal }) => diagonal !== SETTINGS.diagonal.initial,
  facing: ({ turnCost }) => turnCost,
  linkCost: ({ links }) => links.length,
};

export function mountSettings() {
  SETTING_KEYS.forEach(mountSetting);
  mountEnd("start", () => [state.scene.start], placeStart);
  mountEnd(
    "goal",
    () => state.scene.goals,
    (cell) => (placeGoal(cell), true),
  );
  // A scene that comes with further rules shows them.
  watch(
    () => [state.source],
    () => {
      const [more, { scene }] = [element("more", HTMLDetailsElement), state];
      const keys = SETTING_KEYS.filter((key) => more.contains(element(SETTINGS[key].name)));
      const ruled = keys.some((key) => scene[key] !== SETTINGS[key].initial);
      more.open ||= ruled || scene.links.length > 0 || hasOneWay(scene);
    },
  );
}

/**
 * What is typed is used as soon as it is valid, and gives way to what is in use when the field is
 * left.
 * @param {string} id
 * @param {object} binding
 * @param {() => string} binding.text What is in use.
 * @param {(text: string) => string | undefined} binding.use Returns what is wrong, if anything.
 * @param {() => string | undefined} [binding.note]
 */
function bind(id, { text, use, note = () => undefined }) {
  const field = /** @type {HTMLInputElement} */ (element(id));
  const small = Object.assign(create("small"), { id: `${id}-note`, ariaLive: "polite" });
  field.after(small);
  field.setAttribute("aria-describedby", small.id);

  let typing = false;
  /** @param {string} [fault] */
  const explain = (fault) => {
    field.ariaInvalid = `${!!fault}`;
    small.textContent = fault ?? note() ?? "";
  };
  const show = () => {
    if (typing) return;
    field.value = text();
    explain();
  };
  field.addEventListener("input", () => {
    typing = true;
    const fault = use(field.value);
    typing = false;
    explain(fault && `${fault} The page still uses ${text()}.`);
  });
  // The note stays: if it went now, what the user is about to click would move.
  field.addEventListener("blur", () =>
    Object.assign(field, { value: text(), ariaInvalid: "false" }),
  );
  watch(() => [text(), note(), state.source], show);
  // Going back to a page, a browser may put back what its fields once held.
  addEventListener("pageshow", () => setTimeout(show));
}

/** @param {keyof Settings} key */
function mountSetting(key) {
  const setting = SETTINGS[key];
  const field = /** @type {HTMLInputElement} */ (element(setting.name));
  const { range, initial } = setting;
  if (range)
    Object.assign(field, { min: Math.min(range.min, +initial) < 1 ? 0 : 1, max: range.max });
  bind(setting.name, {
    text: () => (state.scene[key] === Math.SQRT2 ? "1.414" : `${state.scene[key]}`),
    use(text) {
      const value = range ? field.valueAsNumber : text;
      if (!allows(setting, value)) return describeRange(setting);
      change({ [key]: value });
      return undefined;
    },
    note: () => (key === "show" ? overlayNote() : whyNot(state.scene, key)),
  });
  watch(
    () => [state.scene],
    () => {
      field.disabled = !!whyNot(state.scene, key);
      const relevant = RELEVANT[key]?.(inForce(state.scene)) ?? true;
      field.closest(".setting")?.toggleAttribute("hidden", !relevant);
    },
  );
}

function overlayNote() {
  const { scene, walls } = state;
  if (scene.show === "flow")
    return whyNot(scene, "flow") ?? "The way to G from every cell, breaking nothing.";
  return whyNot(scene, scene.show) ?? (walls.value && describeWalls(walls.value, scene.show));
}

/**
 * @param {string} id
 * @param {() => Cell[]} cells
 * @param {(cell: Cell) => boolean} place
 */
function mountEnd(id, cells, place) {
  bind(id, {
    text: () => (cells().length > 1 ? `${cells().length} cells` : cells()[0].join(", ")),
    use(text) {
      const before = state.scene;
      const { rows, cols } = before.map;
      const [row, col] = /^\s*\[?(\d+)[\s,]+(\d+)\]?\s*$/.exec(text)?.slice(1).map(Number) ?? [
        -1, -1,
      ];
      if (!contains(before.map, [row, col]))
        return `Give a row and a column, from 0, 0 to ${rows - 1}, ${cols - 1}.`;
      if (!place([row, col])) return "The start needs an open cell.";
      remember(before);
      return undefined;
    },
  });
}
