// What the page asks the service about itself and about the scene.

import { keepAnswered } from "./asking.js";
import { isOpenKind } from "./map.js";
import { OVERLAYS, routeBody, tradeoffBody } from "./requests.js";
import { inForce, whyNot } from "./scene.js";
import { Problem, get, post } from "./service.js";
import { state, update } from "./state.js";

/** @import { Question } from "./asking.js" */
/** @import { Cell, GridMap } from "./map.js" */
/** @import { Scene } from "./scene.js" */
/** @import { Measure, Reply } from "./service.js" */
/** @import { Field, Tradeoff } from "./state.js" */

/**
 * @typedef {object} SceneQuestion
 * @property {Question["name"]} name
 * @property {string} route
 * @property {(scene: Scene) => object} body
 * @property {(keyof Scene)[]} ignores What its answer does not depend on.
 * @property {(scene: Scene) => boolean} [wanted]
 * @property {number} pause
 * @property {(answer: any, scene: Scene, reply: Reply) => unknown} read
 */

/** @type {SceneQuestion[]} */
const QUESTIONS = [
  {
    name: "route",
    route: "solve",
    body: routeBody,
    ignores: ["show"],
    pause: 30,
    read: (answer, _, { timings }) => ({ answer, timings }),
  },
  {
    name: "tradeoff",
    route: "solve",
    body: tradeoffBody,
    ignores: ["show", "maxBreaks", "minimize"],
    wanted: (scene) => !whyNot(scene, "maxBreaks"),
    pause: 200,
    read: ({ results }) => compared(results),
  },
  {
    name: "field",
    ...OVERLAYS.heat,
    ignores: ["goals", "pathFormat", "minimize"],
    wanted: ({ show }) => show === "heat",
    pause: 100,
    read: ({ cost }, { map }) => measured(cost, map),
  },
  {
    name: "flow",
    ...OVERLAYS.flow,
    ignores: ["start", "maxBreaks", "pathFormat", "minimize"],
    wanted: ({ show }) => show === "flow",
    pause: 100,
    read: ({ next }) => next,
  },
  {
    name: "walls",
    ...OVERLAYS.shortcuts,
    ignores: ["show", "maxBreaks", "pathFormat", "minimize"],
    wanted: ({ show }) => show === "shortcuts" || show === "chokepoints",
    pause: 100,
    read: (answer) => answer,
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
function measured(costs, map) {
  let [highest, index] = [0, 0];
  for (const row of costs) {
    for (const cost of row) {
      if (cost > highest && isOpenKind(map, map.cells[index])) highest = cost;
      index++;
    }
  }
  return { costs, highest };
}

export async function startAsking() {
  // If /info fails, the first question will say why, or find that a key is needed.
  const info = await get("info", AbortSignal.timeout(2000)).catch(() => undefined);
  if (info) update({ info, needsKey: info.api_key_required, locked: info.api_key_required });

  for (const { route, body, ignores, wanted = () => true, read, ...question } of QUESTIONS) {
    keepAnswered({
      ...question,
      subject: () => state.source,
      inputs: () =>
        Object.entries(inForce(state.scene))
          .filter(([key]) => !ignores.some((ignored) => ignored === key))
          .map(([, value]) => value),
      wanted: () => wanted(inForce(state.scene)),
      async ask(signal) {
        const scene = inForce(state.scene);
        const reply = await post(route, JSON.stringify(body(scene)), signal);
        return read(JSON.parse(reply.text), scene, reply);
      },
    });
  }
  keepAnswered({
    name: "maps",
    inputs: () => [],
    ask: async (signal) =>
      (await get("maps", signal)).maps.map((/** @type {{name: string}} */ { name }) => name),
  });
}
