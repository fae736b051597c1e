// All that the page knows. Parts of the page change it with update() and follow it with watch():
// the address, the browser's storage, the forms and the board are all derived from it.

import { EXAMPLES } from "./examples.js";
import { differences } from "./scene.js";

/** @import { Cell } from "./map.js" */
/** @import { Draft, Reading } from "./reading.js" */
/** @import { Scene } from "./scene.js" */
/** @import { Answer, Measure, Problem, Reply, Walls } from "./service.js" */
/** @import { Spare } from "./storage.js" */

/**
 * @template T
 * @typedef {object} Outcome What the service last said to one of the page's questions.
 * @property {T} [value]
 * @property {Problem} [problem]
 * @property {boolean} [pending] A newer answer is on its way.
 * @property {boolean} [overdue] It has been for so long that the last one was taken down.
 */

/**
 * @typedef {{gains: Measure[], wayRound: Cell[]}} Tradeoff
 * @typedef {{costs: number[][], highest: number}} Field
 * @typedef {{text: string, action?: {label: string, run: () => void}}} Notice
 * @typedef {{name: string, scene?: Scene}} Source What was opened; its scene, if that is known.
 * @typedef {{scene: Scene, source: Source}} Step
 *
 * @typedef {object} State
 * @property {Scene} scene
 * @property {Source} source
 * @property {Step[]} past What undo goes back to, the latest last.
 * @property {Step[]} future And redo.
 * @property {"saving" | "by link" | "failed" | undefined} keeping Unless all is in storage.
 * @property {Spare | undefined} spare What could go, if keeping failed for want of room.
 * @property {string} tool
 * @property {string} asked Whose request is shown and copied: the "path"'s, or the "overlay"'s.
 * @property {Cell | undefined} cursor The cell under the pointer, or the keyboard's.
 * @property {Cell | undefined} anchor Where the link that is being drawn begins.
 * @property {Outcome<{answer: Answer, timings: Reply["timings"]}>} route
 * @property {Outcome<Tradeoff>} tradeoff
 * @property {Outcome<Field>} field
 * @property {Outcome<string[]>} flow
 * @property {Outcome<Walls>} walls
 * @property {{version: string, cpu: string} | undefined} info
 * @property {Outcome<string[]>} maps The names of the service's own.
 * @property {boolean} opening The dialog for the user's own map is up.
 * @property {Draft} draft What is in it.
 * @property {Outcome<Reading>} reading
 * @property {boolean} needsKey The service has an API key.
 * @property {boolean} locked And the page has not been given it.
 * @property {number} attempt Goes up to have every question asked again.
 * @property {Notice | undefined} notice
 */

export const FIRST_SOURCE = { name: EXAMPLES[0].name, scene: EXAMPLES[0].build() };

/** @type {Draft} */
export const EMPTY_DRAFT = { input: { text: "" }, options: {} };

/** @type {Readonly<State>} */
export const state = {
  scene: FIRST_SOURCE.scene,
  source: FIRST_SOURCE,
  past: [],
  future: [],
  keeping: undefined,
  spare: undefined,
  tool: "wall",
  asked: "path",
  cursor: undefined,
  anchor: undefined,
  route: {},
  tradeoff: {},
  field: {},
  flow: {},
  walls: {},
  info: undefined,
  maps: {},
  opening: false,
  draft: EMPTY_DRAFT,
  reading: {},
  needsKey: false,
  locked: false,
  attempt: 0,
  notice: undefined,
};

/** The answers that are about the scene. */
export const outcomes = () => [state.route, state.tradeoff, state.field, state.flow, state.walls];

export function isEdited() {
  const { scene, source } = state;
  return !source.scene || Object.keys(differences(scene, source.scene)).length > 0;
}

/** The path that breaks nothing, while it is current, is not the answer and hides no overlay. */
export function wayRound() {
  const { scene, route, tradeoff } = state;
  const path = tradeoff.value?.wayRound;
  return route.value?.answer.breaks && !tradeoff.pending && !scene.show && path?.length
    ? path
    : undefined;
}

/** @type {(() => void)[]} */
const watchers = [];

/** @param {Partial<State>} changes */
export function update(changes) {
  Object.assign(state, changes);
  for (const watcher of watchers) watcher();
}

/**
 * Runs `react` now, and whenever one of the inputs becomes another value.
 * @param {() => unknown[]} inputs
 * @param {() => void} react
 */
export function watch(inputs, react) {
  let seen = inputs();
  watchers.push(() => {
    const now = inputs();
    if (now.every((value, index) => value === seen[index])) return;
    seen = now;
    react();
  });
  react();
}
