// Draws what lies on the cells: the path, its broken walls, links, the ends and the cursor. Each has
// a shape of its own, and a least size that keeps it in sight on a large map.

import { clamp, sameCell } from "./map.js";
import { addArrowhead, addLine, along, bearing, box } from "./pen.js";

/** @import { Point } from "./layout.js" */
/** @import { Cell } from "./map.js" */
/** @import { Pen } from "./pen.js" */
/** @import { Scene } from "./scene.js" */
/** @import { Answer, Walk } from "./service.js" */
/** @import { Viewport } from "./viewport.js" */

/** @type {(view: Viewport) => number} */
export const markerRadius = (view) => clamp(view.scale * 0.43, 9, 24);

/** @type {(a: Point, b: Point) => Point} */
const midway = (a, b) => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });

export class Marks {
  #pen;
  #view;
  #palette;
  #scene;
  #linked;

  /**
   * @param {Pen} pen
   * @param {Scene} scene
   */
  constructor(pen, scene) {
    this.#pen = pen;
    this.#view = pen.view;
    this.#palette = pen.palette;
    this.#scene = scene;
    this.#linked = new Set(scene.links.map(({ from, to }) => `${from} ${to}`));
  }

  /**
   * The way to the goal, or dashed, the way to the closest cell.
   * @param {Answer} answer
   */
  route(answer) {
    const walk = answer.closest ?? answer;
    const width = clamp(this.#view.scale * 0.2, 2.5, 9);
    const line = this.#trace(walk.path);
    this.#sweep(line);
    this.#pen.strokeClearly(line, this.#palette.path, width, answer.closest && [width, width * 2]);
    if (walk.length !== undefined) this.#waypoints(walk.path, width);
    if (!this.#scene.map.thin) this.#brokenWalls(walk);
    if (answer.closest) {
      const ring = box(this.#view.centreOf(answer.closest.cell), markerRadius(this.#view) * 1.4, 1);
      this.#pen.strokeClearly(ring, this.#palette.path, width * 0.75);
    }
  }

  /** @param {Cell[]} path */
  wayRound(path) {
    const width = clamp(this.#view.scale * 0.11, 2, 4);
    this.#pen.stroke(this.#trace(path), this.#palette.muted, width, [0, width * 2.5]);
  }

  links() {
    for (const { from, to } of this.#scene.links) {
      if (this.#view.mayShow(from, to)) this.#link(from, to, []);
    }
  }

  /**
   * @param {Cell} from
   * @param {Cell} to
   */
  unfinishedLink(from, to) {
    this.#link(from, to, [2, 6]);
  }

  /** @param {Cell} cell */
  cursor(cell) {
    const [centre, { scale }] = [this.#view.centreOf(cell), this.#view];
    const hexagon = this.#scene.hex && scale >= 6;
    const shape = hexagon
      ? this.#view.outlineAt(centre)
      : box(centre, Math.max(scale / 2, 3), 0.15);
    this.#pen.strokeClearly(shape, this.#palette.ink, 2);
  }

  /** @param {Answer | undefined} answer */
  ends(answer) {
    const { start, goals, map } = this.#scene;
    const radius = markerRadius(this.#view);
    for (const goal of goals) this.#end(goal, "G", 0.35, this.#palette.goal);
    this.#end(start, "S", 1, this.#palette.start);
    // A marker must not hide that a wall beside it, or under it, is broken.
    if (answer && map.thin) this.#brokenWalls(answer.closest ?? answer);
    const last = answer?.broken.at(-1);
    if (last && !map.thin && goals.some((goal) => sameCell(goal, last))) {
      this.#cross(
        along(this.#view.centreOf(last), -Math.PI / 4, radius * 1.2),
        Math.max(radius * 0.55, 6),
      );
    }
  }

  /**
   * @param {Cell} cell
   * @param {string} letter
   * @param {number} roundness
   * @param {string} colour
   */
  #end(cell, letter, roundness, colour) {
    const { size, radius: reach } = this.#scene;
    if (!this.#view.mayShow(cell) && size === 1 && reach === 0) return;
    const [centre, radius, { scale }] = [
      this.#view.centreOf(cell),
      markerRadius(this.#view),
      this.#view,
    ];
    if (size > 1 || reach > 0) {
      const middle = along(centre, Math.PI / 4, ((size - 1) * scale) / Math.SQRT2);
      this.#pen.stroke(box(middle, (reach || size / 2) * scale, reach ? 1 : 0.05), colour, 2);
    }
    this.#pen.badge(box(centre, radius, roundness), colour);
    this.#pen.write(letter, centre, {
      size: radius * 1.2,
      weight: 700,
      colour: this.#palette.open,
    });
  }

  /**
   * Only turns matter, and only near the board: a maze's path may have half a million cells.
   * @param {Cell[]} path
   */
  #trace(path) {
    const [line, view] = [new Path2D(), this.#view];
    /** @type {(index: number) => boolean} */
    const isLink = (index) =>
      this.#linked.size > 0 && this.#linked.has(`${path[index - 1]} ${path[index]}`);
    /** @type {(index: number) => boolean} */
    const goesOn = (index) =>
      index + 1 < path.length &&
      !this.#scene.hex &&
      [0, 1].every(
        (axis) => path[index - 1][axis] + path[index + 1][axis] === 2 * path[index][axis],
      );
    let drawn = -1;
    for (let from = 0, to = 1; to < path.length; to++) {
      if (goesOn(to) && !isLink(to) && !isLink(to + 1)) continue;
      if (view.mayShow(path[from], path[to])) {
        const [a, b] = [view.centreOf(path[from]), view.centreOf(path[to])];
        if (drawn !== from) line.moveTo(a.x, a.y);
        if (isLink(to)) addArc(line, a, b);
        else line.lineTo(b.x, b.y);
        drawn = to;
      }
      from = to;
    }
    return line;
  }

  /**
   * The ground that a wide unit covers. A square one hangs from its top left cell.
   * @param {Path2D} line
   */
  #sweep(line) {
    const [{ size, radius }, { context }, { scale }] = [this.#scene, this.#pen, this.#view];
    if (size === 1 && radius === 0) return;
    context.save();
    context.globalAlpha = 0.14;
    context.translate(((size - 1) * scale) / 2, ((size - 1) * scale) / 2);
    if (size > 1) Object.assign(context, { lineCap: "square", lineJoin: "miter" });
    this.#pen.stroke(line, this.#palette.path, (2 * radius || size) * scale);
    context.restore();
  }

  /**
   * @param {Cell[]} cells
   * @param {number} width Of the path.
   */
  #waypoints(cells, width) {
    for (const cell of cells.filter((cell) => this.#view.mayShow(cell))) {
      this.#pen.badge(box(this.#view.centreOf(cell), width * 1.2, 1), this.#palette.path);
    }
  }

  /**
   * @param {Cell} from
   * @param {Cell} to
   * @param {number[]} dashes
   */
  #link(from, to, dashes) {
    const [a, b] = [from, to].map((cell) => this.#view.centreOf(cell));
    const radius = clamp(this.#view.scale * 0.36, 4, 20);
    const [arc, head] = [new Path2D(), new Path2D()];
    arc.moveTo(a.x, a.y);
    const top = addArc(arc, a, b);
    addArrowhead(head, along(top, bearing(a, b), radius / 2), bearing(a, b), radius * 1.2);
    this.#pen.stroke(arc, this.#palette.link, 2, dashes);
    if (!sameCell(from, to)) this.#pen.stroke(head, this.#palette.link, 2.5);
    for (const end of [a, b]) this.#pen.strokeClearly(box(end, radius, 1), this.#palette.link, 2.5);
  }

  /**
   * Where cells are smaller than the mark, one mark stands for those that it would overlap.
   * @param {Walk} walk
   */
  #brokenWalls({ path, broken }) {
    const { thin } = this.#scene.map;
    const radius = Math.max(this.#view.scale * (thin ? 0.3 : this.#scene.hex ? 0.38 : 0.5), 6);
    let [last, step] = [{ x: -Infinity, y: -Infinity }, 0];
    for (const cell of broken) {
      let centre = this.#view.centreOf(cell);
      if (thin) {
        while (!sameCell(path[step + 1], cell)) step++;
        centre = midway(this.#view.centreOf(path[step]), centre);
      }
      if (Math.max(Math.abs(centre.x - last.x), Math.abs(centre.y - last.y)) < 1.9 * radius)
        continue;
      this.#cross(centre, radius);
      last = centre;
    }
  }

  /**
   * @param {Point} centre
   * @param {number} radius
   */
  #cross({ x, y }, radius) {
    const [cross, arm] = [new Path2D(), radius * 0.42];
    for (const lean of [arm, -arm])
      addLine(cross, { x: x - lean, y: y - arm }, { x: x + lean, y: y + arm });
    this.#pen.badge(box({ x, y }, radius, 0.2), this.#palette.broken);
    this.#pen.stroke(cross, this.#palette.open, Math.max(radius / 5, 1.75));
  }
}

/**
 * A link bows to its left, so that the link back is another line.
 * @param {Path2D} shape It must be at `from`.
 * @param {Point} from
 * @param {Point} to
 * @returns {Point} The top of the bow.
 */
function addArc(shape, from, to) {
  const middle = midway(from, to);
  const pull = along(
    middle,
    bearing(from, to) - Math.PI / 2,
    Math.hypot(to.x - from.x, to.y - from.y) / 4,
  );
  shape.quadraticCurveTo(pull.x, pull.y, to.x, to.y);
  return midway(middle, pull);
}
