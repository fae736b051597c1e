// The maps in the Examples menu. The generated ones are seeded, so everyone sees the same,
// and their seeds are ones with which a break pays.

import {
  COSTLY,
  OPEN,
  WALL,
  WALL_BELOW,
  WALL_RIGHT,
  cellOf,
  filledMap,
  indexOf,
  mapFromRows,
} from "./map.js";
import { sceneOf } from "./scene.js";

/** @import { Cell } from "./map.js" */
/** @import { Scene } from "./scene.js" */

const SHORTCUT = `
  .....#.................
  .....#.................
  .....#..############...
  .....#..#..........#...
  .....#..#..........#...
  .....#..#..######..#...
  .....#..#..#....#..#...
  .....#..#..#....#..#...
  ..S..#..#..#..G.#..#...
  .....#..#..#....#..#...
  .....#..#.......#..#...
  .....#..#.......#..#...
  ........#########..#...
  ........#..............
  .@@@....#..............
  .@@@....#....@@@@......
  ........#....@@@@......`;

const SEALED = `
  .....................
  ......#......#####...
  ......#.....#######..
  ......#....###...###.
  ..S...#....###.G.###.
  ......#....###...###.
  ......#.....#######..
  ......#......#####...
  ......#..............
  ......####...........
  .....................`;

const YARD = `
  ...........#...........
  ...........#...........
  ..S........#......G....
  .......................
  ...........#...........
  ...........#...........
  ...........#...........
  .......................
  .......................
  ...........#...........
  ...........#...........
  .......................
  .......................
  .......................
  ...........#...........`;

const STAIRS = `
  ...............
  .############..
  .S..#########..
  .##...#######..
  .####...#####..
  .######...###..
  .########..G#..
  .##########.#..
  ...............`;

const STREETS = `
  .>>>>>>.>>>>>>.>>>>>>.
  ^@@@@@@v@@@@@@^@@@@@@v
  ^@@@@@@v@@@@@@^@@@@@@v
  ^@@@@@@v@@@@@@^@@@@@@v
  .<<<<<<S<<<<<<.<<<G<<.
  ^@@@@@@v@@@@@@v@@@@@@v
  ^@@@@@@v@@@@@@v@@@@@@v
  ^@@@@@@v@@@@@@v@@@@@@v
  .<<<<<<.<<<<<<.<<<<<<.`;

const FLOORS = `
  ...........@@@...........
  .S...#.....@@@.....#.....
  .....#.....@@@.....#.....
  .....#.....@@@.....#.....
  .....#.....@@@.....#.....
  ...........@@@.....#.....
  ######.....@@@..####.....
  ...........@@@...........
  ...........@@@...........
  ...........@@@.........G.
  ...........@@@...........`;

const HILLS = `
  ......~~.......
  ..#...~~~..##..
  .S##...~~...#..
  ...#...~~~..#..
  ...##...~~..##.
  ....#....~...#.
  ....##..~~...G.
  ~~...#..~~~....
  ~~~.......~~...
  ~~~~...##..~...`;

const FIELD = `
  .........................
  .S.......................
  ......###................
  ......###.......##.......
  ......###.......##.......
  ......###.......##.......
  ......###.......##.......
  ................##.......
  ................##.......
  ..........##....##.......
  ..........##....##.......
  ..........##...........G.
  .........................`;

const PASSES = `
  ......#.......#........
  ......#.......#........
  ..S...#................
  ......#.......#........
  ......#.......#..####..
  ......###.#####..#.....
  ......###.#####..#..G..
  ..............#..#.....
  ......#.......#..####..
  ......#.......#........`;

/**
 * A heading begins a group of the menu.
 * @type {{name: string, heading?: string, about?: string, build: () => Scene}[]}
 */
