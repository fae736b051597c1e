// Turns a user's file into a scene. The service does the reading, so the page cannot read a file
// differently: the file is solved for its size and ends, and its cells come from the picture
// that `format=ascii` draws of it.

import {
  COSTLY,
  DIAGONAL_RULES,
  MAX_BREAKS,
  cellOf,
  isOpen,
  mapFromRows,
  sameCell,
  sceneOf,
} from "./map.js";
import { Problem, post } from "./service.js";

/** @import { Cell, GridMap, Scene, Size } from "./map.js" */
/** @typedef {(options: [name: string, value: string][]) => Promise<string>} Solve Sends the file. */

/** What a canvas can hold in every browser. */
const LARGEST_SIDE = 16384;
const MOST_CELLS = 4096 * 4096;

/** The fields of a saved request that the scene takes over, or that do not change its answer. */
const KEPT_FIELDS = [
  ...["grid", "wall", "open", "solid", "header", "input", "coords", "start", "goal", "goals"],
  ...["max_breaks", "diagonal", "path", "path_format", "tradeoff", "closest"],
];

/** In the search for an open cell; a batch must fit in the address of a request. */
const PROBES_AT_ONCE = 48;
const PROBE_BATCHES = 12;

/**
 * The remarks say where the scene departs from the file.
 * @param {Blob} file
 * @param {URLSearchParams} given The legend and options that the user chose.
 * @param {AbortSignal} signal
 * @returns {Promise<{scene: Scene, remarks: string[]}>}
 */
export async function readScene(file, given, signal) {
  const [first, second] = new Uint8Array(await file.slice(0, 2).arrayBuffer());
  const gzip = first === 0x1f && second === 0x8b;
  /** @type {Solve} */
  const solve = async (options) => {
    const kept = [...given].filter(([name]) => !options.some(([other]) => other === name));
    return (
      await post(`solve?${new URLSearchParams([...kept, ...options])}`, file, { signal, gzip })
    ).text;
  };

  const request = await savedRequest(file, gzip);
  if (request.queries)
    throw new Problem(
      "",
      "The playground shows one query at a time. Remove “queries” from the request.",
    );
  const { size, start, goal, blocked } = await findEnds(solve, request.coords === "xy");
  const { map, maxBreaks } = await readPicture(solve, size, start);
  const diagonal = DIAGONAL_RULES.find((rule) => rule === request.diagonal) ?? "never";
  const ends = blocked ? standInEnds(map, goal) : { start, goal };
  const scene = sceneOf(map, { ...ends, maxBreaks, diagonal });
  const goals = await countGoals(solve, size, start);
  return { scene, remarks: remarksOn(scene, request, blocked, goals) };
}

/**
 * The fields of a file that is a whole JSON request; none for any other file.
 * @param {Blob} file
 * @param {boolean} gzip
 * @returns {Promise<Record<string, unknown>>}
 */
