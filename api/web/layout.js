// Where cells lie in the plane, as squares or as hexagons. Neighbours are 1 apart.

/** @import { Cell, Size } from "./map.js" */
/** @typedef {{x: number, y: number}} Point */

/**
 * @typedef {object} Layout
 * @property {(size: Size) => Point} extent
 * @property {(cell: Cell) => Point} centreOf
 * @property {(point: Point) => Cell} cellAt It may be off the map.
 * @property {Point[]} corners Round a centre.
 */

/** @type {Layout} */
const SQUARES = {
  extent: ({ rows, cols }) => ({ x: cols, y: rows }),
  centreOf: ([row, col]) => ({ x: col + 0.5, y: row + 0.5 }),
  cellAt: ({ x, y }) => [Math.floor(y), Math.floor(x)],
  corners: [],
};

/** Of a hexagon: from its centre to a corner, and from one row to the next. */
const RADIUS = 1 / Math.sqrt(3);
const PITCH = 1.5 * RADIUS;

/**
 * @param {number} parity Of the rows that are shifted right.
 * @returns {Layout}
 */
function shiftedRows(parity) {
  /** @type {(row: number) => number} */
  const shift = (row) => ((row & 1) === parity ? 0.5 : 0);
  /** @type {Layout["centreOf"]} */
  const centreOf = ([row, col]) => ({ x: col + 0.5 + shift(row), y: RADIUS + row * PITCH });
  return {
    extent: ({ rows, cols }) => ({ x: cols + 0.5, y: (rows - 1) * PITCH + 2 * RADIUS }),
    centreOf,
    cellAt({ x, y }) {
      const above = Math.floor((y - RADIUS) / PITCH);
      /** @type {Cell[]} */
      const [a, b] = [above, above + 1].map((row) => [row, Math.floor(x - shift(row))]);
      /** @type {(cell: Cell) => number} */
      const gap = (cell) => Math.hypot(centreOf(cell).x - x, centreOf(cell).y - y);
      return gap(a) <= gap(b) ? a : b;
    },
    corners: Array.from({ length: 6 }, (_, corner) => ({
      x: RADIUS * Math.sin((corner * Math.PI) / 3),
      y: RADIUS * Math.cos((corner * Math.PI) / 3),
    })),
  };
}

/**
 * With columns in place of rows.
 * @param {Layout} layout
 * @returns {Layout}
 */
function transposed(layout) {
  /** @type {(point: Point) => Point} */
  const flip = ({ x, y }) => ({ x: y, y: x });
  /** @type {(cell: Cell) => Cell} */
  const swap = ([row, col]) => [col, row];
  return {
    extent: ({ rows, cols }) => flip(layout.extent({ rows: cols, cols: rows })),
    centreOf: (cell) => flip(layout.centreOf(swap(cell))),
    cellAt: (point) => swap(layout.cellAt(flip(point))),
    corners: layout.corners.map(flip),
  };
}

/**
 * By a scene's `hex`.
 * @type {Record<string, Layout>}
 */
export const LAYOUTS = {
  "": SQUARES,
  odd_r: shiftedRows(1),
  even_r: shiftedRows(0),
  odd_q: transposed(shiftedRows(1)),
  even_q: transposed(shiftedRows(0)),
};
