// Turns what the user gave into a scene. The service does the reading, so the page cannot read a
// file differently.

import { endsOf } from "./ends.js";
import {
  COSTLY,
  DIRECTIONS,
  MOST_KINDS,
  OPEN,
  OWN_GROUND,
  SOLID,
  WALL,
  cellOf,
  contains,
  groundsOf,
  indexOf,
  mapFromRows,
  painted,
} from "./map.js";
import { SETTINGS, SETTING_KEYS, sceneOf } from "./scene.js";
import { Problem, post } from "./service.js";
import { uploadOf } from "./upload.js";

/** @import { Cell, GridMap, Ground } from "./map.js" */
/** @import { Link, Scene } from "./scene.js" */
/** @import { Source } from "./state.js" */

/**
 * @typedef {{text?: string, files?: File[], named?: string}} Input One of the three.
 *
 * @typedef {object} Draft
 * @property {Input} input
 * @property {Record<string, unknown>} options Request fields that say how to read it.
 * @property {Source} [replaces] The earlier reading of it, when it is read again.
 *
 * @typedef {object} Reading
 * @property {string} name
 * @property {Scene} scene
 * @property {string} format
 * @property {string[]} remarks What the service skipped, and where the scene departs from the file.
 * @property {string[]} layers
 * @property {string[]} names Of a Tiled map's objects.
 *
 * @typedef {object} Shown The answer of /grid.
 * @property {number} rows
 * @property {number} cols
 * @property {string} input
 * @property {string[]} cells
 * @property {number[][]} [costs]
 * @property {number[][]} [strengths]
 * @property {{cell: Cell, directions: string[]}[]} [one_way]
 * @property {string[]} [thin_walls]
 * @property {Record<string, unknown> & {links?: Required<Link>[]}} [movement]
 * @property {Cell | null} start
 * @property {Cell[] | null} goals
 * @property {number} max_breaks
 * @property {string[]} notes
 * @property {string[]} [layers]
 * @property {Record<string, Cell[]>} [names]
 */

/** What a canvas can hold in every browser. */
const LARGEST_SIDE = 16384;
const MOST_CELLS = 4096 * 4096;

/**
 * @param {Draft} draft
 * @param {AbortSignal} signal
 * @returns {Promise<Reading>}
 */
export async function readDraft(draft, signal) {
  const { name, saved, leftOut, route, body } = await uploadOf(draft);
  /** @type {Shown} */
  const shown = JSON.parse((await post(route, body, signal)).text);
  const { rows, cols } = shown;
  if (Math.max(rows, cols) > LARGEST_SIDE || rows * cols > MOST_CELLS) {
    throw new Problem(
      "",
      `The service can solve this ${rows} × ${cols} map, but it is too large to draw.`,
    );
  }
  if (saved.coords === "xy") putRowsFirst(shown);

  const { map: asRead, cost } = mapOf(shown);
  const edited = withEdits(asRead, saved);
  const map = edited ?? asRead;
  if (!edited) leftOut.push("edits");
  const { start, goals, remarks } = endsOf(shown, map, !!(saved.goal ?? saved.goals));
  const scene = sceneOf(map, {
    start,
    goals,
    cost,
    maxBreaks: saved.minimize === "breaks" ? rows * cols : Math.min(shown.max_breaks, 2 ** 53 - 1),
    pathFormat: saved.path_format === "waypoints" ? "waypoints" : "cells",
    ...movementOf(shown),
  });
  if (leftOut.length > 0) {
    remarks.push(`The playground leaves out “${leftOut.join("”, “")}”, so its answer may differ.`);
  }
  return {
    name,
    scene,
    format: shown.input,
    remarks: [...shown.notes, ...remarks],
    layers: shown.layers ?? [],
    names: Object.keys(shown.names ?? {}),
  };
}

