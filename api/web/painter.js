// Keeps a canvas's size and its picture of a scene up to date, at most once a frame.

import { contextOf } from "./dom.js";
import { GroundLayer } from "./ground.js";
import { Marks } from "./marks.js";
import { drawChokepoints, drawFlow, drawShortcuts } from "./overlays.js";
import { readPalette } from "./palette.js";
import { Pen } from "./pen.js";
import { inForce } from "./scene.js";
import { Viewport } from "./viewport.js";

/** @import { Cell } from "./map.js" */
/** @import { Scene } from "./scene.js" */
/** @import { Answer, Walls } from "./service.js" */
/** @import { Field } from "./state.js" */

/**
 * @typedef {object} Picture
 * @property {Scene} scene
 * @property {Answer} [answer]
 * @property {Cell[]} [wayRound]
 * @property {Field} [field]
 * @property {string[]} [flow]
 * @property {Walls} [walls]
 * @property {Cell} [cursor]
 * @property {Cell} [anchor]
 */

export class Painter {
  view = new Viewport(() => this.requestFrame());
  #ground = new GroundLayer();
  #palette = readPalette();
  #frameRequested = false;
  #canvas;
  #picture;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {() => Picture | undefined} picture
   */
  constructor(canvas, picture) {
    this.#canvas = canvas;
    this.#picture = picture;
    new ResizeObserver(() => {
      this.view.resize(canvas.clientWidth, canvas.clientHeight);
      this.#draw(); // now, or the old picture would show stretched for a frame
    }).observe(canvas);
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => {
      this.#palette = readPalette();
      this.requestFrame();
    });
  }

  requestFrame() {
    if (this.#frameRequested) return;
    this.#frameRequested = true;
    requestAnimationFrame(() => {
      this.#frameRequested = false;
      this.#draw();
    });
  }

  #draw() {
    const picture = this.#picture();
    if (!picture || !this.view.width) return;
    const { answer, wayRound, field, flow, walls, cursor, anchor } = picture;
    const scene = inForce(picture.scene);
    const pen = new Pen(this.#cleanContext(), this.view, this.#palette);
    const marks = new Marks(pen, scene);

    this.#ground.draw(pen, scene, field, (answer?.closest ?? answer)?.path ?? []);
    if (flow) drawFlow(pen, flow);
    if (walls && scene.show === "chokepoints") drawChokepoints(pen, walls);
    marks.links();
    if (wayRound) marks.wayRound(wayRound);
    if (answer) marks.route(answer);
    if (walls && scene.show === "shortcuts") drawShortcuts(pen, walls, answer?.broken ?? []);
    if (anchor) marks.unfinishedLink(anchor, cursor ?? anchor);
    if (cursor) marks.cursor(cursor);
    marks.ends(answer);
  }

  /** An empty canvas with a pixel for each of the screen's, and a context that works in CSS pixels. */
  #cleanContext() {
    const [canvas, view] = [this.#canvas, this.view];
    const [width, height] = [view.width, view.height].map((length) =>
      Math.round(length * devicePixelRatio),
    );
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    const context = contextOf(canvas);
    context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    context.clearRect(0, 0, view.width, view.height);
    context.lineCap = context.lineJoin = "round";
    context.textAlign = "center";
    context.textBaseline = "middle";
    return context;
  }
}
