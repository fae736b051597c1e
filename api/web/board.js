// The board: the state as a picture, and the ways to handle it.

import { element } from "./dom.js";
import { attachKeyboard } from "./keyboard.js";
import { Painter } from "./painter.js";
import { attachPointer } from "./pointer.js";
import { inForce } from "./scene.js";
import { state, watch, wayRound } from "./state.js";

const picture = () => ({
  scene: state.scene,
  answer: state.route.value?.answer,
  wayRound: wayRound(),
  field: state.field.value,
  flow: state.flow.value,
  walls: state.walls.value,
  cursor: state.cursor,
  anchor: state.anchor,
});

export function mountBoard() {
  const canvas = element("board", HTMLCanvasElement);
  const painter = new Painter(canvas, picture);
  const { view } = painter;
  watch(
    () => [state.source, inForce(state.scene).hex],
    () => view.fit(state.scene.map, inForce(state.scene).hex),
  );
  watch(
    () => Object.values(picture()),
    () => painter.requestFrame(),
  );

  element("zoom-in").addEventListener("click", () => view.zoom(2));
  element("zoom-out").addEventListener("click", () => view.zoom(1 / 2));
  element("zoom-fit").addEventListener("click", () => view.fit());
  attachPointer(canvas, view);
  attachKeyboard(canvas, view);
}