async function savedRequest(file, gzip) {
  try {
    const stream = gzip
      ? file.stream().pipeThrough(new DecompressionStream("gzip"))
      : file.stream();
    const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
    const encoding = { 0xff: "utf-16le", 0xfe: "utf-16be" }[bytes[0]];
    const text = new TextDecoder(encoding).decode(bytes);
    return /^\s*\{/.test(text) ? JSON.parse(text) : {};
  } catch {
    return {}; // the service will say what is wrong with it
  }
}

/** @type {(cell: Cell) => string} */
const position = ([row, col]) => JSON.stringify({ row, col });

/**
 * The file's own start and goal. If that start is blocked, some open cell stands in for it.
 * @param {Solve} solve
 * @param {boolean} swapped Whether the answer gives columns first.
 * @returns {Promise<{size: Size, start: Cell, goal: Cell, blocked: boolean}>}
 */
async function findEnds(solve, swapped) {
  /** @param {Parameters<Solve>[0]} options */
  const ends = async (options) => {
    const { rows, cols, start, goal } = JSON.parse(await solve(options));
    if (swapped) [start, goal].forEach((pair) => pair.reverse());
    return { size: { rows, cols }, start, goal };
  };
  try {
    return { ...(await ends([])), blocked: false };
  } catch (error) {
    const open = Problem.from(error).code === "start_blocked" && (await findOpenCell(solve));
    if (!open) throw error;
    return { ...(await ends([["start", position(open)]])), blocked: true };
  }
}

/**
 * In a batch, a blocked start fails only its own query, so many cells can be tried at once.
 * @param {Solve} solve
 */
async function findOpenCell(solve) {
  /** @type {(cells: Cell[]) => Promise<Size & {results: {error?: object}[]}>} */
  const probe = async (cells) =>
    JSON.parse(
      await solve(
        cells.map((cell) => ["queries", `{"start":${position(cell)},"goal":${position(cell)}}`]),
      ),
    );

  const { rows, cols } = await probe([[0, 0]]);
  const STRIDE = 1_000_000_007; // a prime, so that its multiples come to every cell in turn
  for (let batch = 0; batch < PROBE_BATCHES && batch * PROBES_AT_ONCE < rows * cols; batch++) {
    const cells = Array.from({ length: PROBES_AT_ONCE }, (_, nth) =>
      cellOf({ rows, cols }, ((batch * PROBES_AT_ONCE + nth) * STRIDE) % (rows * cols)),
    );
    const open = (await probe(cells)).results.findIndex((result) => !result.error);
    if (open >= 0) return cells[open];
  }
  return undefined;
}

/**
 * With the goal on the start there is no path, so the picture hides only a cell known to be open.
 * @param {Solve} solve
 * @param {Size} size
 * @param {Cell} open
 */
async function readPicture(solve, { rows, cols }, open) {
  if (Math.max(rows, cols) > LARGEST_SIDE || rows * cols > MOST_CELLS) {
    throw new Problem(
      "",
      `The service can solve this ${rows} × ${cols} map, but it is too large to draw. Send it with curl.`,
    );
  }
  const lines = (
    await solve([
      ["format", "ascii"],
      ["start", position(open)],
      ["goal", position(open)],
    ])
  ).split("\n");
  const [, budget] = /max_breaks (\d+|unlimited)/.exec(lines.slice(rows).join("\n")) ?? [];
  if (!budget)
    throw new Problem(
      "",
      "The service’s picture of the map does not give its max_breaks. Reload the page.",
    );
  const maxBreaks = budget === "unlimited" ? rows * cols : Math.min(Number(budget), MAX_BREAKS);
  return { map: mapFromRows(lines.slice(0, rows)), maxBreaks };
}

/**
 * @param {Solve} solve
 * @param {Size} size
 * @param {Cell} open
 */
async function countGoals(solve, { rows, cols }, open) {
  const picture = await solve([
    ["format", "ascii"],
    ["start", position(open)],
    ["max_breaks", "0"],
  ]);
  return picture.slice(0, rows * (cols + 1)).split("G").length - 1;
}

/**
 * The first open cell and the last, which in a maze with a border are its entrance and its exit.
 * A goal that is not in the default corner was chosen, and stays.
 * @param {GridMap} map
 * @param {Cell} goal
 */
function standInEnds(map, goal) {
  const first = cellOf(map, map.cells.findIndex(isOpen));
  const last = cellOf(map, map.cells.findLastIndex(isOpen));
  if (sameCell(goal, [map.rows - 1, map.cols - 1])) return { start: first, goal: last };
  return { start: sameCell(first, goal) ? last : first, goal };
}

/**
 * @param {Scene} scene
 * @param {Record<string, unknown>} request
 * @param {boolean} moved
 * @param {number} goals
 */
function remarksOn(scene, request, moved, goals) {
  const dropped = Object.keys(request).filter(
    (name) => request[name] !== null && !KEPT_FIELDS.includes(name),
  );
  return [
    moved &&
      "Its start is not an open cell, so S has been moved to one. " +
        "If walls and open cells look swapped, change the legend.",
    goals > 1 && `It has ${goals} goals, and the playground keeps one.`,
    dropped.length > 0 &&
      `The playground leaves out the request’s “${dropped.join("”, “")}”, so its answer may differ.`,
    scene.map.cells.includes(COSTLY) && `All costly ground costs ${scene.cost} here.`,
  ].filter((remark) => remark !== false);
}
