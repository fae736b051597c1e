// Which part of the map is on the board, and how large. Lengths are in CSS pixels.

import { clamp } from "./map.js";

/** @import { Cell, Size } from "./map.js" */
/** @typedef {{x: number, y: number}} Point */

const MARGIN = 14;
const LARGEST_CELL = 80;

export class Viewport {
  /** The side of a cell. */
  scale = 1;
  /** Where the map's top left corner is. */
  x = 0;
  y = 0;
  width = 0;
  height = 0;
  /** @type {Size} */
  #size = { rows: 1, cols: 1 };
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  /** The scale at which the whole map just fits; whole pixels where cells are large enough to tell. */
  get #fittingScale() {
    const { rows, cols } = this.#size;
    const scale = Math.min((this.width - 2 * MARGIN) / cols, (this.height - 2 * MARGIN) / rows);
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

  fit(size = this.#size) {
    this.#size = size;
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
    this.x = confine(this.x + right, this.#size.cols * this.scale, this.width);
    this.y = confine(this.y + down, this.#size.rows * this.scale, this.height);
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
  cellAt({ x, y }) {
    return [Math.floor((y - this.y) / this.scale), Math.floor((x - this.x) / this.scale)];
  }

  /**
   * @param {Cell} cell
   * @returns {Point}
   */
  centreOf([row, col]) {
    return { x: this.x + (col + 0.5) * this.scale, y: this.y + (row + 0.5) * this.scale };
  }

  /** The rows and columns in view; `bottom` and `right` are one past the last. */
  get visible() {
    const [top, left] = this.cellAt({ x: 0, y: 0 });
    const [bottom, right] = this.cellAt({ x: this.width, y: this.height });
    return {
      top: Math.max(top, 0),
      left: Math.max(left, 0),
      bottom: Math.min(bottom + 1, this.#size.rows),
      right: Math.min(right + 1, this.#size.cols),
    };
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
