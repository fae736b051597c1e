// All that the page knows. Parts of the page change it with update() and follow it with watch().

import { EXAMPLES } from "./examples.js";

/** @import { Cell, Scene } from "./map.js" */
/** @import { Answer, Measure, Problem, Reply } from "./service.js" */

/**
 * @template T
 * @typedef {object} Outcome What the service last said to one of the page's questions.
 * @property {T} [value]
 * @property {Problem} [problem]
 * @property {boolean} [pending] A newer answer is on its way.
 */

/**
 * @typedef {{gains: Measure[], wayRound: Cell[]}} Tradeoff
 * @typedef {{costs: number[][], highest: number}} Field
 * @typedef {{text: string, action?: {label: string, run: () => void}}} Notice
 * @typedef {{name: string, scene: Scene}} Source What was opened, before any change.
 *
 * @typedef {object} State
 * @property {Scene} scene
 * @property {Source} source
 * @property {{scene: Scene, source: Source}[]} history What undo goes back to, the latest last.
 * @property {string} tool
 * @property {Cell | undefined} cursor The cell under the pointer, or the keyboard's.
 * @property {Outcome<{answer: Answer, timings: Reply["timings"]}>} route
 * @property {Outcome<Tradeoff>} tradeoff
 * @property {Outcome<Field>} field
 * @property {boolean} needsKey The service has an API key.
 * @property {boolean} locked And the page has not been given it.
 * @property {number} attempt Goes up to have every question asked again.
 * @property {Notice | undefined} notice
 */

const first = { name: EXAMPLES[0].name, scene: EXAMPLES[0].build() };

/** @type {Readonly<State>} */
export const state = {
  scene: first.scene,
  source: first,
  history: [],
  tool: "wall",
  cursor: undefined,
  route: {},
  tradeoff: {},
  field: {},
  needsKey: false,
  locked: false,
  attempt: 0,
  notice: undefined,
};

/** The path that breaks nothing, while it is current, is not the answer and hides no heat map. */
export function wayRound() {
  const { scene, route, tradeoff } = state;
  const path = tradeoff.value?.wayRound;
  return route.value?.answer.breaks && !tradeoff.pending && !scene.heat && path?.length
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
