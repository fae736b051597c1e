// A map and the question asked of it. Both are values: a change makes a new one, so undo keeps the
// old one, and work done for a map holds for as long as it is the same object.

export const OPEN = 0;
export const WALL = 1;
export const SOLID = 2;
export const COSTLY = 3;

/** Each kind of cell as a request spells it, and as the page names it. */
export const SYMBOLS = ".#@~";
export const KIND_NAMES = ["open", "wall", "solid", "costly ground"];

export const DIAGONAL_RULES = ["never", "both_sides_open", "one_side_open", "always"];
export const MAX_BREAKS = Number.MAX_SAFE_INTEGER;
export const MIN_COST = 0.001;
export const MAX_COST = 1_000_000;

/**
 * @typedef {readonly [row: number, col: number]} Cell
 * @typedef {{rows: number, cols: number}} Size
 * @typedef {Size & {cells: Uint8Array}} GridMap The kinds of its cells, row after row.
 *
 * @typedef {object} Scene
 * @property {GridMap} map
 * @property {Cell} start
 * @property {Cell} goal
 * @property {number} maxBreaks
 * @property {string} diagonal One of DIAGONAL_RULES.
 * @property {number} cost Of entering costly ground.
 * @property {boolean} heat Whether the distance field is shown.
 */

/** @type {(map: GridMap, choices?: Partial<Scene>) => Scene} */
export const sceneOf = (map, choices) => ({
  map,
  start: [0, 0],
  goal: [map.rows - 1, map.cols - 1],
  maxBreaks: 1,
  diagonal: "never",
  cost: 3,
  heat: false,
  ...choices,
});

/** @type {(rows: number, cols: number, kind?: number) => GridMap} */
export const filledMap = (rows, cols, kind = OPEN) => ({
  rows,
  cols,
  cells: new Uint8Array(rows * cols).fill(kind),
});

/** @type {(size: Size, cell: Cell) => number} */
export const indexOf = ({ cols }, [row, col]) => row * cols + col;

/** @type {(size: Size, index: number) => Cell} */
export const cellOf = ({ cols }, index) => [Math.floor(index / cols), index % cols];

/** @type {(map: GridMap, cell: Cell) => number} */
export const kindAt = (map, cell) => map.cells[indexOf(map, cell)];

/** @type {(kind: number) => boolean} */
export const isOpen = (kind) => kind === OPEN || kind === COSTLY;

/** @type {(a: Cell, b: Cell) => boolean} */
export const sameCell = (a, b) => a[0] === b[0] && a[1] === b[1];

/** @type {(size: Size, cell: Cell) => boolean} */
export const contains = ({ rows, cols }, [row, col]) =>
  row >= 0 && row < rows && col >= 0 && col < cols;

/** @type {(value: number, low: number, high: number) => number} */
export const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

/** @type {(size: Size, cell: Cell) => Cell} */
export const nearestInside = ({ rows, cols }, [row, col]) => [
  clamp(row, 0, rows - 1),
  clamp(col, 0, cols - 1),
];

/**
 * Reads rows of SYMBOLS. An S or a G stands on an open cell.
 * @param {string[]} lines
 * @returns {GridMap}
 */
export function mapFromRows(lines) {
  const map = filledMap(lines.length, lines[0].length);
  const spelling = new RegExp(`^[${SYMBOLS}SG]{${map.cols}}$`);
  lines.forEach((line, row) => {
    if (!spelling.test(line)) throw new Error(`Row ${row} is not a row of this map.`);
    for (let col = 0; col < map.cols; col++) {
      map.cells[row * map.cols + col] = Math.max(SYMBOLS.indexOf(line[col]), OPEN);
    }
  });
  return map;
}

/**
 * @param {GridMap} map
 * @returns {string[]}
 */
export function rowsOf({ rows, cols, cells }) {
  const text = new TextDecoder().decode(cells.map((kind) => SYMBOLS.charCodeAt(kind)));
  return Array.from({ length: rows }, (_, row) => text.slice(row * cols, (row + 1) * cols));
}

/**
 * The cells from one to another, joined by their sides so that a drawn wall has no diagonal gap.
 * @param {Cell} from
 * @param {Cell} to
 * @returns {Cell[]}
 */
export function lineBetween(from, to) {
  const [height, width] = [Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1])];
  const [down, right] = [Math.sign(to[0] - from[0]), Math.sign(to[1] - from[1])];
  const line = [from];
  for (let rows = 0, cols = 0; rows < height || cols < width;) {
    if ((2 * rows + 1) * width < (2 * cols + 1) * height) rows++;
    else cols++;
    line.push([from[0] + rows * down, from[1] + cols * right]);
  }
  return line;
}

/**
 * The map with these cells of that kind; the same map if they already are.
 * @param {GridMap} map
 * @param {Cell[]} cells
 * @param {number} kind
 * @returns {GridMap}
 */
export function painted(map, cells, kind) {
  const changed = cells.filter((cell) => contains(map, cell) && kindAt(map, cell) !== kind);
  if (changed.length === 0) return map;
  const copy = { ...map, cells: map.cells.slice() };
  for (const cell of changed) copy.cells[indexOf(map, cell)] = kind;
  return copy;
}