export const EXAMPLES = [
  { heading: "Breaking walls", name: "Example: a shortcut", build: () => drawn(SHORTCUT) },
  { name: "Baekjoon 2206", build: () => drawn("S#.. ###. #... .... .### ...G") },
  {
    name: "Programmers 1844",
    build: () => drawn("S#... .#.#. .#... ...#. ####G", { maxBreaks: 0 }),
  },
  { name: "No way through", build: () => drawn(SEALED, { maxBreaks: 0 }) },
  { name: "Maze", build: () => maze(31, 45) },
  { name: "Rooms", build: () => rooms(5, 7) },
  { name: "Random, 1000 × 1000", build: () => scattered(1000, 0.3) },
  { name: "Empty", build: () => sceneOf(filledMap(20, 30), { start: [10, 4], goals: [[10, 25]] }) },

  { heading: "Your unit’s rules", name: "Marsh, diagonals", build: () => marsh(28, 42) },
  {
    name: "A wide unit",
    about: "A unit of 3 × 3 cells fits only the furthest gap. Try a side of 2, and of 1.",
    build: () => drawn(YARD, { size: 3, maxBreaks: 0 }),
  },
  {
    name: "Turns that cost",
    about: "The stairs are shorter, but have more turns. Set the cost of a turn to 0 to take them.",
    build: () => drawn(STAIRS, { turnCost: 3, maxBreaks: 0 }),
  },
  {
    name: "One-way streets",
    about: "G is just up the street, but against the traffic. Swap S and G, or erase the arrows.",
    build: () => drawn(STREETS, { maxBreaks: 0 }),
  },
  {
    name: "Links: two floors",
    about:
      "Two floors, side by side, and only links join them. Erase one, and the route takes the other.",
    build: () =>
      drawn(FLOORS, {
        maxBreaks: 0,
        links: [
          { from: [2, 9], to: [2, 22] },
          { from: [9, 2], to: [9, 15] },
        ],
      }),
  },
  {
    name: "Hexagons",
    about: "Each cell has six neighbours, all equally far. On squares the same map costs more.",
    build: () => drawn(HILLS, { hex: "odd_r", maxBreaks: 0 }),
  },
  {
    name: "Thin walls",
    about:
      "These walls stand between the cells, so distance counts only rooms. Click a side to change it.",
    build: () => thinMaze(11, 16),
  },
  {
    name: "Waypoints",
    about: "A few straight lines, which a robot can drive, in place of a step for every cell.",
    build: () =>
      drawn(FIELD, { pathFormat: "waypoints", diagonal: "both_sides_open", maxBreaks: 0 }),
  },

  {
    heading: "Other questions",
    name: "Shortcuts",
    about:
      "Every wall that would shorten the route, with the steps that it saves, from one request.",
    build: () => drawn(SHORTCUT, { show: "shortcuts", maxBreaks: 0 }),
  },
  {
    name: "Chokepoints",
    about:
      "A tower on a diamond would cut S off from G. Open a second gap beside one, and it goes.",
    build: () => drawn(PASSES, { show: "chokepoints", maxBreaks: 0 }),
  },
  {
    name: "Flow for a crowd",
    about: "One request steers any number of units: each follows the arrow in its cell.",
    build: () => drawn(PASSES, { show: "flow", diagonal: "both_sides_open", maxBreaks: 0 }),
  },
];

/**
 * @param {string} picture Rows with blanks between them, an S and a G.
 * @param {Partial<Scene>} [choices]
 */
function drawn(picture, choices) {
  const lines = picture.trim().split(/\s+/);
  const map = mapFromRows(lines);
  const [start, goal] = ["S", "G"].map((marker) => cellOf(map, lines.join("").indexOf(marker)));
  return sceneOf(map, { start, goals: [goal], ...choices });
}

/**
 * A linear congruential generator of numbers from 0 up to 1.
 * @param {number} seed
 */
function seeded(seed) {
  return () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}

/**
 * Carved depth first, which makes long corridors.
 * @param {number} rows
 * @param {number} cols
 */
