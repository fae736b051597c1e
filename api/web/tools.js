// What each tool does to the scene, whether by mouse, finger or key.

import { change } from "./actions.js";
import {
  COSTLY,
  DIRECTIONS,
  ONE_WAY,
  OPEN,
  OWN_GROUND,
  SOLID,
  WALL,
  contains,
  isOpenKind,
  kindAt,
  lineBetween,
  painted,
  sameCell,
} from "./map.js";
import { hasWall, walled } from "./maze.js";
import { state, update } from "./state.js";

/** @import { Cell } from "./map.js" */
/** @import { Side } from "./maze.js" */

/** What each plain drawing tool paints. The others are "one-way", "link" and "pan". */
const BRUSHES = /** @type {Record<string, number | undefined>} */ ({
  wall: WALL,
  solid: SOLID,
  costly: COSTLY,
  erase: OPEN,
});

/**
 * What a stroke that begins here paints: on a cell that already is the tool's kind, it erases.
 * @param {Cell} cell
 */
export function brushAt(cell) {
  const brush = BRUSHES[state.tool];
  return kindAt(state.scene.map, cell) === brush ? OPEN : brush;
}

/**
 * Leaves the start and the goals able to be stood on.
 * @param {Cell[]} cells
 * @param {number} kind
 */
function paint(cells, kind) {
  const { map, start, goals } = state.scene;
  const ends = isOpenKind(map, kind) ? [] : [start, ...goals];
  const allowed = cells.filter((cell) => !ends.some((end) => sameCell(end, cell)));
  const next = painted(map, allowed, kind);
  if (next !== map) change({ map: next });
}

/**
 * Draws from one cell to another. One-way cells point the way that the line runs.
 * @param {Cell} from
 * @param {Cell} to
 * @param {number} [brush]
 */
export function drawLine(from, to, brush = BRUSHES[state.tool]) {
  const line = lineBetween(from, to);
  if (brush !== undefined) paint(line, brush);
  if (state.tool === "erase") unlink(line);
  if (state.tool !== "one-way") return;
  line.slice(1).forEach((cell, index) => {
    const step = [cell[0] - line[index][0], cell[1] - line[index][1]];
    const way = Object.values(DIRECTIONS).findIndex((direction) => `${direction}` === `${step}`);
    paint([line[index], cell], ONE_WAY + way);
  });
}

/**
 * What a tap or the space bar does.
 * @param {Cell} cell
 */
export function useTool(cell) {
  if (!contains(state.scene.map, cell)) return;
  if (state.tool === "one-way") turnArrow(cell);
  else if (state.tool !== "link") drawLine(cell, cell, brushAt(cell));
  else if (state.anchor) finishLink(cell);
  else if (!unlink([cell])) update({ anchor: cell });
}

/**
 * Through the four directions, and back to an open cell.
 * @param {Cell} cell
 */
function turnArrow(cell) {
  const next = kindAt(state.scene.map, cell) + 1;
  paint([cell], next === OWN_GROUND ? OPEN : next > ONE_WAY && next < OWN_GROUND ? next : ONE_WAY);
}

/** @param {Cell} to */
export function finishLink(to) {
  const { anchor: from, scene } = state;
  update({ anchor: undefined });
  if (!from || sameCell(from, to) || !contains(scene.map, to)) return;
  const others = scene.links.filter(
    (link) => !(sameCell(link.from, from) && sameCell(link.to, to)),
  );
  change({ links: [...others, { from, to }] });
}

/**
 * Takes away the links that end on these cells.
 * @param {Cell[]} cells
 * @returns {boolean} Whether there were any.
 */
function unlink(cells) {
  const links = state.scene.links.filter(
    ({ from, to }) => !cells.some((cell) => sameCell(cell, from) || sameCell(cell, to)),
  );
  const found = links.length < state.scene.links.length;
  if (found) change({ links });
  return found;
}

/**
 * Draws or erases a maze's thin walls.
 * @param {Side[]} sides
 * @param {boolean} [standing]
 */
export function drawSides(sides, standing = state.tool === "wall") {
  const map = walled(state.scene.map, sides, standing);
  if (state.tool !== "pan" && map !== state.scene.map) change({ map });
}

/** @param {Side} side */
export function toggleSide(side) {
  drawSides([side], state.tool === "wall" && !hasWall(state.scene.map, side));
}
