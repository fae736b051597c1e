// The bodies that the page sends for a scene, which must be the one in force.

import {
  BYTE_KINDS,
  SOLID,
  SYMBOLS,
  cached,
  groundsOf,
  kindCount,
  kindsIn,
  rowsOf,
} from "./map.js";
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
  const packable = cells.length > READABLE_CELLS && kindsIn(map).every((kind) => kind < SOLID);
  return { grid: packable ? { rows, cols, bits: pack(cells, 1) } : rowsOf(map) };
});

/**
 * Kinds beyond the symbols go by their numbers.
 * @type {(kind: number) => string | number}
 */
const nameOf = (kind) => SYMBOLS[kind] ?? kind;

/**
 * What the names beyond the default legend mean.
 * @param {Scene} scene
 * @param {number[]} kinds
 */
function legendFields(scene, kinds) {
  /** @type {Record<string, Body>} */
  const fields = {};
  const grounds = groundsOf(scene.map, scene.cost);
  for (const kind of kinds.filter((kind) => kind > SOLID)) {
    /** @type {(field: string, value: unknown) => unknown} */
    const give = (field, value) => ((fields[field] ??= {})[nameOf(kind)] = value);
    const { cost, strength } = grounds[kind];
    const exits = scene.hex ? undefined : grounds[kind].exits;
    if (strength) give("strengths", strength);
    if (exits) give("one_way", exits.length === 1 ? exits[0] : exits);
    if (cost !== 1 || !(strength || exits)) give("costs", cost);
  }
  return fields;
}

/**
 * The grid and its legend. With more grounds than symbols it is a table, where an open cell is its
 * own cost unless some other cell's ground needs a number too.
 * @param {Scene} scene
 * @returns {Body}
 */
function mapFields(scene) {
  const { map } = scene;
  if (kindCount(map) <= BYTE_KINDS)
    return { ...legendFields(scene, kindsIn(map)), ...gridFields(map) };

  const grounds = groundsOf(map, scene.cost);
  /** @type {(kind: number) => boolean} */
  const needsName = (kind) => !!(grounds[kind].strength || grounds[kind].exits);
  const named = kindsIn(map).filter(needsName);
  const byCost = named.every((kind) => kind < BYTE_KINDS && grounds[kind].cost === 1);
  /** @type {(kind: number) => string | number} */
  const spell = (kind) => (byCost && !needsName(kind) ? grounds[kind].cost : nameOf(kind));
  const grid = Array.from({ length: map.rows }, (_, row) =>
    Array.from(map.cells.subarray(row * map.cols, (row + 1) * map.cols), spell),
  );
  return byCost
    ? { ...legendFields(scene, named), costs: "values", grid }
    : { ...legendFields(scene, kindsIn(map)), grid };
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
  ...mapFields(scene),
});

/** @type {(scene: Scene) => Body} */
const endsOf = ({ start, goals }) =>
  goals.length > 1 ? { start, goals } : { start, goal: goals[0] };

/** @param {Scene} scene */
export function routeBody(scene) {
  const { maxBreaks, minimize, pathFormat } = scene;
  const budget = { max_breaks: maxBreaks, ...(minimize === "breaks" && { minimize }) };
  const path = pathFormat === "cells" ? { path: true } : { path_format: pathFormat };
  return bodyOf(scene, { ...endsOf(scene), ...budget, ...path, closest: true });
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

/**
 * The request behind each overlay.
 * @type {Record<string, {title: string, route: string, body: (scene: Scene) => Body}>}
 */
export const OVERLAYS = {
  heat: {
    title: "The heat map",
    route: "field",
    body: (scene) => bodyOf(scene, { sources: [scene.start], max_breaks: scene.maxBreaks }),
  },
  flow: {
    title: "The arrows",
    route: "field",
    body: (scene) => bodyOf(scene, { goals: scene.goals, output: ["next"] }),
  },
  shortcuts: {
    title: "The shortcuts",
    route: "walls",
    body: (scene) => bodyOf(scene, endsOf(scene)),
  },
  chokepoints: {
    title: "The chokepoints",
    route: "walls",
    body: (scene) => bodyOf(scene, endsOf(scene)),
  },
};
