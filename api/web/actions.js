// What the user can do to the scene, whether by mouse, finger or key.

import { COSTLY, OPEN, SOLID, WALL, isOpen, kindAt, painted, sameCell } from "./map.js";
import { state, update } from "./state.js";

/** @import { Cell, Scene } from "./map.js" */
/** @import { Notice, Source } from "./state.js" */

/** What each drawing tool paints. The remaining tool is "pan". */
const BRUSHES = /** @type {Record<string, number>} */ ({
  wall: WALL,
  solid: SOLID,
  costly: COSTLY,
  erase: OPEN,
});

/** A larger map opens with cells too small to aim at, so it opens with the pan tool. */
const DRAWABLE_CELLS = 200 * 200;

const UNDO_STEPS = 100;
const UNDO_BYTES = 64 << 20;

/**
 * @param {string} name
 * @param {Scene} scene
 * @param {Notice} [notice]
 */
export function openScene(name, scene, notice) {
  if (state.scene !== state.source.scene) keep(state.scene); // a stray paste must not cost a drawing
  switchTo(scene, { name, scene }, notice);
}

/**
 * @param {Scene} scene
 * @param {Source} source
 * @param {Notice} [notice]
 */
function switchTo(scene, source, notice) {
  const tool = scene.map.cells.length > DRAWABLE_CELLS ? "pan" : "wall";
  update({ scene, source, tool, notice, cursor: undefined, route: {}, tradeoff: {}, field: {} });
}

/** @param {Partial<Scene>} changes */
export function change(changes) {
  update({ scene: { ...state.scene, ...changes } });
}

/** @returns {number | undefined} Nothing for the pan tool. */
export const toolBrush = () => BRUSHES[state.tool];

/**
 * What a stroke that begins here paints: on a cell that already is the tool's kind, it erases.
 * @param {Cell} cell
 */
export function brushAt(cell) {
  return kindAt(state.scene.map, cell) === toolBrush() ? OPEN : toolBrush();
}

/**
 * Leaves the start and the goal able to be stood on.
 * @param {Cell[]} cells
 * @param {number} kind
 */
export function paint(cells, kind) {
  const { map, start, goal } = state.scene;
  const allowed = cells.filter(
    (cell) => isOpen(kind) || !(sameCell(cell, start) || sameCell(cell, goal)),
  );
  const next = painted(map, allowed, kind);
  if (next !== map) change({ map: next });
}

/**
 * A goal may be anywhere, but a start must be open.
 * @param {"start" | "goal"} end
 * @param {Cell} cell
 * @returns {boolean} Whether it is there now.
 */
export function place(end, cell) {
  if (end === "start" && !isOpen(kindAt(state.scene.map, cell))) return false;
  if (!sameCell(state.scene[end], cell)) change({ [end]: cell });
  return true;
}

/**
 * Makes all that changed since `before` one step to undo.
 * @param {Scene} before
 */
export function remember(before) {
  if (before !== state.scene) keep(before);
}

/** @param {Scene} scene */
function keep(scene) {
  const steps = Math.min(UNDO_STEPS, Math.ceil(UNDO_BYTES / scene.map.cells.length));
  update({ history: [...state.history, { scene, source: state.source }].slice(-steps) });
}

/**
 * Puts back what can be changed on the board, and keeps the settings.
 * @param {Scene} before
 */
export function restore({ map, start, goal }) {
  change({ map, start, goal });
}

export function undo() {
  const before = state.history.at(-1);
  if (!before) return;
  update({ history: state.history.slice(0, -1) });
  if (before.source === state.source) restore(before.scene);
  else switchTo(before.scene, before.source);
}

export function askAgain() {
  update({ attempt: state.attempt + 1 });
}
