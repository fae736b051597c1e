// Draws the cells. They are kept as a bitmap of one pixel each, so a frame of panning costs one
// scaled copy whatever the size of the map. Shapes, patterns and numbers come once cells are large.

import { contextOf } from "./dom.js";
import {
  COSTLY,
  DIRECTIONS,
  OWN_GROUND,
  SOLID,
  WALL_BELOW,
  WALL_RIGHT,
  groundsOf,
  indexOf,
} from "./map.js";
import { mix, pixel } from "./palette.js";
import { addArrow, addArrowhead, addLine, along } from "./pen.js";

/** @import { Cell, Ground } from "./map.js" */
/** @import { Palette } from "./palette.js" */
/** @import { Pen } from "./pen.js" */
/** @import { Scene } from "./scene.js" */
/** @import { Field } from "./state.js" */

/** Few enough that their edges read as contour lines. */
const HEAT_BANDS = 16;

/** The sides of a cell, in pixels, from which it has thin walls, a pattern and a number. */
const WALLED = 2.5;
const PATTERNED = 7;
const NUMBERED = 24;

export class GroundLayer {
  #bitmap = document.createElement("canvas");
  /** @type {Uint8Array | Uint32Array} For each cell, an index into the colours. */
  #shades = new Uint8Array();
  /** @type {string[]} */
  #colours = [];
  /** @type {unknown[]} */
  #made = [];

