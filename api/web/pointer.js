// Mouse, pen and fingers on the board. One pointer draws, drags an end or pans; two fingers pinch.

import { brushAt, paint, place, remember, restore } from "./actions.js";
import { contains, lineBetween, nearestInside, sameCell } from "./map.js";
import { markerRadius } from "./marks.js";
import { state, update, watch } from "./state.js";

/** @import { Point, Viewport } from "./viewport.js" */
/** @typedef {(from: Point, to: Point) => void} Drag */

/** How far from the middle of a marker a finger still takes it, in pixels. */
const FINGER_REACH = 20;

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
  /** @type {Drag | undefined} */
  let drag;
  let before = state.scene;

  canvas.addEventListener("pointerdown", (event) => {
    canvas.setPointerCapture(event.pointerId);
    pressed.set(event.pointerId, pointOf(event));
    if (pressed.size === 1) {
      before = state.scene;
      drag = chooseDrag(view, event);
      drag(pointOf(event), pointOf(event));
    } else {
      abandon(); // the first finger of a pinch was not meant to draw
    }
  });

  canvas.addEventListener("pointermove", (event) => {
    const [from, to] = [pressed.get(event.pointerId), pointOf(event)];
    if (from) {
      const other = [...pressed].find(([id]) => id !== event.pointerId);
      pressed.set(event.pointerId, to);
      if (other) pinch(view, other[1], from, to);
      else drag?.(from, to);
    }
    if (event.pointerType !== "touch") hover(canvas, view, event);
  });

  canvas.addEventListener("pointerup", (event) => {
    pressed.delete(event.pointerId);
    if (drag) remember(before);
    drag = undefined;
  });

  canvas.addEventListener("pointercancel", (event) => {
    pressed.delete(event.pointerId);
    abandon();
  });

  function abandon() {
    if (drag && before !== state.scene) restore(before);
    drag = undefined;
  }

  watch(
    () => [state.source],
    () => (drag = undefined),
  );
  canvas.addEventListener("pointerleave", () => update({ cursor: undefined }));
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener("wheel", (event) => zoomByWheel(view, event), { passive: false });
}

/**
 * @param {Viewport} view
 * @param {PointerEvent} event
 * @returns {Drag}
 */
function chooseDrag(view, event) {
  const { map } = state.scene;
  const [end, cell] = [endUnder(view, event), view.cellAt(pointOf(event))];
  const brush = contains(map, cell) ? brushAt(cell) : undefined;
  if (event.button === 0 && end) {
    return (from, to) => gap(from, to) > 0 && place(end, nearestInside(map, view.cellAt(to)));
  }
  if (event.button === 0 && brush !== undefined) {
    return (from, to) => paint(lineBetween(view.cellAt(from), view.cellAt(to)), brush);
  }
  return (from, to) => view.pan(to.x - from.x, to.y - from.y);
}

/**
 * @param {Viewport} view
 * @param {PointerEvent} event
 * @returns {"start" | "goal" | undefined}
 */
function endUnder(view, event) {
  const point = pointOf(event);
  const reach = Math.max(markerRadius(view), event.pointerType === "touch" ? FINGER_REACH : 0);
  /** @type {(end: "start" | "goal") => number} */
  const gapTo = (end) => gap(view.centreOf(state.scene[end]), point);
  const nearer = gapTo("start") <= gapTo("goal") ? "start" : "goal";
  return gapTo(nearer) <= reach || sameCell(state.scene[nearer], view.cellAt(point))
    ? nearer
    : undefined;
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
