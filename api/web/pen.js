// The strokes, badges and arrows that the board's layers are drawn with.

/** @import { Point } from "./layout.js" */
/** @import { Palette } from "./palette.js" */
/** @import { Viewport } from "./viewport.js" */

export class Pen {
  /**
   * @param {CanvasRenderingContext2D} context
   * @param {Viewport} view
   * @param {Palette} palette
   */
  constructor(context, view, palette) {
    this.context = context;
    this.view = view;
    this.palette = palette;
  }

  /**
   * @param {Path2D} shape
   * @param {string} colour
   * @param {number} width
   * @param {number[]} [dashes]
   */
  stroke(shape, colour, width, dashes = []) {
    this.context.setLineDash(dashes);
    this.context.strokeStyle = colour;
    this.context.lineWidth = width;
    this.context.stroke(shape);
  }

  /**
   * With an edge of the ground's colour, which sets it off from whatever it crosses.
   * @param {Path2D} shape
   * @param {string} colour
   * @param {number} width
   * @param {number[]} [dashes]
   */
  strokeClearly(shape, colour, width, dashes) {
    this.stroke(shape, this.palette.open, width + 2.5);
    this.stroke(shape, colour, width, dashes);
  }

  /**
   * @param {Path2D} shape
   * @param {string} colour
   */
  fill(shape, colour) {
    this.context.fillStyle = colour;
    this.context.fill(shape);
  }

  /**
   * @param {Path2D} shape
   * @param {string} colour
   */
  badge(shape, colour) {
    this.stroke(shape, this.palette.open, 3);
    this.fill(shape, colour);
  }

  /**
   * @param {string} text
   * @param {Point} centre
   * @param {{size: number, colour: string, weight?: number, room?: number}} look
   */
  write(text, { x, y }, { size, colour, weight = 400, room }) {
    const font = `${weight} ${size}px system-ui, sans-serif`;
    if (font !== this.#font) this.context.font = this.#font = font;
    this.context.fillStyle = colour;
    this.context.fillText(text, x, y + size * 0.06, room);
  }

  #font = "";
}

/**
 * @param {Point} centre
 * @param {number} radius
 * @param {number} roundness From 0 for a square to 1 for a circle.
 */
export function box({ x, y }, radius, roundness) {
  const shape = new Path2D();
  shape.roundRect(x - radius, y - radius, 2 * radius, 2 * radius, radius * roundness);
  return shape;
}

/**
 * @param {Path2D} shape
 * @param {Point[]} points
 */
export function addLine(shape, ...points) {
  points.forEach(({ x, y }, index) => (index ? shape.lineTo(x, y) : shape.moveTo(x, y)));
}

/**
 * @param {Point} from
 * @param {number} angle
 * @param {number} length
 * @returns {Point}
 */
export const along = ({ x, y }, angle, length) => ({
  x: x + Math.cos(angle) * length,
  y: y + Math.sin(angle) * length,
});

/** @type {(from: Point, to: Point) => number} */
export const bearing = (from, to) => Math.atan2(to.y - from.y, to.x - from.x);

/** @type {(shape: Path2D, tip: Point, angle: number, length: number) => void} */
export const addArrowhead = (shape, tip, angle, length) =>
  addLine(shape, along(tip, angle + 0.65, -length), tip, along(tip, angle - 0.65, -length));

/**
 * @param {Path2D} shape
 * @param {Point} centre
 * @param {number} angle
 * @param {number} reach From the centre to each end.
 */
export function addArrow(shape, centre, angle, reach) {
  const tip = along(centre, angle, reach);
  addLine(shape, along(centre, angle, -reach), tip);
  addArrowhead(shape, tip, angle, reach * 0.8);
}
