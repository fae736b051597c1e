// The board by keyboard: a cursor that arrows move, and keys that act where it stands.

import { placeGoal, placeStart, remember } from "./actions.js";
import { announce } from "./dom.js";
import { lineBetween, nearestInside } from "./map.js";
import { hasWall } from "./maze.js";
import { state, update, watch } from "./state.js";
import { drawLine, drawSides, useTool } from "./tools.js";
import { describeCell } from "./words.js";

/** @import { Cell } from "./map.js" */
/** @import { Side } from "./maze.js" */
/** @import { Scene } from "./scene.js" */
/** @import { Viewport } from "./viewport.js" */

const ARROWS = /** @type {Record<string, Cell>} */ ({
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
});

const LONG_STEP = 10;

/**
 * Where the keys left the cursor, which the pointer and the focus take away with them.
 * @type {Cell | undefined}
 */
let resting;

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Viewport} view
 */
export function attachKeyboard(canvas, view) {
  /** @type {Scene | undefined} As the line that is being drawn has left it. */
  let lined;
  watch(
    () => [state.source],
    () => (resting = undefined),
  );
  canvas.addEventListener("focus", () => {
    if (canvas.matches(":focus-visible")) moveTo(view, resting ?? state.scene.start);
  });
  // A click takes the keys to where it was.
  canvas.addEventListener("pointerup", () => (resting = state.cursor ?? resting));
  canvas.addEventListener("blur", () => update({ cursor: undefined }));
  canvas.addEventListener("keydown", (event) => {
    const act = actionFor(event, view, resting ?? state.cursor ?? state.scene.start);
    if (!act) return;
    event.preventDefault();
    const [before, draws] = [state.scene, event.shiftKey && event.key in ARROWS];
    const continues = draws && lined === before;
    act();
    if (!continues) remember(before);
    lined = continues || (draws && state.scene !== before) ? state.scene : undefined;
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
  const press = () => {
    if (state.scene.map.thin) cycleSides(cursor);
    else useTool(cursor);
    moveTo(view, cursor);
  };
  return {
    " ": press,
    enter: press,
    escape: () => update({ anchor: undefined }),
    s: () => announce(placeStart(cursor) ? "Start moved here." : "The start needs an open cell."),
    g: () => {
      placeGoal(cursor);
      announce("Goal moved here.");
    },
    home: () => moveTo(view, state.scene.start),
    end: () => moveTo(view, state.scene.goals[0]),
    "+": () => view.zoom(2, view.centreOf(cursor)),
    "=": () => view.zoom(2, view.centreOf(cursor)),
    "-": () => view.zoom(1 / 2, view.centreOf(cursor)),
    0: () => view.fit(),
  }[event.key.toLowerCase()];
}

/**
 * Through no thin wall, one on the right, one below, and both.
 * @param {Cell} cell
 */
function cycleSides(cell) {
  const { map } = state.scene;
  /** @type {Side[]} */
  const sides = [
    [cell, [cell[0], cell[1] + 1]],
    [cell, [cell[0] + 1, cell[1]]],
  ];
  if (state.tool !== "wall") return drawSides(sides);
  for (const side of sides) {
    drawSides([side], !hasWall(map, side));
    if (hasWall(state.scene.map, side)) return;
  }
}

/**
 * @param {KeyboardEvent} event An arrow key. Ctrl or Alt makes the step long, and Shift draws along it.
 * @param {Viewport} view
 * @param {Cell} from
 */
function step(event, view, from) {
  const { map } = state.scene;
  const [down, right] = ARROWS[event.key].map(
    (way) => way * (event.ctrlKey || event.altKey ? LONG_STEP : 1),
  );
  const to = nearestInside(map, [from[0] + down, from[1] + right]);
  const line = lineBetween(from, to);
  if (event.shiftKey && map.thin)
    drawSides(line.slice(1).map((cell, index) => [line[index], cell]));
  else if (event.shiftKey) drawLine(from, to);
  moveTo(view, to);
}

/**
 * @param {Viewport} view
 * @param {Cell} cursor
 */
function moveTo(view, cursor) {
  resting = cursor;
  update({ cursor });
  view.reveal(cursor);
  announce(describeCell(cursor, state.scene, state.field.value));
}