function maze(rows, cols) {
  const map = filledMap(rows, cols, WALL);
  const random = seeded(7);
  /** @param {Cell} cell */
  const uncarved = ([row, col]) => col > 0 && col < cols && map.cells[row * cols + col] === WALL;
  /** @type {Cell[]} */
  const trail = [[1, 1]];
  while (trail.length > 0) {
    const [row, col] = trail[trail.length - 1];
    map.cells[indexOf(map, [row, col])] = OPEN;
    /** @type {Cell[]} */
    const around = [
      [row - 2, col],
      [row + 2, col],
      [row, col - 2],
      [row, col + 2],
    ];
    const ways = around.filter(uncarved);
    const next = ways[Math.floor(random() * ways.length)];
    if (next) {
      map.cells[indexOf(map, [(row + next[0]) / 2, (col + next[1]) / 2])] = OPEN;
      trail.push(next);
    } else {
      trail.pop();
    }
  }
  return sceneOf(map, { start: [1, 1], goals: [[rows - 2, cols - 2]], maxBreaks: 2 });
}

/**
 * A maze with its walls made thin.
 * @param {number} rows
 * @param {number} cols
 */
function thinMaze(rows, cols) {
  const [thick, map] = [maze(2 * rows + 1, 2 * cols + 1).map, filledMap(rows, cols)];
  map.thin = new Uint8Array(rows * cols).map((_, index) => {
    const [row, col] = cellOf(map, index);
    const middle = indexOf(thick, [2 * row + 1, 2 * col + 1]);
    const right = col < cols - 1 && thick.cells[middle + 1] === WALL;
    const below = row < rows - 1 && thick.cells[middle + thick.cols] === WALL;
    return (right ? WALL_RIGHT : 0) | (below ? WALL_BELOW : 0);
  });
  return sceneOf(map, { start: [rows - 1, 0], goals: [[0, cols - 1]] });
}

/**
 * Square rooms, with a door in some of the walls between them.
 * @param {number} down
 * @param {number} across
 */
function rooms(down, across) {
  const PITCH = 7;
  const map = filledMap(down * PITCH + 1, across * PITCH + 1);
  const random = seeded(129);
  map.cells.forEach((_, index) => {
    if (cellOf(map, index).some((at) => at % PITCH === 0)) map.cells[index] = WALL;
  });
  const along = () => 1 + Math.floor(random() * (PITCH - 1));
  for (let row = 0; row < map.rows - 1; row += PITCH) {
    for (let col = 0; col < map.cols - 1; col += PITCH) {
      if (row > 0 && random() < 0.6) map.cells[indexOf(map, [row, col + along()])] = OPEN;
      if (col > 0 && random() < 0.6) map.cells[indexOf(map, [row + along(), col])] = OPEN;
    }
  }
  return sceneOf(map, { start: [3, 3], goals: [[map.rows - 4, map.cols - 4]] });
}

/**
 * Pools of costly ground on both sides of a long wall.
 * @param {number} rows
 * @param {number} cols
 */
function marsh(rows, cols) {
  const map = filledMap(rows, cols);
  map.cells.forEach((_, index) => {
    const [row, col] = cellOf(map, index);
    const depth = Math.sin(row / 2.9 + Math.sin(col / 5)) + Math.sin(col / 3.1 - row / 9 + 4);
    if (depth > 0.35) map.cells[index] = COSTLY;
    if (col === cols / 2 && row > 2) map.cells[index] = WALL;
  });
  return sceneOf(map, {
    start: [rows - 4, 2],
    goals: [[rows - 9, cols - 3]],
    diagonal: "both_sides_open",
  });
}

/**
 * @param {number} side
 * @param {number} density The share of cells that are walls.
 */
function scattered(side, density) {
  const map = filledMap(side, side);
  const random = seeded(4);
  for (let index = 1; index < map.cells.length - 1; index++) {
    if (random() < density) map.cells[index] = WALL;
  }
  return sceneOf(map);
}
