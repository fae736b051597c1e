// Turns what the user gave into a scene. The service does the reading, so the page cannot read a
// file differently.

import { endsOf } from "./ends.js";
import { readLink } from "./link.js";
import {
  BYTE_KINDS,
  COSTLY,
  DIRECTIONS,
  OWN_GROUND,
  SOLID,
  WALL,
  cellOf,
  groundsOf,
  indexOf,
  mapFromRows,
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
 * @property {string} [minimize]
 * @property {string} [path_format]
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
  const link = /^(?:https?:[^\s#]*)?(#v=\d+&\S*)$/.exec(draft.input.text?.trim() ?? "")?.[1];
  if (link) {
    const scene = readLink(link);
    return { name: "From a link", scene, format: "a link", remarks: [], layers: [], names: [] };
  }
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

  const { map, cost } = mapOf(shown);
  const asked = { start: !!saved.start, goal: !!(saved.goal ?? saved.goals) };
  const { start, goals, remarks } = endsOf(shown, map, asked);
  const scene = sceneOf(map, {
    start,
    goals,
    cost,
    maxBreaks: budgetOf(shown, map),
    minimize: shown.minimize ?? "distance",
    pathFormat: shown.path_format === "waypoints" ? "waypoints" : "cells",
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

/**
 * With no limit, enough to break every cell.
 * @param {Shown} shown
 * @param {GridMap} map
 */
function budgetOf({ max_breaks }, { cells, grounds = [] }) {
  if (Number.isSafeInteger(max_breaks)) return max_breaks;
  const strongest = grounds.reduce((most, { strength }) => Math.max(most, strength), 1);
  return Math.min(cells.length * strongest, Number.MAX_SAFE_INTEGER);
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
  const wide = Uint32Array.from(map.cells);
  map.cells.forEach((kind, index) => {
    if (kind === SOLID) return;
    const [[row, col], exits] = [cellOf(map, index), exitsAt.get(index)];
    const strength = strengths?.[row][col] ?? Number(kind === WALL);
    const ground = { cost: costs?.[row][col] ?? 1, strength, ...(exits && { exits }) };
    if (ground.cost === 1 && strength < 2 && !exits) return;
    const key = keyOf(ground);
    if (!kinds.has(key)) kinds.set(key, grounds.push(ground) - 1);
    wide[index] = kinds.get(key) ?? COSTLY;
  });
  map.cells = grounds.length > BYTE_KINDS ? wide : Uint8Array.from(wide);
  if (grounds.length > OWN_GROUND) map.grounds = grounds.slice(OWN_GROUND);
  return { map, cost };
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
