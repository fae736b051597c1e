// Draws the answers that are laid over the map: flow arrows, shortcuts and chokepoints.

import { clamp, sameCell } from "./map.js";
import { addArrow, addLine, along, bearing, box } from "./pen.js";
import { shortFigure } from "./words.js";

/** @import { Cell } from "./map.js" */
/** @import { Pen } from "./pen.js" */
/** @import { Walls } from "./service.js" */

/** The pixels that an arrow needs. Where cells are smaller, only some have one. */
const ARROW_ROOM = 11;

/** The side of a cell, in pixels, from which a shortcut carries its figure. */
const NUMBERED = 20;

/**
 * @param {Pen} pen
 * @param {string[]} next The move to make in each cell, as on a numeric keypad.
 */
export function drawFlow(pen, next) {
  const [{ view }, arrows] = [pen, new Path2D()];
  const stride = Math.ceil(ARROW_ROOM / view.scale);
  const room = stride * view.scale;
  view.forEachVisible(([row, col], centre) => {
    const key = Number(next[row][col]) - 1;
    if (key < 0 || key === 4) return;
    const to = view.centreOf([row + 1 - Math.floor(key / 3), col - 1 + (key % 3)]);
    addArrow(arrows, centre, bearing(centre, to), room * 0.27);
  }, stride);
  pen.stroke(arrows, pen.palette.muted, clamp(room / 18, 1, 2.5));
}

/**
 * Each with what it saves, or where there is no way without it, what the route then costs.
 * @param {Pen} pen
 * @param {Walls} walls
 * @param {Cell[]} broken These have a mark already.
 */
export function drawShortcuts(pen, { shortcuts, reachable, cost: without }, broken) {
  const { view, palette } = pen;
  const radius = Math.max(view.scale * 0.42, 3.5);
  for (const { cell, cost } of shortcuts.toReversed()) {
    if (broken.some((other) => sameCell(other, cell))) continue;
    const [centre, best] = [view.centreOf(cell), cost === shortcuts[0].cost];
    const shape = box(centre, radius, 0.3);
    if (best) pen.fill(shape, palette.broken);
    pen.stroke(shape, palette.broken, 2);
    if (view.scale < NUMBERED) continue;
    const text = reachable ? `−${shortFigure(without - cost)}` : shortFigure(cost);
    const look = { size: Math.min(radius * 0.9, 15), weight: 700, room: radius * 1.8 };
    pen.write(text, centre, { ...look, colour: best ? palette.open : "#ffffff" });
  }
}

/**
 * @param {Pen} pen
 * @param {Walls} walls
 */
export function drawChokepoints(pen, { chokepoints }) {
  const { view, palette } = pen;
  const radius = Math.max(view.scale / 2, 6);
  let last = { x: -Infinity, y: -Infinity };
  for (const cell of chokepoints) {
    const centre = view.centreOf(cell);
    if (!view.mayShow(cell) || Math.hypot(centre.x - last.x, centre.y - last.y) < radius) continue;
    const diamond = new Path2D();
    addLine(
      diamond,
      ...[0, 1, 2, 3].map((corner) => along(centre, (corner * Math.PI) / 2, radius)),
    );
    pen.fill(diamond, palette.chokepoint);
    last = centre;
  }
}
