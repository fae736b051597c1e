// A scene as the fragment of a link. People keep links, so version 1 is read for ever: a change of
// meaning needs a new version. docs/playground.md describes the format.

import { DIAGONAL_RULES, MAX_BREAKS, MAX_COST, MIN_COST, contains, sceneOf } from "./map.js";
import { pack, unpack } from "./packing.js";

/** @import { Cell, GridMap, Scene } from "./map.js" */

export const MAX_LINK_CELLS = 128 * 128;

/** What each field looks like. One with a fallback may be left out. */
const FIELDS = /** @type {Record<string, {pattern: RegExp, fallback?: string}>} */ ({
  v: { pattern: /^1$/ },
  size: { pattern: /^[1-9]\d*x[1-9]\d*$/ },
  start: { pattern: /^\d+,\d+$/ },
  goal: { pattern: /^\d+,\d+$/ },
  breaks: { pattern: /^\d+$/ },
  diagonal: { pattern: new RegExp(`^(${DIAGONAL_RULES.join("|")})$`), fallback: "never" },
  cost: { pattern: /^\d+(\.\d+)?$/, fallback: "3" },
  heat: { pattern: /^[01]$/, fallback: "0" },
  cells: { pattern: /^[\w-]+$/ },
});

/** @type {(map: GridMap) => boolean} */
export const fitsInLink = (map) => map.cells.length <= MAX_LINK_CELLS;

/**
 * @param {Scene} scene
 * @returns {string} The fragment, with its "#".
 */
export function writeLink({ map, start, goal, maxBreaks, diagonal, cost, heat }) {
  const values = {
    v: 1,
    size: `${map.rows}x${map.cols}`,
    start,
    goal,
    breaks: maxBreaks,
    diagonal,
    cost,
    heat: Number(heat),
    cells: pack(map.cells, 2).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", ""),
  };
  const needed = Object.entries(values).filter(
    ([name, value]) => `${value}` !== FIELDS[name].fallback,
  );
  return `#${needed.map(([name, value]) => `${name}=${value}`).join("&")}`;
}

/**
 * @param {string} fragment With its "#".
 * @returns {Scene}
 * @throws {Error} Saying what is wrong with it.
 */
export function readLink(fragment) {
  const values = readFields(new URLSearchParams(fragment.slice(1)));
  const map = readMap(values.size, values.cells);
  const [maxBreaks, cost] = [Number(values.breaks), Number(values.cost)];
  if (maxBreaks > MAX_BREAKS) throw damaged("breaks");
  if (cost < MIN_COST || cost > MAX_COST) throw damaged("cost");

  /** @type {(name: string) => Cell} */
  const position = (name) => {
    const [row, col] = values[name].split(",").map(Number);
    if (!contains(map, [row, col])) throw damaged(name);
    return [row, col];
  };
  const [start, goal] = [position("start"), position("goal")];
  const { diagonal, heat } = values;
  return sceneOf(map, { start, goal, maxBreaks, diagonal, cost, heat: heat === "1" });
}

/** @type {(name: string) => Error} */
const damaged = (name) =>
  new Error(`This link is damaged or cut short: its “${name}” cannot be read. Ask for it again.`);

/**
 * @param {URLSearchParams} given
 * @returns {Record<string, string>}
 */
function readFields(given) {
  if (Number(given.get("v")) > 1) {
    throw new Error("This link comes from a newer gridsolve. Open it there, or update this one.");
  }
  for (const name of given.keys()) {
    if (!Object.hasOwn(FIELDS, name) || given.getAll(name).length > 1)
      throw damaged(name.slice(0, 20));
  }
  return Object.fromEntries(
    Object.entries(FIELDS).map(([name, { pattern, fallback = "" }]) => {
      const value = given.get(name) ?? fallback;
      if (!pattern.test(value)) throw damaged(name);
      return [name, value];
    }),
  );
}

/**
 * @param {string} size
 * @param {string} cells
 * @returns {GridMap}
 */
function readMap(size, cells) {
  const [rows, cols] = size.split("x").map(Number);
  if (rows * cols > MAX_LINK_CELLS) throw damaged("size");
  const bytes = Math.ceil((rows * cols) / 4);
  if (cells.length !== Math.ceil((bytes * 4) / 3)) throw damaged("cells");
  const base64 = cells.replaceAll("-", "+").replaceAll("_", "/");
  return { rows, cols, cells: unpack(base64, 2, rows * cols) };
}
