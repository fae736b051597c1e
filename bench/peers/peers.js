// Times a JavaScript path finder: node peers.js PEER REQUEST_FILE SECONDS
// Prints the least cost (-1 for no way), then the median set-up and search in ms.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

// The peers are CommonJS packages without type declarations.
const load = createRequire(import.meta.url);

/**
 * @typedef {[row: number, col: number]} Cell
 * @typedef {object} Request
 * @property {string[]} grid
 * @property {Cell} start
 * @property {Cell} goal
 * @property {string} [diagonal]
 * @property {string} [path_format]
 * @typedef {Request & {walls: number[][], costs: number[][]}} Problem A wall's cost is 0.
 * @typedef {() => number} Search Returns the cost.
 * @typedef {object} Peer
 * @property {(problem: Problem) => Search} setUp
 * @property {boolean} reusable Whether one set-up serves many searches.
 */

/** @returns {Peer} */
function pathFinding() {
  const { Grid, JumpPointFinder, DiagonalMovement, Heuristic, Util } = load("pathfinding");
  return {
    reusable: false, // a search writes on its grid
    setUp({ walls, start, goal, diagonal, path_format }) {
      const grid = new Grid(walls);
      const diagonalMovement = DiagonalMovement[diagonal ? "OnlyWhenNoObstacles" : "Never"];
      // With its default, Manhattan, diagonal paths are not the shortest.
      const heuristic = diagonal ? Heuristic.octile : Heuristic.manhattan;
      const finder = new JumpPointFinder({ diagonalMovement, heuristic });
      return () => {
        const path = finder.findPath(start[1], start[0], goal[1], goal[0], grid);
        if (path.length === 0) return -1;
        if (path_format === "waypoints") Util.smoothenPath(grid, path);
        return Util.pathLength(path);
      };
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
        return Number.isFinite(steps) ? steps : -1;
      };
    },
  };
}

/**
 * EasyStar.js limits the sides from which a cell is entered, so a one-way cell closes a side of
 * three of its neighbours.
 * @param {string[]} grid
 * @returns {Iterable<{x: number, y: number, sides: string[]}>}
 */
function entrances(grid) {
  const ways = [
    { arrow: ">", dx: 1, dy: 0, side: "LEFT" },
    { arrow: "<", dx: -1, dy: 0, side: "RIGHT" },
    { arrow: "v", dx: 0, dy: 1, side: "TOP" },
    { arrow: "^", dx: 0, dy: -1, side: "BOTTOM" },
  ];
  const cells = new Map();
  grid.forEach((row, y) => {
    for (const { 0: symbol, index: x } of row.matchAll(/[<>v^]/g)) {
      for (const { dx, dy, side } of ways.filter(({ arrow }) => arrow !== symbol)) {
        const key = `${x + dx},${y + dy}`;
        /** @type {string[]} */
        const sides = cells.get(key)?.sides ?? ways.map((way) => way.side);
        cells.set(key, { x: x + dx, y: y + dy, sides: sides.filter((open) => open !== side) });
      }
    }
  });
  return cells.values();
}

/** @returns {Peer} */
function easyStar() {
  const { js: EasyStar } = load("easystarjs");
  return {
    reusable: true,
    setUp({ grid, costs, start, goal }) {
      const finder = new EasyStar();
      const tiles = [...new Set(costs.flat())].filter(Boolean);
      finder.enableSync();
      finder.setGrid(costs);
      finder.setAcceptableTiles(tiles);
      for (const tile of tiles) finder.setTileCost(tile, tile);
      for (const { x, y, sides } of entrances(grid)) finder.setDirectionalCondition(x, y, sides);
      return () => {
        let cost = -1;
        /** @param {{x: number, y: number}[] | null} path */
        const addUp = (path) => {
          if (path) cost = path.slice(1).reduce((sum, { x, y }) => sum + costs[y][x], 0);
        };
        finder.findPath(start[1], start[0], goal[1], goal[0], addUp);
        finder.calculate();
        return cost;
      };
    },
  };
}

/** @returns {Peer} */
function rotOnHexagons() {
  const { Path } = load("rot-js");
  /** @param {Cell} cell */
  const doubled = ([row, col]) => [2 * col + (row % 2), row];
  return {
    reusable: true,
    setUp({ walls, start, goal }) {
      /** @type {(x: number, y: number) => boolean} */
      const isOpen = (x, y) => walls[y]?.[x >> 1] === 0;
      const finder = new Path.AStar(...doubled(goal), isOpen, { topology: 6 });
      return () => {
        let steps = -1;
        finder.compute(...doubled(start), () => steps++);
        return steps;
      };
    },
  };
}

/** @type {Record<string, () => Peer>} */
const PEERS = {
  pathfinding: pathFinding,
  l1: l1PathFinder,
  easystar: easyStar,
  rot: rotOnHexagons,
};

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
  let cost;
  do {
    const search = timed(() => peer.setUp(problem), setUps);
    const repeatUntil = performance.now() + (peer.reusable ? Math.min(ms, REPEAT_MS) : 0);
    do cost = timed(search, searches);
    while (performance.now() < repeatUntil);
  } while (performance.now() < end);
  return [cost, median(setUps), median(searches)];
}

const [name, file, seconds] = process.argv.slice(2);
/** @type {Request} */
const request = JSON.parse(readFileSync(file, "utf8"));
const walls = request.grid.map((row) => Array.from(row, (cell) => Number(cell === "#")));
const costs = request.grid.map((row) =>
  Array.from(row, (cell) => (cell === "#" ? 0 : Number(cell) || 1)),
);
const problem = { ...request, walls, costs };
console.log(measure(PEERS[name](), problem, Number(seconds) * 1000).join(" "));
