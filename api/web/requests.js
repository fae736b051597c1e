// The bodies that the page sends for a scene.

import { COSTLY, SOLID, SYMBOLS, rowsOf } from "./map.js";
import { pack } from "./packing.js";

/** @import { GridMap, Scene } from "./map.js" */
/** @typedef {string[] | {rows: number, cols: number, bits: string}} GridField */
/** @typedef {{grid: GridField} & Record<string, unknown>} Body */

/** The trade-off chart and the slider run from no breaks to this many. */
export const CHARTED_BREAKS = 10;

/** Up to here a grid goes as rows, which a person can read and edit. */
const READABLE_CELLS = 64 * 64;

/** @type {WeakMap<GridMap, GridField>} */
const encoded = new WeakMap();

/** @param {GridMap} map */
function gridField(map) {
  const { rows, cols, cells } = map;
  let field = encoded.get(map);
  if (!field) {
    const packable =
      cells.length > READABLE_CELLS && !cells.includes(SOLID) && !cells.includes(COSTLY);
    field = packable ? { rows, cols, bits: pack(cells, 1) } : rowsOf(map);
    encoded.set(map, field);
  }
  return field;
}

/**
 * Any terrain field adds `cost` to the answer, so none is sent at its default.
 * @param {Scene} scene
 */
function terrainFields({ map, diagonal, cost }) {
  return {
    ...(diagonal !== "never" && { diagonal }),
    ...(map.cells.includes(COSTLY) && { costs: { [SYMBOLS[COSTLY]]: cost } }),
  };
}

/** @type {(scene: Scene, fields: object) => Body} */
const bodyOf = (scene, fields) => ({
  ...fields,
  ...terrainFields(scene),
  grid: gridField(scene.map),
});

/** @param {Scene} scene */
export function routeBody(scene) {
  const { start, goal, maxBreaks } = scene;
  return bodyOf(scene, { start, goal, max_breaks: maxBreaks, path: true, closest: true });
}

/**
 * The trade-off, and for comparison the way round, which breaks nothing.
 * @param {Scene} scene
 */
export function tradeoffBody(scene) {
  const { start, goal } = scene;
  const queries = [
    { max_breaks: CHARTED_BREAKS, tradeoff: true },
    { max_breaks: 0, path_format: "cells" },
  ];
  return bodyOf(scene, { start, goal, queries });
}

/** @param {Scene} scene */
export function fieldBody(scene) {
  return bodyOf(scene, { sources: [scene.start], max_breaks: scene.maxBreaks });
}
