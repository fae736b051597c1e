// The start and the goals that a file opens with.

import { SOLID, cellOf, isOpen, isOpenKind, kindAt, sameCell } from "./map.js";

/** @import { Cell, GridMap } from "./map.js" */

/**
 * The file's own ends, or where it has none to use, the first open cell and the last: in a maze
 * with a border, its entrance and its exit. The remarks say so.
 * @param {{start: Cell | null, goals: Cell[] | null, input: string}} given
 * @param {GridMap} map
 * @param {{start: boolean, goal: boolean}} asked Whether the user chose them.
 * @returns {{start: Cell, goals: Cell[], remarks: string[]}}
 */
export function endsOf({ start, goals, input }, map, asked) {
  /** @type {Cell} */
  const corner = [map.rows - 1, map.cols - 1];
  const open = new Uint8Array(map.cells).map((_, index) => +isOpenKind(map, map.cells[index]));
  if (!open.includes(1)) {
    return { start: [0, 0], goals: [corner], remarks: ["As it is read, it has no open cell."] };
  }
  // Where a file marks no ends, the service takes the corners, which mean nothing in a game's level.
  const isLevel = input === "tiled" || input === "map";
  const atOrigin = !asked.start && !!start && sameCell(start, [0, 0]);
  const atCorner = !asked.goal && goals?.length === 1 && sameCell(goals[0], corner);
  const cornersOpen = isOpen(map, [0, 0]) && isOpen(map, corner);
  if ((!start && !goals) || (isLevel && atOrigin && atCorner && !cornersOpen)) {
    const [first, last] = largestRegion(open, map.cols).map((index) => cellOf(map, index));
    return {
      start: first,
      goals: [last],
      remarks: ["It gives no ends, so S and G are in its largest open area."],
    };
  }

  const [first, last] = [open.indexOf(1), open.lastIndexOf(1)].map((index) => cellOf(map, index));
  const remarks = [];
  // A goal in a corner wall may be meant, as in a puzzle, unless the map is walled all round.
  const inBorder = kindAt(map, corner) === SOLID || !(isOpen(map, corner) || isOpen(map, [0, 0]));
  if (!goals || (atCorner && (inBorder || (isLevel && !isOpen(map, corner))))) {
    goals = [start && sameCell(start, last) ? first : last];
    remarks.push(`It gives no goal to use, so G is at ${goals[0].join(", ")}.`);
  }
  if (!start || !isOpen(map, start)) {
    const fault = start
      ? `Its start, ${start.join(", ")}, is not open`
      : "It gives no single start";
    start = sameCell(first, goals[0]) ? last : first;
    remarks.unshift(`${fault}, so S is at ${start.join(", ")}.`);
  }
  return { start, goals, remarks };
}

/**
 * A scan's first open pixel is often a speck outside its walls.
 * @param {Uint8Array} open 1 for each open cell. It is used up.
 * @param {number} cols
 * @returns {number[]} The first and the last index of the largest joined set of them.
 */
function largestRegion(open, cols) {
  const queue = new Int32Array(open.length);
  let [best, most, count] = [[0, 0], 0, 0];
  /** @param {number} index */
  const visit = (index) => {
    if (!open[index]) return;
    open[index] = 0;
    queue[count++] = index;
  };
  for (let first = open.indexOf(1); first >= 0; first = open.indexOf(1, first)) {
    let last = first;
    count = 0;
    visit(first);
    for (let next = 0; next < count; next++) {
      const index = queue[next];
      last = Math.max(last, index);
      if (index % cols > 0) visit(index - 1);
      if (index % cols < cols - 1) visit(index + 1);
      if (index >= cols) visit(index - cols);
      if (index + cols < open.length) visit(index + cols);
    }
    if (count > most) [best, most] = [[first, last], count];
  }
  return best;
}
