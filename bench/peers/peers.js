// Times a JavaScript path finder: node peers.js PEER REQUEST_FILE SECONDS
// Prints the distance in cells (-1 for no way), then the median set-up and search in ms.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

// The peers are CommonJS packages without type declarations.
const load = createRequire(import.meta.url);

/**
 * @typedef {[row: number, col: number]} Cell
 * @typedef {{walls: number[][], start: Cell, goal: Cell}} Problem
 * @typedef {() => number} Search Returns the distance.
 * @typedef {object} Peer
 * @property {(problem: Problem) => Search} setUp
 * @property {boolean} reusable Whether one set-up serves many searches.
 */

/** @returns {Peer} */
function pathFinding() {
  const { Grid, JumpPointFinder, DiagonalMovement } = load("pathfinding");
  return {
    reusable: false, // a search writes on its grid
    setUp({ walls, start, goal }) {
      const grid = new Grid(walls);
      const finder = new JumpPointFinder({ diagonalMovement: DiagonalMovement.Never });
      return () => finder.findPath(start[1], start[0], goal[1], goal[0], grid).length || -1;
    },
  };
}

/** @returns {Peer} */
function l1PathFinder() {
  const createPlanner = load("l1-path-finder");
  const ndarray = load("ndarray");
  return {
    reusable: true,
    setUp({ walls, start, goal }) {
      const cols = walls[0].length;
      const cells = new Uint8Array(walls.length * cols);
      walls.forEach((row, index) => cells.set(row, index * cols));
      const planner = createPlanner(ndarray(cells, [walls.length, cols]));
      return () => {
        const steps = planner.search(...start, ...goal);
        return Number.isFinite(steps) ? steps + 1 : -1;
      };
    },
  };
}

/** @type {Record<string, () => Peer>} */
const PEERS = { pathfinding: pathFinding, l1: l1PathFinder };

// Lets the compiler warm to a search that can be repeated.
const REPEAT_MS = 200;

/**
 * @template T
 * @param {() => T} action
 * @param {number[]} times Gets the milliseconds that it took.
 * @returns {T}
 */
function timed(action, times) {
  const begun = performance.now();
  const result = action();
  times.push(performance.now() - begun);
  return result;
}

/** @param {number[]} values */
function median(values) {
  return values.sort((a, b) => a - b)[(values.length - 1) >> 1];
}

/**
 * @param {Peer} peer
 * @param {Problem} problem
 * @param {number} ms How long to go on.
 */
function measure(peer, problem, ms) {
  /** @type {number[]} */
  const setUps = [];
  /** @type {number[]} */
  const searches = [];
  const end = performance.now() + ms;
  let distance;
  do {
    const search = timed(() => peer.setUp(problem), setUps);
    const repeatUntil = performance.now() + (peer.reusable ? Math.min(ms, REPEAT_MS) : 0);
    do distance = timed(search, searches);
    while (performance.now() < repeatUntil);
  } while (performance.now() < end);
  return [distance, median(setUps), median(searches)];
}

const [name, file, seconds] = process.argv.slice(2);
/** @type {{grid: string[], start: Cell, goal: Cell}} */
const { grid, start, goal } = JSON.parse(readFileSync(file, "utf8"));
const walls = grid.map((row) => Array.from(row, Number));
console.log(measure(PEERS[name](), { walls, start, goal }, Number(seconds) * 1000).join(" "));
