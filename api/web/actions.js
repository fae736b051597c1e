// Opening a scene, changing it, and taking either back.

import { isOpen, sameCell } from "./map.js";
import { whyNot } from "./scene.js";
import { state, update } from "./state.js";

/** @import { Cell } from "./map.js" */
/** @import { Scene } from "./scene.js" */
/** @import { Notice, Step } from "./state.js" */

/** A larger map opens with cells too small to aim at, so it opens with the pan tool. */
const DRAWABLE_CELLS = 200 * 200;

const UNDO_STEPS = 100;
const UNDO_BYTES = 128 << 20;

/**
 * @param {string} name
 * @param {Scene} scene
 * @param {Notice} [notice]
 */
export function openScene(name, scene, notice) {
  open({ scene, source: { name, scene } }, notice);
}

/**
 * @param {Step} step
 * @param {Notice} [notice]
 */
export function open(step, notice) {
  keep(state.scene);
  switchTo(step, notice);
}

/**
 * @param {Step} step
 * @param {Notice} [notice]
 */
export function switchTo({ scene, source }, notice) {
  const tool = scene.map.cells.length > DRAWABLE_CELLS ? "pan" : "wall";
  const unanswered = { route: {}, tradeoff: {}, field: {}, flow: {}, walls: {} };
  const afresh = { tool, asked: "path", cursor: undefined, anchor: undefined };
  update({ scene, source, notice, ...afresh, ...unanswered });
}

/** @param {Partial<Scene>} changes */
export function change(changes) {
  const scene = { ...state.scene, ...changes };
  update({ scene, tool: whyNot(scene, state.tool) ? "wall" : state.tool });
}

/** @param {string} tool */
export function pickTool(tool) {
  update({ tool, anchor: undefined });
}

/**
 * A start must be open.
 * @param {Cell} cell
 * @returns {boolean} Whether it is there now.
 */
export function placeStart(cell) {
  if (!isOpen(state.scene.map, cell)) return false;
  if (!sameCell(state.scene.start, cell)) change({ start: cell });
  return true;
}

/**
 * A goal may be anywhere.
 * @param {Cell} cell
 * @param {number} [index] Which to move. Without it, the cell becomes the only goal.
 */
export function placeGoal(cell, index) {
  const goals = index === undefined ? [cell] : state.scene.goals.with(index, cell);
  if (`${goals}` !== `${state.scene.goals}`) change({ goals });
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
  const past = [...state.past, { scene, source: state.source }].slice(-UNDO_STEPS);
  let bytes = 0;
  const tooOld = past.findLastIndex((step) => (bytes += step.scene.map.cells.length) > UNDO_BYTES);
  update({ past: past.slice(tooOld + 1), future: [] });
}

/**
 * Puts back what can be changed on the board, and keeps the settings.
 * @param {Scene} before
 */
export function restore({ map, start, goals, links }) {
  change({ map, start, goals, links });
}

/**
 * @param {"past" | "future"} from
 * @param {"past" | "future"} to
 */
function travel(from, to) {
  const { scene, source } = state;
  const step = state[from].at(-1);
  if (!step) return;
  update({ [from]: state[from].slice(0, -1), [to]: [...state[to], { scene, source }] });
  if (step.source === source) restore(step.scene);
  else switchTo(step);
}

export const undo = () => travel("past", "future");
export const redo = () => travel("future", "past");

export function askAgain() {
  update({ attempt: state.attempt + 1 });
}
