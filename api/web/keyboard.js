// The board by keyboard: a cursor that arrows move, and keys that act where it stands.

import { brushAt, paint, place, remember, toolBrush } from "./actions.js";
import { announce } from "./dom.js";
import { lineBetween, nearestInside } from "./map.js";
import { state, update } from "./state.js";
import { describeCell } from "./words.js";

/** @import { Cell } from "./map.js" */
/** @import { Viewport } from "./viewport.js" */

const ARROWS = /** @type {Record<string, Cell>} */ ({
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
});

const LONG_STEP = 10;

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Viewport} view
 */
export function attachKeyboard(canvas, view) {
  canvas.addEventListener("focus", () => {
    if (canvas.matches(":focus-visible")) moveTo(view, state.cursor ?? state.scene.start);
  });
  canvas.addEventListener("blur", () => update({ cursor: undefined }));
  canvas.addEventListener("keydown", (event) => {
    const act = actionFor(event, view, state.cursor ?? state.scene.start);
    if (!act) return;
    event.preventDefault();
    const before = state.scene;
    act();
    remember(before);
  });
}

/**
 * @param {KeyboardEvent} event
 * @param {Viewport} view
 * @param {Cell} cursor
 * @returns {(() => void) | undefined}
 */
function actionFor(event, view, cursor) {
  if (event.key in ARROWS && !event.metaKey) return () => step(event, view, cursor);
  if (event.ctrlKey || event.metaKey || event.altKey) return undefined;
  const useTool = () => {
    const brush = brushAt(cursor);
    if (brush !== undefined) paint([cursor], brush);
    moveTo(view, cursor);
  };
  return {
    " ": useTool,
    enter: useTool,
    s: () =>
      announce(place("start", cursor) ? "Start moved here." : "The start needs an open cell."),
    g: () => place("goal", cursor) && announce("Goal moved here."),
    home: () => moveTo(view, state.scene.start),
    end: () => moveTo(view, state.scene.goal),
    "+": () => view.zoom(2, view.centreOf(cursor)),
    "=": () => view.zoom(2, view.centreOf(cursor)),
    "-": () => view.zoom(1 / 2, view.centreOf(cursor)),
    0: () => view.fit(),
  }[event.key.toLowerCase()];
}

/**
 * @param {KeyboardEvent} event An arrow key. Ctrl or Alt makes the step long, and Shift draws along it.
 * @param {Viewport} view
 * @param {Cell} from
 */
function step(event, view, from) {
  const [down, right] = ARROWS[event.key].map(
    (way) => way * (event.ctrlKey || event.altKey ? LONG_STEP : 1),
  );
  const to = nearestInside(state.scene.map, [from[0] + down, from[1] + right]);
  const brush = toolBrush();
  if (event.shiftKey && brush !== undefined) paint(lineBetween(from, to), brush);
  moveTo(view, to);
}

/**
 * @param {Viewport} view
 * @param {Cell} cursor
 */
function moveTo(view, cursor) {
  update({ cursor });
  view.reveal(cursor);
  announce(describeCell(cursor, state.scene, state.field.value));
}
