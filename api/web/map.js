// A map is a value: a change makes a new one, so undo keeps the old one, and work done for a map
// holds for as long as it is the same object.

/** The kinds of cell that the tools draw. A map's own grounds are numbered on from these. */
export const OPEN = 0;
export const WALL = 1;
export const SOLID = 2;
export const COSTLY = 3;
/** The first of four, in the order of DIRECTIONS. */
export const ONE_WAY = 4;
export const OWN_GROUND = 8;
/** Up to this many kinds, a cell is a byte, and a character in a request. */
export const BYTE_KINDS = 256;

/** A cell's bits in a maze's `thin`. */
export const WALL_RIGHT = 1;
export const WALL_BELOW = 2;

/** Each as a change of row and column. */
export const DIRECTIONS = /** @type {Record<string, Cell>} */ ({
  right: [0, 1],
  down: [1, 0],
  left: [0, -1],
  up: [-1, 0],
  down_right: [1, 1],
  down_left: [1, -1],
  up_left: [-1, -1],
  up_right: [-1, 1],
});

/** Each kind as a request spells it. None is a marker, and Latin has letters enough for the rest. */
export const SYMBOLS = Array.from(
  { length: BYTE_KINDS },
  (_, kind) => ".#@~>v<^abcdefghijklmnopqrstuwxyz"[kind] ?? String.fromCharCode(0x100 + kind),
).join("");

/**
 * @typedef {readonly [row: number, col: number]} Cell
 * @typedef {{rows: number, cols: number}} Size
 *
 * @typedef {object} Ground What it takes to enter a kind of cell, and how it may be left.
 * @property {number} cost
 * @property {number} strength The breaks that it uses: 0 if it is open, and Infinity if solid.
 * @property {string[]} [exits] Of a one-way cell.
 *
 * @typedef {object} GridMap
 * @property {number} rows
 * @property {number} cols
 * @property {Uint8Array | Uint32Array} cells Their kinds, row after row.
 * @property {Ground[]} [grounds] What a file had that no tool draws.
 * @property {Uint8Array} [thin] The walls between the cells of a maze, which are all open.
 */

/**
 * The ground of each kind.
 * @param {GridMap} map
 * @param {number} cost Of costly ground.
 * @returns {Ground[]}
 */
export const groundsOf = (map, cost) => [
  { cost: 1, strength: 0 },
  { cost: 1, strength: 1 },
  { cost: 1, strength: Infinity },
  { cost, strength: 0 },
  ...Object.keys(DIRECTIONS)
    .slice(0, OWN_GROUND - ONE_WAY)
    .map((exit) => ({ cost: 1, strength: 0, exits: [exit] })),
  ...(map.grounds ?? []),
];

/**
 * Remembers what a function gives for each object.
 * @template {object} Key
 * @template Value
 * @param {(key: Key) => Value} compute
 * @returns {(key: Key) => Value}
 */
export function cached(compute) {
  const values = new WeakMap();
  return (key) => (values.has(key) ? values : values.set(key, compute(key))).get(key);
}

/** @type {(map: GridMap) => number} */
export const kindCount = ({ grounds = [] }) => OWN_GROUND + grounds.length;

/** The kinds that some cell has, in rising order. */
export const kindsIn = cached((/** @type {GridMap} */ map) => {
  const [{ cells }, seen] = [map, new Uint8Array(kindCount(map))];
  for (let index = 0; index < cells.length; index++) seen[cells[index]] = 1;
  return [...seen.keys()].filter((kind) => seen[kind]);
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

/** @type {(map: GridMap, kind: number) => boolean} */
export const isOpenKind = ({ grounds }, kind) =>
  kind !== WALL && kind !== SOLID && !grounds?.[kind - OWN_GROUND]?.strength;

/** @type {(map: GridMap, cell: Cell) => boolean} */
export const isOpen = (map, cell) => isOpenKind(map, kindAt(map, cell));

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
 * Reads rows of SYMBOLS. Any other character, such as S or G, is an open cell.
 * @param {string[]} lines
 * @returns {GridMap}
 */
export function mapFromRows(lines) {
  const map = filledMap(lines.length, lines[0].length);
  const kinds = new Uint8Array(0x100 + BYTE_KINDS).map((_, code) =>
    Math.max(SYMBOLS.indexOf(String.fromCharCode(code)), OPEN),
  );
  lines.forEach((line, row) => {
    for (let col = 0; col < map.cols; col++) {
      map.cells[row * map.cols + col] = kinds[line.charCodeAt(col)];
    }
  });
  return map;
}

/**
 * @param {GridMap} map
 * @returns {string[]}
 */
export function rowsOf({ rows, cols, cells }) {
  const codes = new Uint16Array(cells.length);
  for (let index = 0; index < cells.length; index++)
    codes[index] = SYMBOLS.charCodeAt(cells[index]);
  const text = new TextDecoder("utf-16le").decode(codes);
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
