// Mouse, pen and fingers on the board. One pointer draws, drags an end or pans; two fingers pinch.

import { placeGoal, placeStart, remember, restore } from "./actions.js";
import { contains, nearestInside, sameCell } from "./map.js";
import { markerRadius } from "./marks.js";
import { sidesAlong } from "./maze.js";
import { state, update, watch } from "./state.js";
import { brushAt, drawLine, drawSides, finishLink, toggleSide, useTool } from "./tools.js";

/** @import { Point } from "./layout.js" */
/** @import { Cell } from "./map.js" */
/** @import { Viewport } from "./viewport.js" */

/**
 * @typedef {object} Gesture
 * @property {(from: Point, to: Point) => void} drag
 * @property {(at: Point) => void} [drop] At the end of a drag.
 * @property {(at: Point) => void} [tap] In place of a drag.
 */

/** In pixels: how far from the middle of a marker a finger still drags it, and how far a tap may slip. */
const FINGER_REACH = 20;
const SLIP = { finger: 8, mouse: 3 };

/** @type {(event: MouseEvent) => Point} */
const pointOf = (event) => ({ x: event.offsetX, y: event.offsetY });

/** @type {(a: Point, b: Point) => number} */
const gap = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Viewport} view
 */
export function attachPointer(canvas, view) {
  /** @type {Map<number, Point>} */
  const pressed = new Map();
  /** @type {Gesture | undefined} */
  let gesture;
  let [before, dragging] = [state.scene, false];

  canvas.addEventListener("pointerdown", (event) => {
    canvas.setPointerCapture(event.pointerId);
    pressed.set(event.pointerId, pointOf(event));
    if (pressed.size > 1) return abandon(); // the first finger of a pinch was not meant to draw
    before = state.scene;
    gesture = chooseGesture(view, event);
    dragging = !gesture.tap;
    if (dragging) gesture.drag(pointOf(event), pointOf(event));
  });

  canvas.addEventListener("pointermove", (event) => {
    const [from, to] = [pressed.get(event.pointerId), pointOf(event)];
    if (event.pointerType !== "touch") hover(canvas, view, event);
    if (!from) return;
    const other = [...pressed].find(([id]) => id !== event.pointerId);
    dragging ||=
      !!other || gap(from, to) > SLIP[event.pointerType === "touch" ? "finger" : "mouse"];
    if (!dragging) return;
    pressed.set(event.pointerId, to);
    if (other) pinch(view, other[1], from, to);
    else gesture?.drag(from, to);
  });

  canvas.addEventListener("pointerup", (event) => {
    const at = pressed.get(event.pointerId);
    pressed.delete(event.pointerId);
    if (!gesture || !at) return;
    (dragging ? gesture.drop : gesture.tap)?.(at);
    remember(before);
    gesture = undefined;
  });

  canvas.addEventListener("pointercancel", (event) => {
    pressed.delete(event.pointerId);
    abandon();
  });

  function abandon() {
    if (gesture && before !== state.scene) restore(before);
    if (gesture && dragging) update({ anchor: undefined });
    gesture = undefined;
  }

  watch(
    () => [state.source],
    () => (gesture = undefined),
  );
  canvas.addEventListener("pointerleave", () => update({ cursor: undefined }));
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener("wheel", (event) => zoomByWheel(view, event), { passive: false });
}

/**
 * @param {Viewport} view
 * @param {PointerEvent} event
 * @returns {Gesture}
 */
function chooseGesture(view, event) {
  const { map } = state.scene;
  const cell = view.cellAt(pointOf(event));
  /** @type {Gesture["drag"]} */
  const pan = (from, to) => view.pan(to.x - from.x, to.y - from.y);
  if (event.button !== 0) return { drag: pan };

  /** @type {Gesture["tap"]} */
  const tap = (at) => (map.thin ? toggleSide(view.sideAt(at)) : useTool(cell));
  const place = endUnder(view, event);
  if (place) return { tap, drag: (_, to) => place(nearestInside(map, view.cellAt(to))) };
  if (state.tool === "pan" || !contains(map, cell)) return { drag: pan };
  if (map.thin) {
    return { tap, drag: (from, to) => drawSides(sidesAlong(view.postAt(from), view.postAt(to))) };
  }
  if (state.tool === "link") {
    return {
      tap,
      drag: (_, to) => update({ anchor: cell, cursor: nearestInside(map, view.cellAt(to)) }),
      drop: (at) => finishLink(view.cellAt(at)),
    };
  }
  const brush = brushAt(cell);
  /** @type {Gesture["drag"]} */
  const drag = (from, to) => drawLine(view.cellAt(from), view.cellAt(to), brush);
  return brush === undefined ? { tap, drag } : { drag };
}

/**
 * @param {Viewport} view
 * @param {PointerEvent} event
 * @returns {((cell: Cell) => void) | undefined} How to move the marker there, if there is one.
 */
function endUnder(view, event) {
  const [point, ends] = [pointOf(event), [state.scene.start, ...state.scene.goals]];
  // A finger needs help only where a cell is too small to hit.
  const helped = event.pointerType === "touch" && view.scale < FINGER_REACH;
  const gaps = ends.map((end) => gap(view.centreOf(end), point));
  const nearest = gaps.reduce((best, length, index) => (length < gaps[best] ? index : best), 0);
  const within = gaps[nearest] <= (helped ? FINGER_REACH : markerRadius(view));
  if (!within && (state.scene.map.thin || !sameCell(ends[nearest], view.cellAt(point))))
    return undefined;
  return nearest === 0 ? placeStart : (cell) => placeGoal(cell, nearest - 1);
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Viewport} view
 * @param {PointerEvent} event
 */
function hover(canvas, view, event) {
  const cell = view.cellAt(pointOf(event));
  const cursor = contains(state.scene.map, cell) ? cell : undefined;
  canvas.classList.toggle("grabs", !cursor || state.tool === "pan" || !!endUnder(view, event));
  if (`${cursor}` !== `${state.cursor}`) update({ cursor });
}

/**
 * One finger moves while the other, for this event, stands still.
 * @param {Viewport} view
 * @param {Point} still
 * @param {Point} from
 * @param {Point} to
 */
function pinch(view, still, from, to) {
  const middle = { x: (still.x + from.x) / 2, y: (still.y + from.y) / 2 };
  view.zoom(Math.max(gap(still, to), 1) / Math.max(gap(still, from), 1), middle);
  view.pan((to.x - from.x) / 2, (to.y - from.y) / 2);
}

/**
 * @param {Viewport} view
 * @param {WheelEvent} event
 */
function zoomByWheel(view, event) {
  event.preventDefault();
  const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
  const rate = event.ctrlKey ? 0.01 : 0.003; // a pinch on a touchpad comes as small turns with Ctrl
  view.zoom(Math.exp(-pixels * rate), pointOf(event));
}
