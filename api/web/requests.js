// The bodies that the page sends for a scene, which must be the one in force.

import { SOLID, SYMBOLS, cached, groundsOf, kindsIn, rowsOf } from "./map.js";
import { mazeRows } from "./maze.js";
import { pack } from "./packing.js";
import { SETTINGS, SETTING_KEYS } from "./scene.js";

/** @import { GridMap } from "./map.js" */
/** @import { Scene } from "./scene.js" */
/** @typedef {Record<string, unknown>} Body */

/** The trade-off chart and the slider run from no breaks to this many. */
export const CHARTED_BREAKS = 10;

/** Up to here a grid goes as rows, which a person can read and edit. */
const READABLE_CELLS = 64 * 64;

const gridFields = cached((/** @type {GridMap} */ map) => {
  const { rows, cols, cells } = map;
  if (map.thin) return { input: "maze", grid: mazeRows(map) };
  const packable = cells.length > READABLE_CELLS && Math.max(...kindsIn(map)) < SOLID;
  return { grid: packable ? { rows, cols, bits: pack(cells, 1) } : rowsOf(map) };
});

/**
 * What the symbols beyond the default legend mean.
 * @param {Scene} scene
 */
function legendFields(scene) {
  /** @type {Record<string, Body>} */
  const fields = {};
  const grounds = groundsOf(scene.map, scene.cost);
  for (const kind of kindsIn(scene.map).filter((kind) => kind > SOLID)) {
    /** @type {(field: string, value: unknown) => unknown} */
    const give = (field, value) => ((fields[field] ??= {})[SYMBOLS[kind]] = value);
    const { cost, strength } = grounds[kind];
    const exits = scene.hex ? undefined : grounds[kind].exits;
    if (strength) give("strengths", strength);
    if (exits) give("one_way", exits.length === 1 ? exits[0] : exits);
    if (cost !== 1 || !(strength || exits)) give("costs", cost);
  }
  return fields;
}

/**
 * Any terrain field adds `cost` to the answer, so none is sent at its default.
 * @param {Scene} scene
 */
function movementFields(scene) {
  const rules = SETTING_KEYS.filter(
    (key) => SETTINGS[key].field && scene[key] !== SETTINGS[key].initial,
  );
  const links = scene.links.map(({ from, to, cost = scene.linkCost }) => ({
    from,
    to,
    ...(cost !== 1 && { cost }),
  }));
  return {
    ...Object.fromEntries(rules.map((key) => [SETTINGS[key].field, scene[key]])),
    ...(links.length > 0 && { links }),
  };
}

/** @type {(scene: Scene, fields: Body) => Body} */
const bodyOf = (scene, fields) => ({
  ...fields,
  ...movementFields(scene),
  ...legendFields(scene),
  ...gridFields(scene.map),
});

/** @type {(scene: Scene) => Body} */
const endsOf = ({ start, goals }) =>
  goals.length > 1 ? { start, goals } : { start, goal: goals[0] };

/** @param {Scene} scene */
export function routeBody(scene) {
  const { maxBreaks, pathFormat } = scene;
  const path = pathFormat === "cells" ? { path: true } : { path_format: pathFormat };
  return bodyOf(scene, { ...endsOf(scene), max_breaks: maxBreaks, ...path, closest: true });
}

/**
 * The trade-off, and for comparison the way round, which breaks nothing.
 * @param {Scene} scene
 */
export function tradeoffBody(scene) {
  const queries = [
    { max_breaks: CHARTED_BREAKS, tradeoff: true },
    { max_breaks: 0, path_format: scene.pathFormat },
  ];
  return bodyOf(scene, { ...endsOf(scene), queries });
}

/** @type {(scene: Scene) => Body} */
export const fieldBody = (scene) =>
  bodyOf(scene, { sources: [scene.start], max_breaks: scene.maxBreaks });

/** @type {(scene: Scene) => Body} */
export const flowBody = (scene) => bodyOf(scene, { goals: scene.goals, output: ["next"] });

/** @type {(scene: Scene) => Body} */
export const wallsBody = (scene) => bodyOf(scene, endsOf(scene));
