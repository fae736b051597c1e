// Draws what lies on the cells: the path, its broken walls, the ends and the cursor. Each has a
// shape of its own, and a least size that keeps it in sight on a large map.

import { clamp } from "./map.js";

/** @import { Cell } from "./map.js" */
/** @import { Palette } from "./palette.js" */
/** @import { Answer } from "./service.js" */
/** @import { Viewport } from "./viewport.js" */

/** @type {(view: Viewport) => number} */
export const markerRadius = (view) => clamp(view.scale * 0.43, 9, 24);

export class Marks {
  #pen;
  #view;
  #palette;

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {Viewport} view
   * @param {Palette} palette
   */
  constructor(pen, view, palette) {
    this.#pen = pen;
    this.#view = view;
    this.#palette = palette;
  }

  /**
   * The way to the goal, or dashed, the way to the closest cell.
   * @param {Answer} answer
   */
  route(answer) {
    const { path, broken } = answer.closest ?? answer;
    const width = clamp(this.#view.scale * 0.2, 2.5, 9);
    this.#trace(path);
    this.#stroke(this.#palette.open, width + 2.5);
    this.#stroke(this.#palette.path, width, answer.closest ? [width, width * 2] : []);
    this.#brokenWalls(broken);
    if (answer.closest) this.#ring(answer.closest.cell, width);
  }

  /** @param {Cell[]} path */
  wayRound(path) {
    const width = clamp(this.#view.scale * 0.11, 2, 4);
    this.#trace(path);
    this.#stroke(this.#palette.muted, width, [0, width * 2.5]);
  }

  /** @param {Cell} cell */
  start(cell) {
    this.#badge(cell, markerRadius(this.#view), 1, this.#palette.start);
    this.#letter(cell, "S");
  }

  /** @param {Cell} cell */
  goal(cell) {
    this.#badge(cell, markerRadius(this.#view), 0.35, this.#palette.goal);
    this.#letter(cell, "G");
  }

  /** @param {Cell} cell */
  cursor(cell) {
    this.#outline(cell, Math.max(this.#view.scale / 2, 3), 0.15);
    this.#stroke(this.#palette.open, 4);
    this.#stroke(this.#palette.ink, 2);
  }

  /**
   * Only turns matter, and only near the board: a maze's path may have half a million cells.
   * @param {Cell[]} path
   */
  #trace(path) {
    const { top, left, bottom, right } = this.#view.visible;
    /** @type {(cell: Cell | undefined) => boolean} */
    const near = (cell) =>
      !!cell && cell[0] >= top - 1 && cell[0] <= bottom && cell[1] >= left - 1 && cell[1] <= right;
    this.#pen.beginPath();
    path.forEach((cell, index) => {
      if (!near(cell)) return;
      const [before, after] = [path[index - 1], path[index + 1]];
      const joined = near(before);
      if (
        joined &&
        near(after) &&
        before[0] + after[0] === 2 * cell[0] &&
        before[1] + after[1] === 2 * cell[1]
      )
        return;
      const { x, y } = this.#view.centreOf(cell);
      if (joined) this.#pen.lineTo(x, y);
      else this.#pen.moveTo(x, y);
    });
  }

  /**
   * Where cells are smaller than the mark, one mark stands for those that it would overlap.
   * @param {Cell[]} cells
   */
  #brokenWalls(cells) {
    const radius = Math.max(this.#view.scale / 2, 6);
    const apart = Math.round((2 * radius) / this.#view.scale);
    let last = [-Infinity, -Infinity];
    for (const cell of cells) {
      if (Math.abs(cell[0] - last[0]) < apart && Math.abs(cell[1] - last[1]) < apart) continue;
      this.#brokenWall(cell, radius);
      last = [...cell];
    }
  }

  /**
   * @param {Cell} cell
   * @param {number} radius
   */
  #brokenWall(cell, radius) {
    this.#badge(cell, radius, 0.2, this.#palette.broken);
    const [{ x, y }, arm] = [this.#view.centreOf(cell), radius * 0.42];
    this.#pen.beginPath();
    for (const lean of [arm, -arm]) {
      this.#pen.moveTo(x - lean, y - arm);
      this.#pen.lineTo(x + lean, y + arm);
    }
    this.#stroke(this.#palette.open, Math.max(radius / 5, 1.75));
  }

  /**
   * @param {Cell} cell
   * @param {number} width
   */
  #ring(cell, width) {
    this.#outline(cell, markerRadius(this.#view) * 1.4, 1);
    this.#stroke(this.#palette.open, width * 0.75 + 2.5);
    this.#stroke(this.#palette.path, width * 0.75);
  }

  /**
   * @param {Cell} cell
   * @param {number} radius
   * @param {number} roundness From 0 for a square to 1 for a circle.
   * @param {string} colour
   */
  #badge(cell, radius, roundness, colour) {
    this.#outline(cell, radius, roundness);
    this.#stroke(this.#palette.open, 3);
    this.#pen.fillStyle = colour;
    this.#pen.fill();
  }

  /**
   * @param {Cell} cell
   * @param {number} radius
   * @param {number} roundness
   */
  #outline(cell, radius, roundness) {
    const { x, y } = this.#view.centreOf(cell);
    this.#pen.beginPath();
    this.#pen.roundRect(x - radius, y - radius, 2 * radius, 2 * radius, radius * roundness);
  }

  /**
   * @param {Cell} cell
   * @param {string} letter
   */
  #letter(cell, letter) {
    const [{ x, y }, size] = [this.#view.centreOf(cell), markerRadius(this.#view) * 1.2];
    this.#pen.font = `700 ${size}px system-ui, sans-serif`;
    this.#pen.fillStyle = this.#palette.open;
    this.#pen.fillText(letter, x, y + size * 0.06);
  }

  /**
   * @param {string} colour
   * @param {number} width
   * @param {number[]} [dashes]
   */
  #stroke(colour, width, dashes = []) {
    this.#pen.setLineDash(dashes);
    this.#pen.strokeStyle = colour;
    this.#pen.lineWidth = width;
    this.#pen.stroke();
  }
}
