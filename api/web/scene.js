// A scene is a map with all that is asked of it. Like a map, it is a value.

import { DIRECTIONS, cached, groundsOf, kindsIn } from "./map.js";

/** @import { Cell, GridMap } from "./map.js" */

/**
 * @typedef {object} Settings
 * @property {number} maxBreaks
 * @property {string} minimize
 * @property {string} diagonal
 * @property {number} diagonalCost
 * @property {number} cost Of entering costly ground.
 * @property {string} hex
 * @property {number} size
 * @property {number} radius
 * @property {number} turnCost
 * @property {string} facing
 * @property {number} linkCost Of a link that has no cost of its own.
 * @property {string} pathFormat
 * @property {string} show What is laid over the map.
 *
 * @typedef {{from: Cell, to: Cell, cost?: number}} Link
 * @typedef {Settings & {map: GridMap, start: Cell, goals: Cell[], links: Link[]}} Scene
 *
 * @typedef {object} Setting
 * @property {string} name In a link.
 * @property {string} [field] In a request, if it is a rule of movement.
 * @property {number | string} initial
 * @property {string[]} [choices]
 * @property {{min: number, max: number, whole?: boolean}} [range] The initial value is allowed too.
 */

export const COSTS = { min: 0.001, max: 1_000_000 };

/** @type {Record<keyof Settings, Setting>} */
export const SETTINGS = {
  maxBreaks: {
    name: "breaks",
    initial: 1,
    range: { min: 0, max: Number.MAX_SAFE_INTEGER, whole: true },
  },
  minimize: { name: "minimize", initial: "distance", choices: ["distance", "breaks"] },
  diagonal: {
    name: "diagonal",
    field: "diagonal",
    initial: "never",
    choices: ["never", "both_sides_open", "one_side_open", "always"],
  },
  diagonalCost: {
    name: "diagonal_cost",
    field: "diagonal_cost",
    initial: Math.SQRT2,
    range: { min: 1, max: 2 },
  },
  cost: { name: "cost", initial: 3, range: COSTS },
  hex: {
    name: "hex",
    field: "hex",
    initial: "",
    choices: ["", "odd_r", "even_r", "odd_q", "even_q"],
  },
  size: { name: "unit", field: "size", initial: 1, range: { min: 1, max: 1000, whole: true } },
  radius: { name: "radius", field: "radius", initial: 0, range: { min: 0, max: 1000 } },
  turnCost: { name: "turn_cost", field: "turn_cost", initial: 0, range: COSTS },
  facing: {
    name: "facing",
    field: "facing",
    initial: "",
    choices: ["", ...Object.keys(DIRECTIONS)],
  },
  linkCost: { name: "link_cost", initial: 1, range: COSTS },
  pathFormat: { name: "path_format", initial: "cells", choices: ["cells", "waypoints"] },
  show: { name: "show", initial: "", choices: ["", "heat", "flow", "shortcuts", "chokepoints"] },
};

export const SETTING_KEYS = /** @type {(keyof Settings)[]} */ (Object.keys(SETTINGS));

const INITIAL = /** @type {Settings} */ (
  Object.fromEntries(SETTING_KEYS.map((key) => [key, SETTINGS[key].initial]))
);

/** @type {(map: GridMap, choices?: Partial<Scene>) => Scene} */
export const sceneOf = (map, choices) => ({
  ...INITIAL,
  map,
  start: [0, 0],
  goals: [[map.rows - 1, map.cols - 1]],
  links: [],
  ...choices,
});

/**
 * @param {Pick<Setting, "range" | "choices"> & Partial<Setting>} setting
 * @param {number | string} value
 */
export function allows({ initial, choices, range }, value) {
  if (typeof value === "string" || !range) return !!choices?.includes(`${value}`);
  const within = value >= range.min && value <= range.max;
  return value === initial || (within && (!range.whole || Number.isInteger(value)));
}

/**
 * What a scene has that another lacks.
 * @param {Scene} scene
 * @param {Scene} other
 * @returns {Partial<Scene>}
 */
export const differences = (scene, other) =>
  Object.fromEntries(
    Object.entries(scene).filter(
      ([key, value]) => value !== other[/** @type {keyof Scene} */ (key)],
    ),
  );

/** @type {(scene: Scene) => boolean} */
export const hasOneWay = ({ map, cost }) => {
  const grounds = groundsOf(map, cost);
  return kindsIn(map).some((kind) => grounds[kind].exits);
};

/**
 * What the service does not combine: the first of each, while it holds, rules out the settings,
 * tools and overlays after it. None is ruled out by one further down.
 * @type {[name: string, holds: (scene: Scene) => unknown, excluded: string][]}
 */
const EXCLUSIONS = [
  [
    "thin walls",
    ({ map }) => map.thin,
    "diagonal cost hex size radius linkCost pathFormat solid costly one-way link shortcuts chokepoints",
  ],
  ["hexagons", ({ hex }) => hex, "diagonal size radius turnCost pathFormat one-way"],
  ["a square unit", ({ size }) => size > 1, "radius maxBreaks minimize shortcuts chokepoints"],
  ["a round unit", ({ radius }) => radius > 0, "maxBreaks minimize shortcuts chokepoints"],
  ["a turn cost", ({ turnCost }) => turnCost > 0, "flow shortcuts chokepoints"],
  ["links", ({ links }) => links.length, "pathFormat flow"],
  ["one-way cells", hasOneWay, "pathFormat"],
  ["several goals", ({ goals }) => goals.length > 1, "shortcuts chokepoints"],
];

const settle = cached((/** @type {Scene} */ given) => {
  const scene = { ...given };
  /** @type {Map<string, string>} */
  const reasons = new Map();
  for (const [name, holds, excluded] of EXCLUSIONS) {
    for (const word of holds(scene) ? excluded.split(" ") : []) {
      if (!reasons.has(word)) reasons.set(word, `Not with ${name}.`);
      if (word in INITIAL) Object.assign(scene, { [word]: Reflect.get(INITIAL, word) });
    }
  }
  if (reasons.has("maxBreaks")) scene.maxBreaks = 0;
  if (reasons.has(scene.show)) scene.show = INITIAL.show;
  if (scene.diagonal === INITIAL.diagonal) scene.diagonalCost = INITIAL.diagonalCost;
  if (scene.turnCost === INITIAL.turnCost) scene.facing = INITIAL.facing;
  return { scene, reasons };
});

/**
 * The scene as it is solved. A setting that is ruled out rests, and is back when it can be.
 * @type {(scene: Scene) => Scene}
 */
export const inForce = (scene) => settle(scene).scene;

/**
 * Why a setting, a tool or an overlay cannot be used, if it cannot.
 * @type {(scene: Scene, name: string) => string | undefined}
 */
export const whyNot = (scene, name) => settle(scene).reasons.get(name);
