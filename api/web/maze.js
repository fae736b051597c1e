// Thin walls, which stand between cells. The wall round a maze is always there.

import { WALL_BELOW, WALL_RIGHT, contains, indexOf, lineBetween } from "./map.js";

/** @import { Cell, GridMap } from "./map.js" */
/** @typedef {[Cell, Cell]} Side Where two neighbouring cells meet. */

/**
 * Where in `thin` a side is.
 * @param {GridMap} map
 * @param {Side} side
 */
const placeOf = (map, [a, b]) => ({
  index: Math.min(indexOf(map, a), indexOf(map, b)),
  bit: a[0] === b[0] ? WALL_RIGHT : WALL_BELOW,
});

/**
 * @param {GridMap} map
 * @param {Side} side
 */
export function hasWall(map, side) {
  const { index, bit } = placeOf(map, side);
  return !!((map.thin?.[index] ?? 0) & bit);
}

/**
 * The maze with walls on these sides, or without; the same maze if it already is so.
 * @param {GridMap} map
 * @param {Side[]} sides
 * @param {boolean} standing
 * @returns {GridMap}
 */
export function walled(map, sides, standing) {
  const changed = sides.filter(
    (side) => side.every((cell) => contains(map, cell)) && hasWall(map, side) !== standing,
  );
  if (!map.thin || changed.length === 0) return map;
  const thin = map.thin.slice();
  for (const { index, bit } of changed.map((side) => placeOf(map, side))) thin[index] ^= bit;
  return { ...map, thin };
}

/**
 * The sides along a line between two posts, each named by the cell that it is top left of.
 * @param {Cell} from
 * @param {Cell} to
 * @returns {Side[]}
 */
export function sidesAlong(from, to) {
  const posts = lineBetween(from, to);
  return posts.slice(1).map((post, index) => {
    const [row, col] = post.map((at, axis) => Math.min(at, posts[index][axis]));
    return [post[0] === posts[index][0] ? [row - 1, col] : [row, col - 1], [row, col]];
  });
}

/**
 * In posts, dashes and bars, as the service reads it.
 * @param {GridMap} map
 */
export function mazeRows({ rows, cols, thin = new Uint8Array() }) {
  const lines = [`+${"--+".repeat(cols)}`];
  for (let row = 0; row < rows; row++) {
    const walls = [...thin.subarray(row * cols, (row + 1) * cols)];
    const across = walls.map((bits, col) =>
      bits & WALL_RIGHT || col === cols - 1 ? "  |" : "   ",
    );
    const under = walls.map((bits) => (bits & WALL_BELOW || row === rows - 1 ? "--+" : "  +"));
    lines.push(`|${across.join("")}`, `+${under.join("")}`);
  }
  return lines;
}
