// The canvas: keeps its size and its picture in step with the state, at most once a frame.

import { contextOf, element } from "./dom.js";
import { drawGround } from "./ground.js";
import { attachKeyboard } from "./keyboard.js";
import { Marks } from "./marks.js";
import { readPalette } from "./palette.js";
import { attachPointer } from "./pointer.js";
import { state, watch, wayRound } from "./state.js";
import { Viewport } from "./viewport.js";

const canvas = element("board", HTMLCanvasElement);
const view = new Viewport(requestFrame);
let palette = readPalette();
let frameRequested = false;

export function mountBoard() {
  new ResizeObserver(() => {
    view.resize(canvas.clientWidth, canvas.clientHeight);
    draw(); // now, or the old picture would show stretched for a frame
  }).observe(canvas);
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => {
    palette = readPalette();
    requestFrame();
  });
  watch(
    () => [state.source],
    () => view.fit(state.scene.map),
  );
  watch(
    () => [state.scene, state.cursor, state.route.value, state.field.value, wayRound()],
    requestFrame,
  );

  element("zoom-in").addEventListener("click", () => view.zoom(2));
  element("zoom-out").addEventListener("click", () => view.zoom(1 / 2));
  element("zoom-fit").addEventListener("click", () => view.fit());
  attachPointer(canvas, view);
  attachKeyboard(canvas, view);
}

function requestFrame() {
  if (frameRequested) return;
  frameRequested = true;
  requestAnimationFrame(() => {
    frameRequested = false;
    draw();
  });
}

function draw() {
  const { scene, route, field, cursor } = state;
  const answer = route.value?.answer;
  const path = (answer?.closest ?? answer)?.path ?? [];
  const pen = cleanPen();
  drawGround(pen, view, { map: scene.map, field: field.value, path, palette });
  const marks = new Marks(pen, view, palette);
  marks.wayRound(wayRound() ?? []);
  if (answer) marks.route(answer);
  if (cursor) marks.cursor(cursor);
  marks.goal(scene.goal);
  marks.start(scene.start);
}

/** An empty canvas with a pixel for each of the screen's, and a pen that works in CSS pixels. */
function cleanPen() {
  const [width, height] = [view.width, view.height].map((length) =>
    Math.round(length * devicePixelRatio),
  );
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const pen = contextOf(canvas);
  pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
  pen.clearRect(0, 0, view.width, view.height);
  pen.lineCap = pen.lineJoin = "round";
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  return pen;
}
