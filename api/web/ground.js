// Draws the cells. They are kept as a bitmap of one pixel each, so a frame of panning costs one
// scaled copy whatever the size of the map. Patterns and numbers are added once cells are large.

import { contextOf } from "./dom.js";
import { COSTLY, SOLID, indexOf, isOpen } from "./map.js";
import { pixel } from "./palette.js";

/** @import { Cell, GridMap } from "./map.js" */
/** @import { Palette } from "./palette.js" */
/** @import { Field } from "./state.js" */
/** @import { Viewport } from "./viewport.js" */
/** @typedef {{map: GridMap, field: Field | undefined, path: Cell[], palette: Palette}} Ground */

/** Few enough that their edges read as contour lines. */
const HEAT_BANDS = 16;

/** The sides of a cell, in pixels, from which it has a pattern and a number. */
const PATTERNED = 7;
const NUMBERED = 24;

const bitmap = document.createElement("canvas");
/** @type {Partial<Ground>} */
let inBitmap = {};

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Viewport} view
 * @param {Ground} ground
 */
export function drawGround(pen, view, ground) {
  const { map, field, palette } = ground;
  if (map !== inBitmap.map || field !== inBitmap.field || palette !== inBitmap.palette)
    fillBitmap(ground);

  const { top, left, bottom, right } = view.visible;
  const [rows, cols, { scale }] = [bottom - top, right - left, view];
  pen.imageSmoothingEnabled = scale * devicePixelRatio < 2;
  pen.drawImage(
    bitmap,
    left,
    top,
    cols,
    rows,
    view.x + left * scale,
    view.y + top * scale,
    cols * scale,
    rows * scale,
  );

  pen.lineWidth = 1;
  pen.strokeStyle = palette.rule;
  pen.strokeRect(view.x - 0.5, view.y - 0.5, map.cols * scale + 1, map.rows * scale + 1);
  if (scale >= PATTERNED) {
    drawRules(pen, view, palette);
    drawPatterns(pen, view, ground);
  }
  if (field && scale >= NUMBERED) drawNumbers(pen, view, ground, field);
}

/** @param {Ground} ground */
function fillBitmap(ground) {
  const { map, field, palette } = (inBitmap = ground);
  const image = new ImageData(map.cols, map.rows);
  const pixels = new Uint32Array(image.data.buffer);
  const colours = Uint32Array.from(
    [palette.open, palette.wall, palette.solid, palette.costly],
    (colour) => pixel(colour),
  );
  for (let index = 0; index < pixels.length; index++) pixels[index] = colours[map.cells[index]];
  if (field) addHeat(pixels, map, field, palette);
  [bitmap.width, bitmap.height] = [map.cols, map.rows];
  contextOf(bitmap).putImageData(image, 0, 0);
}

/**
 * @param {Uint32Array} pixels
 * @param {GridMap} map
 * @param {Field} field
 * @param {Palette} palette
 */
function addHeat(pixels, { rows, cols, cells }, { costs, highest }, { near, midway, far }) {
  const bands = Uint32Array.from({ length: HEAT_BANDS }, (_, band) => {
    const way = (2 * band) / (HEAT_BANDS - 1);
    return way < 1 ? pixel(near, midway, way) : pixel(midway, far, way - 1);
  });
  const bandsPerCost = (HEAT_BANDS - 1) / (highest || 1);
  for (let row = 0, index = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++, index++) {
      const cost = costs[row][col];
      if (cost >= 0 && isOpen(cells[index])) pixels[index] = bands[Math.round(cost * bandsPerCost)];
    }
  }
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Viewport} view
 * @param {Palette} palette
 */
function drawRules(pen, { x, y, scale, visible: { top, left, bottom, right } }, palette) {
  pen.fillStyle = palette.rule;
  for (let row = top + 1; row < bottom; row++) {
    pen.fillRect(x + left * scale, Math.round(y + row * scale), (right - left) * scale, 1);
  }
  for (let col = left + 1; col < right; col++) {
    pen.fillRect(Math.round(x + col * scale), y + top * scale, 1, (bottom - top) * scale);
  }
}

/**
 * `x` and `y` are the cell's top left corner.
 * @param {Viewport} view
 * @param {(row: number, col: number, x: number, y: number) => void} visit
 */
function forEachVisible({ x, y, scale, visible: { top, left, bottom, right } }, visit) {
  for (let row = top; row < bottom; row++) {
    for (let col = left; col < right; col++) visit(row, col, x + col * scale, y + row * scale);
  }
}

/**
 * Solid cells are hatched and costly ground has ripples, so that neither is told by colour alone.
 * @param {CanvasRenderingContext2D} pen
 * @param {Viewport} view
 * @param {Ground} ground
 */
function drawPatterns(pen, view, { map, field, palette }) {
  const [hatches, ripples, side] = [new Path2D(), new Path2D(), view.scale];
  const level = field && side >= NUMBERED ? 0.84 : 0.5; // under the number, if there is one
  forEachVisible(view, (row, col, x, y) => {
    const kind = map.cells[row * map.cols + col];
    if (kind === SOLID) {
      hatches.moveTo(x, y + side / 2);
      hatches.lineTo(x + side / 2, y);
      hatches.moveTo(x + side / 2, y + side);
      hatches.lineTo(x + side, y + side / 2);
    } else if (kind === COSTLY) {
      const middle = y + side * level;
      ripples.moveTo(x + side * 0.22, middle);
      ripples.bezierCurveTo(
        x + side * 0.45,
        middle - side * 0.3,
        x + side * 0.55,
        middle + side * 0.3,
        x + side * 0.78,
        middle,
      );
    }
  });
  pen.lineWidth = Math.max(1, side / 18);
  pen.strokeStyle = palette.hatch;
  pen.stroke(hatches);
  pen.strokeStyle = palette.ripple;
  pen.stroke(ripples);
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Viewport} view
 * @param {Ground} ground
 * @param {Field} field
 */
function drawNumbers(pen, view, { map, path, palette }, { costs }) {
  const {
    scale: side,
    visible: { top, bottom },
  } = view;
  const underPath = new Set(
    path.filter(([row]) => row >= top && row < bottom).map((cell) => indexOf(map, cell)),
  );
  pen.font = `${Math.min(side * 0.36, 15)}px system-ui, sans-serif`;
  pen.fillStyle = palette.ink;
  forEachVisible(view, (row, col, x, y) => {
    const [cost, index] = [costs[row][col], row * map.cols + col];
    if (cost < 0 || !isOpen(map.cells[index]) || underPath.has(index)) return;
    pen.fillText(
      String(Number(cost.toFixed(cost < 100 ? 1 : 0))),
      x + side / 2,
      y + side / 2,
      side - 3,
    );
  });
}
