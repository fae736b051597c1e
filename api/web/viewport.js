// Which part of the map is on the board, and how large. Lengths are in CSS pixels.

import { LAYOUTS } from "./layout.js";
import { clamp } from "./map.js";

/** @import { Point } from "./layout.js" */
/** @import { Cell, Size } from "./map.js" */
/** @import { Side } from "./maze.js" */

const MARGIN = 14;
const LARGEST_CELL = 80;

export class Viewport {
  /** From the middle of a cell to that of the next. */
  scale = 1;
  /** Where the map's top left corner is. */
  x = 0;
  y = 0;
  width = 0;
  height = 0;
  /** @type {Size} */
  #size = { rows: 1, cols: 1 };
  #hex = "";
  #layout = LAYOUTS[""];
  /** The rows and columns in view; `bottom` and `right` are one past the last. */
  visible = { top: 0, left: 0, bottom: 0, right: 0 };
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  /** The scale at which the whole map just fits; whole pixels where cells are large enough to tell. */
  get #fittingScale() {
    const { x, y } = this.#layout.extent(this.#size);
    const scale = Math.min((this.width - 2 * MARGIN) / x, (this.height - 2 * MARGIN) / y);
    return clamp(scale > 8 ? Math.floor(scale) : scale, 0.001, LARGEST_CELL);
  }

  /**
   * @param {number} width
   * @param {number} height
   */
  resize(width, height) {
    const fitted = this.scale <= this.#fittingScale;
    [this.width, this.height] = [width, height];
    if (fitted) this.fit();
    else this.zoom(1);
  }

  /** The map's width and height. */
  get extent() {
    const { x, y } = this.#layout.extent(this.#size);
    return { x: x * this.scale, y: y * this.scale };
  }

  fit(size = this.#size, hex = this.#hex) {
    [this.#size, this.#hex, this.#layout] = [size, hex, LAYOUTS[hex]];
    this.scale = this.#fittingScale;
    this.pan(0, 0);
  }

  /**
   * @param {number} factor
   * @param {Point} [around] The point that stays where it is.
   */
  zoom(factor, around = { x: this.width / 2, y: this.height / 2 }) {
    const scale = clamp(this.scale * factor, this.#fittingScale, LARGEST_CELL);
    const growth = scale / this.scale - 1;
    this.scale = scale;
    this.pan((this.x - around.x) * growth, (this.y - around.y) * growth);
  }

  /**
   * @param {number} right
   * @param {number} down
   */
  pan(right, down) {
    this.x = confine(this.x + right, this.extent.x, this.width);
    this.y = confine(this.y + down, this.extent.y, this.height);
    const [first, last] = [
      this.cellAt({ x: 0, y: 0 }),
      this.cellAt({ x: this.width, y: this.height }),
    ];
    // One more on each side, since hexagons reach into the next row.
    this.visible = {
      top: Math.max(first[0] - 1, 0),
      left: Math.max(first[1] - 1, 0),
      bottom: Math.min(last[0] + 2, this.#size.rows),
      right: Math.min(last[1] + 2, this.#size.cols),
    };
    this.#onChange();
  }

  /**
   * Pans as little as brings the cell into view.
   * @param {Cell} cell
   */
  reveal(cell) {
    const { x, y } = this.centreOf(cell);
    const edge = MARGIN + this.scale / 2;
    this.pan(clamp(x, edge, this.width - edge) - x, clamp(y, edge, this.height - edge) - y);
  }

  /**
   * @param {Point} point
   * @returns {Cell} It may be off the map.
   */
  cellAt(point) {
    return this.#layout.cellAt(this.#inCells(point));
  }

  /**
   * The nearest corner of a square cell, by the cell that it is top left of.
   * @param {Point} point
   */
  postAt({ x, y }) {
    return this.cellAt({ x: x + this.scale / 2, y: y + this.scale / 2 });
  }

  /**
   * The nearest side of a square cell.
   * @param {Point} point
   * @returns {Side}
   */
  sideAt(point) {
    const [[row, col], { x, y }] = [this.cellAt(point), this.#inCells(point)];
    const [down, right] = [y - row - 0.5, x - col - 0.5];
    const across = Math.abs(right) > Math.abs(down);
    return [[row, col], across ? [row, col + Math.sign(right)] : [row + (down < 0 ? -1 : 1), col]];
  }

  /** @param {Point} point */
  #inCells({ x, y }) {
    return { x: (x - this.x) / this.scale, y: (y - this.y) / this.scale };
  }

  /**
   * @param {Cell} cell
   * @returns {Point}
   */
  centreOf(cell) {
    const { x, y } = this.#layout.centreOf(cell);
    return { x: this.x + x * this.scale, y: this.y + y * this.scale };
  }

  /**
   * Of a hexagon.
   * @param {Point} centre
   */
  outlineAt(centre) {
    const shape = new Path2D();
    for (const { x, y } of this.#layout.corners)
      shape.lineTo(centre.x + x * this.scale, centre.y + y * this.scale);
    shape.closePath();
    return shape;
  }

  /**
   * False if all of the line between two cells is to one side of the board.
   * @param {Cell} from
   * @param {Cell} [to]
   */
  mayShow(from, to = from) {
    const { top, left, bottom, right } = this.visible;
    const rows = Math.max(from[0], to[0]) >= top && Math.min(from[0], to[0]) < bottom;
    return rows && Math.max(from[1], to[1]) >= left && Math.min(from[1], to[1]) < right;
  }

  /**
   * @param {(cell: Cell, centre: Point) => void} visit
   * @param {number} [stride] Only rows and columns that are a multiple of it.
   */
  forEachVisible(visit, stride = 1) {
    const { top, left, bottom, right } = this.visible;
    for (let row = top - (top % stride); row < bottom; row += stride) {
      for (let col = left - (left % stride); col < right; col += stride)
        visit([row, col], this.centreOf([row, col]));
    }
  }
}

/**
 * Along one axis: a map that fits is centred, and a larger one never leaves the board.
 * @param {number} offset
 * @param {number} length
 * @param {number} room
 */
function confine(offset, length, room) {
  if (length <= room - 2 * MARGIN) return Math.round((room - length) / 2);
  return clamp(offset, room - length - MARGIN, MARGIN);
}