/** @param {Shown} shown */
function putRowsFirst({ start, goals, one_way = [], movement }) {
  const ends = movement?.links?.flatMap(({ from, to }) => [from, to]) ?? [];
  for (const pair of [start, ...(goals ?? []), ...one_way.map(({ cell }) => cell), ...ends]) {
    if (pair) Array.prototype.reverse.call(pair);
  }
}

/**
 * @param {Iterable<number>} values
 * @returns {number | undefined}
 */
function commonest(values) {
  const counts = new Map();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0];
}

/**
 * The commonest cost becomes the costly ground that the tool draws, and the rest the map's own.
 * @param {Shown} shown
 * @returns {{map: GridMap, cost: number}}
 */
function mapOf({ cells, costs, strengths, one_way, thin_walls }) {
  const map = mapFromRows(cells);
  if (thin_walls) map.thin = Uint8Array.from(thin_walls.join(""), Number);
  const costly = costs?.flatMap((line, row) =>
    line.filter((cost, col) => cost !== 1 && cells[row][col] === "."),
  );
  const cost = commonest(costly ?? []) ?? Number(SETTINGS.cost.initial);
  if (!costs && !strengths && !one_way) return { map, cost };

  const exitsAt = new Map(
    one_way?.map(({ cell, directions }) => [
      indexOf(map, cell),
      Object.keys(DIRECTIONS).filter((name) => directions.includes(name)),
    ]),
  );
  /** @type {(ground: Ground) => string} */
  const keyOf = ({ cost, strength, exits }) => `${cost} ${strength} ${exits}`;
  const grounds = groundsOf(map, cost);
  const kinds = new Map(grounds.map((ground, kind) => [keyOf(ground), kind]));
  map.cells.forEach((kind, index) => {
    if (kind === SOLID) return;
    const [[row, col], exits] = [cellOf(map, index), exitsAt.get(index)];
    const strength = strengths?.[row][col] ?? Number(kind === WALL);
    const ground = { cost: costs?.[row][col] ?? 1, strength, ...(exits && { exits }) };
    if (ground.cost === 1 && strength < 2 && !exits) return;
    const key = keyOf(ground);
    if (!kinds.has(key)) kinds.set(key, grounds.push(ground) - 1);
    if (grounds.length > MOST_KINDS) {
      throw new Problem(
        "",
        `The service can solve this map, but the page holds only ${MOST_KINDS - OWN_GROUND} different costs and strengths.`,
      );
    }
    map.cells[index] = kinds.get(key) ?? COSTLY;
  });
  if (grounds.length > OWN_GROUND) map.grounds = grounds.slice(OWN_GROUND);
  return { map, cost };
}

/**
 * @param {GridMap} map
 * @param {Record<string, unknown>} request
 * @returns {GridMap | undefined} Nothing if the request's edits are not lists of pairs on the map.
 */
function withEdits(map, { edits, coords }) {
  for (const [name, pairs] of Object.entries(edits ?? {})) {
    const kind = { open: OPEN, wall: WALL, solid: SOLID }[name];
    if (kind === undefined || map.thin || !Array.isArray(pairs) || !pairs.every(Array.isArray))
      return undefined;
    /** @type {Cell[]} */
    const cells = pairs.map(([a, b]) => (coords === "xy" ? [b, a] : [a, b]));
    if (!cells.every((cell) => cell.every(Number.isInteger) && contains(map, cell)))
      return undefined;
    map = painted(map, cells, kind);
  }
  return map;
}

/**
 * @param {Shown} shown
 * @returns {Partial<Scene>}
 */
function movementOf({ movement: { links = [], ...fields } = {} }) {
  const rules = SETTING_KEYS.map((key) => [key, fields[SETTINGS[key].field ?? ""]]);
  const linkCost = commonest(links.map(({ cost }) => cost)) ?? 1;
  return {
    ...Object.fromEntries(rules.filter(([, value]) => value !== undefined)),
    linkCost,
    links: links.map(({ cost, ...ends }) => (cost === linkCost ? ends : { ...ends, cost })),
  };
}
