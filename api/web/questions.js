// The three things that the page asks the service, each again whenever what it depends on changes.

import { Latest } from "./latest.js";
import { isOpen } from "./map.js";
import { fieldBody, routeBody, tradeoffBody } from "./requests.js";
import { Problem, post } from "./service.js";
import { state, update, watch } from "./state.js";

/** @import { Cell, GridMap, Scene } from "./map.js" */
/** @import { Measure, Reply } from "./service.js" */
/** @import { Field, Tradeoff } from "./state.js" */

/**
 * @typedef {object} Question
 * @property {"route" | "tradeoff" | "field"} name Where in the state its outcome goes.
 * @property {string} route
 * @property {(scene: Scene) => object} body
 * @property {(keyof Scene)[]} inputs
 * @property {(scene: Scene) => boolean} [wanted]
 * @property {number} pause Milliseconds between requests while the user draws.
 * @property {(reply: Reply, scene: Scene) => unknown} read
 */

/** @type {Question[]} */
const QUESTIONS = [
  {
    name: "route",
    route: "solve",
    body: routeBody,
    inputs: ["map", "start", "goal", "maxBreaks", "diagonal", "cost"],
    pause: 30,
    read: ({ text, timings }) => ({ answer: JSON.parse(text), timings }),
  },
  {
    name: "tradeoff",
    route: "solve",
    body: tradeoffBody,
    inputs: ["map", "start", "goal", "diagonal", "cost"],
    pause: 200,
    read: ({ text }) => compared(JSON.parse(text).results),
  },
  {
    name: "field",
    route: "field",
    body: fieldBody,
    inputs: ["map", "start", "maxBreaks", "diagonal", "cost", "heat"],
    wanted: (scene) => scene.heat,
    pause: 100,
    read: ({ text }, { map }) => measured(JSON.parse(text).cost, map),
  },
];

/**
 * @param {{tradeoff: Measure[], path: Cell[], error?: {code: string, detail: string}}[]} results
 * @returns {Tradeoff}
 */
function compared([{ tradeoff, error }, { path }]) {
  if (error) throw new Problem(error.code, error.detail);
  return { gains: tradeoff, wayRound: path };
}

/**
 * Walls have costs too, but the heat map does not colour them, so they do not stretch its scale.
 * @param {number[][]} costs
 * @param {GridMap} map
 * @returns {Field}
 */
function measured(costs, { cells }) {
  let [highest, index] = [0, 0];
  for (const row of costs) {
    for (const cost of row) if (isOpen(cells[index++]) && cost > highest) highest = cost;
  }
  return { costs, highest };
}

export function startAsking() {
  QUESTIONS.forEach(keepAnswered);
}

/** @param {Question} question */
function keepAnswered(question) {
  const { name, inputs, wanted = () => true } = question;
  const latest = new Latest(question.pause);

  // While the user draws, an answer that is a moment old is worth showing. One for another map is not.
  watch(
    () => [state.source],
    () => latest.cancel(),
  );
  watch(
    () => [state.source, state.attempt, state.locked, ...inputs.map((input) => state.scene[input])],
    () => {
      if (state.locked || !wanted(state.scene)) {
        latest.cancel();
        update({ [name]: {} });
      } else {
        update({ [name]: { ...state[name], pending: true } });
        latest.ask((signal) => answer(question, latest, signal));
      }
    },
  );
}

/**
 * @param {Question} question
 * @param {Latest} latest
 * @param {AbortSignal} signal
 * @returns {Promise<() => void>}
 */
async function answer({ name, route, body, read }, latest, signal) {
  const { scene } = state;
  try {
    const value = read(await post(route, JSON.stringify(body(scene)), { signal }), scene);
    return () => update({ [name]: { value, pending: latest.outdated } });
  } catch (error) {
    const problem = Problem.from(error);
    if (problem.code === "unauthorized") return () => update({ needsKey: true, locked: true });
    return () => update({ [name]: { problem, pending: latest.outdated } });
  }
}