  /**
   * @param {Pen} pen
   * @param {Scene} scene
   * @param {Field | undefined} field
   * @param {Cell[]} path No number is written under it.
   */
  draw(pen, scene, field, path) {
    const inputs = [scene.map, field, pen.palette];
    if (inputs.some((input, index) => input !== this.#made[index]))
      this.#shade(scene, field, pen.palette);
    this.#made = inputs;

    const { scale } = pen.view;
    if (scene.hex && scale >= PATTERNED) this.#drawHexagons(pen, scene);
    else this.#drawBitmap(pen, scene);
    if (scene.map.thin && scale >= WALLED) drawThinWalls(pen, scene, scene.map.thin);
    if (scale >= PATTERNED)
      drawPatterns(pen, scene, scene.show === "flow" || (!!field && scale >= NUMBERED));
    if (scale >= NUMBERED) drawNumbers(pen, scene, field, path);
  }

  /**
   * @param {Scene} scene
   * @param {Field | undefined} field
   * @param {Palette} palette
   */
  #shade({ map, cost }, field, palette) {
    const grounds = groundsOf(map, cost);
    const blend = blender();
    const plain = grounds.map((ground, kind) => colourOf(ground, kind, palette, blend));
    this.#colours = field ? [...plain, ...heatColours(palette)] : plain;
    this.#shades = field ? heated(map.cells, grounds, field) : map.cells;

    const image = new ImageData(map.cols, map.rows);
    const [pixels, shades] = [new Uint32Array(image.data.buffer), this.#shades];
    const words = Uint32Array.from(this.#colours, pixel);
    for (let index = 0; index < pixels.length; index++) pixels[index] = words[shades[index]];
    [this.#bitmap.width, this.#bitmap.height] = [map.cols, map.rows];
    contextOf(this.#bitmap).putImageData(image, 0, 0);
  }

  /**
   * @param {Pen} pen
   * @param {Scene} scene
   */
  #drawBitmap({ context, view, palette }, { map }) {
    const { top, left, bottom, right } = view.visible;
    const [rows, cols, { x, y, extent, scale }] = [bottom - top, right - left, view];
    const [across, down] = [extent.x / map.cols, extent.y / map.rows];
    const place = /** @type {const} */ ([
      x + left * across,
      y + top * down,
      cols * across,
      rows * down,
    ]);
    context.imageSmoothingEnabled = scale * devicePixelRatio < 2;
    context.drawImage(this.#bitmap, left, top, cols, rows, ...place);

    context.lineWidth = 1;
    context.setLineDash([]);
    context.strokeStyle = context.fillStyle = palette.rule;
    context.strokeRect(x - 0.5, y - 0.5, extent.x + 1, extent.y + 1);
    if (scale < PATTERNED) return;
    for (let row = top + 1; row < bottom; row++) {
      context.fillRect(place[0], Math.round(y + row * scale), place[2], 1);
    }
    for (let col = left + 1; col < right; col++) {
      context.fillRect(Math.round(x + col * scale), place[1], 1, place[3]);
    }
  }

  /**
   * One by one: a browser is slow to fill a single shape of thousands.
   * @param {Pen} pen
   * @param {Scene} scene
   */
  #drawHexagons(pen, { map }) {
    const { view } = pen;
    view.forEachVisible((cell, centre) => {
      const shape = view.outlineAt(centre);
      pen.fill(shape, this.#colours[this.#shades[indexOf(map, cell)]]);
      pen.stroke(shape, pen.palette.rule, 1);
    });
  }
}

/** @returns {typeof mix} One that works out few shades: a map may have a million grounds. */
function blender() {
  const SHADES = 256;
  /** @type {Record<string, Record<string, string[]>>} */
  const known = {};
  return (from, to, share) => {
    const shade = Math.round(share * SHADES);
    return (((known[from] ??= {})[to] ??= [])[shade] ??= mix(from, to, shade / SHADES));
  };
}

/**
 * A map's own grounds are the darker, the dearer or the stronger they are.
 * @param {Ground} ground
 * @param {number} kind
 * @param {Palette} palette
 * @param {typeof mix} blend
 */
function colourOf({ cost, strength, exits }, kind, palette, blend) {
  if (kind === SOLID) return palette.solid;
  if (kind === COSTLY) return palette.costly;
  if (strength) return blend(palette.wall, palette.solid, 0.6 - 0.6 / strength);
  if (cost > 1) return blend(palette.costly, palette.ripple, 0.5 - 0.5 / Math.sqrt(cost));
  if (cost < 1) return blend(palette.open, palette.start, 0.15);
  return exits ? blend(palette.open, palette.wall, 0.16) : palette.open;
}

/**
 * The bands, and then the same for costly ground, which shows through them.
 * @param {Palette} palette
 */
function heatColours({ near, midway, far, ripple }) {
  const bands = Array.from({ length: HEAT_BANDS }, (_, band) => {
    const way = (2 * band) / (HEAT_BANDS - 1);
    return way < 1 ? mix(near, midway, way) : mix(midway, far, way - 1);
  });
  return [...bands, ...bands.map((colour) => mix(colour, ripple, 0.4))];
}

/**
 * @param {Uint8Array | Uint32Array} cells
 * @param {Ground[]} grounds
 * @param {Field} field
 * @returns {Uint32Array} For each cell, its kind, or a heat colour numbered on from the kinds.
 */
function heated(cells, grounds, { costs, highest }) {
  const shades = Uint32Array.from(cells);
  const firstBand = grounds.map(({ cost }) => grounds.length + (cost > 1 ? HEAT_BANDS : 0));
  const bandsPerCost = (HEAT_BANDS - 1) / (highest || 1);
  let index = 0;
  for (const row of costs) {
    for (const cost of row) {
      const kind = cells[index];
      if (cost >= 0 && !grounds[kind].strength) {
        shades[index] = firstBand[kind] + Math.min(Math.round(cost * bandsPerCost), HEAT_BANDS - 1);
      }
      index++;
    }
  }
  return shades;
}

/**
 * @param {Pen} pen
 * @param {Scene} scene
 * @param {Uint8Array} thin
 */
function drawThinWalls({ context, view, palette }, { map }, thin) {
  const [side, width] = [view.scale, Math.min(Math.max(view.scale / 8, 1), 6)];
  const edge = (side - width) / 2;
  context.fillStyle = palette.wall;
  view.forEachVisible((cell, { x, y }) => {
    const walls = thin[indexOf(map, cell)];
    if (walls & WALL_RIGHT) context.fillRect(x + edge, y - edge - width, width, side + width);
    if (walls & WALL_BELOW) context.fillRect(x - edge - width, y + edge, side + width, width);
  });
  context.strokeStyle = palette.solid;
  context.lineWidth = width;
  context.strokeRect(view.x, view.y, view.extent.x, view.extent.y);
}

/**
 * Solid cells are hatched, costly ground has ripples and one-way cells have arrows, so that none is
 * told by colour alone.
 * @param {Pen} pen
 * @param {Scene} scene
 * @param {boolean} aside Whether to leave the middle of a cell to its number or flow arrow.
 */
function drawPatterns(pen, { map, cost, hex }, aside) {
  const { view, palette } = pen;
  const [hatches, ripples, arrows] = [new Path2D(), new Path2D(), new Path2D()];
  const [side, grounds] = [view.scale, groundsOf(map, cost)];
  const half = side * (hex ? 0.36 : 0.5);
  view.forEachVisible((cell, centre) => {
    const [kind, { x, y }] = [map.cells[indexOf(map, cell)], centre];
    const { cost, strength, exits } = grounds[kind];
    if (kind === SOLID) {
      addLine(hatches, { x: x - half, y }, { x, y: y - half });
      addLine(hatches, { x, y: y + half }, { x: x + half, y });
    } else if (exits && !hex) {
      const angles = exits.map((exit) => Math.atan2(...DIRECTIONS[exit]));
      if (angles.length === 1 && !aside) addArrow(arrows, centre, angles[0], side * 0.28);
      else
        angles.forEach((angle) =>
          addArrowhead(arrows, along(centre, angle, side * 0.44), angle, side * 0.16),
        );
    } else if (kind === COSTLY || (cost > 1 && !strength)) {
      const level = y + (aside || (kind >= OWN_GROUND && side >= NUMBERED) ? side * 0.32 : 0);
      const [bend, swell, reach] = [side * 0.05, side * 0.3, side * 0.28];
      ripples.moveTo(x - reach, level);
      ripples.bezierCurveTo(x - bend, level - swell, x + bend, level + swell, x + reach, level);
    }
  });
  const width = Math.max(1, side / 18);
  pen.stroke(hatches, palette.hatch, width);
  pen.stroke(ripples, palette.ripple, width);
  pen.stroke(arrows, palette.ink, width);
}

/**
 * The heat map's costs, or without it the costs and strengths of a map's own grounds.
 * @param {Pen} pen
 * @param {Scene} scene
 * @param {Field | undefined} field
 * @param {Cell[]} path
 */
function drawNumbers(pen, { map, cost }, field, path) {
  if (!field && !map.grounds) return;
  const { view, palette } = pen;
  const { top, bottom } = view.visible;
  const inView = path.filter(([row]) => row >= top && row < bottom);
  const underPath = new Set(inView.map((cell) => indexOf(map, cell)));
  const [grounds, size] = [groundsOf(map, cost), Math.min(view.scale * 0.36, 15)];
  view.forEachVisible((cell, centre) => {
    const index = indexOf(map, cell);
    const { cost, strength } = grounds[map.cells[index]];
    const own = map.cells[index] >= OWN_GROUND && (strength || cost) !== 1 ? strength || cost : -1;
    const number = field && !strength ? field.costs[cell[0]][cell[1]] : own;
    if (number < 0 || underPath.has(index)) return;
    const text = `${Number(number.toFixed(number < 1 ? 3 : number < 100 ? 1 : 0))}`;
    pen.write(text, centre, {
      size,
      colour: strength ? palette.open : palette.ink,
      room: view.scale - 3,
    });
  });
}
