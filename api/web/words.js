// Answers and cells put into words.

import { SOLID, WALL_BELOW, WALL_RIGHT, groundsOf, indexOf, kindAt, sameCell } from "./map.js";

/** @import { Cell } from "./map.js" */
/** @import { Scene, Setting } from "./scene.js" */
/** @import { Answer, Measure, Walls } from "./service.js" */
/** @import { Field } from "./state.js" */

const numbers = new Intl.NumberFormat("en", { maximumFractionDigits: 3 });
const roundNumbers = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 });

/** @type {(value: number) => string} */
export const figure = (value) => numbers.format(value >= 1 ? Math.round(value * 100) / 100 : value);

const compact = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 });

/** @type {(value: number) => string} */
export const shortFigure = (value) =>
  value >= 1000 && value < 10000 ? value.toFixed(0) : compact.format(value);

/** @type {(milliseconds: number) => string} */
export const duration = (milliseconds) =>
  milliseconds < 1
    ? `${Math.round(milliseconds * 1000) || "<1"} µs`
    : `${roundNumbers.format(milliseconds)} ms`;

/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) => `${figure(count)} ${noun}${count === 1 ? "" : "s"}`;

/**
 * What the search minimised.
 * @type {(measure: Measure) => number}
 */
export const lengthOf = ({ cost, distance }) => cost ?? distance;

/** @type {(measure: Measure) => string} */
export const describeLength = ({ cost, distance }) =>
  cost === undefined ? `Distance ${figure(distance)}` : `Cost ${figure(cost)}`;

/**
 * The detail must fit on one line, or the slider and the board below it would move while in use.
 * @param {Answer} answer
 * @returns {{headline: string, detail: string, shape: string}}
 */
export function describeAnswer(answer) {
  const { steps, breaks, turns, length, path } = answer.closest ?? answer;
  const walls = breaks === 0 ? "no walls" : counted(breaks, "wall");
  const walk = `${counted(steps, "step")}, breaking ${walls}`;
  if (!answer.reachable) {
    return {
      headline: "No way through",
      detail: answer.closest ? `Closest: ${walk}.` : "",
      shape: "",
    };
  }
  const shape =
    length !== undefined
      ? `${counted(path.length, "waypoint")}, ${figure(length)} long`
      : turns !== undefined
        ? counted(turns, "turn")
        : "";
  return { headline: describeLength(answer), detail: `${walk}.`, shape };
}

/**
 * @param {Walls} walls
 * @param {string} show Which of the two questions to answer.
 */
export function describeWalls({ reachable, cost, shortcut_count, shortcuts, chokepoints }, show) {
  if (show === "chokepoints") {
    if (!reachable) return "There is no route without breaks to cut.";
    if (chokepoints.length === 0) return "No single cell would cut the route.";
    return `${counted(chokepoints.length, "cell")} would each cut the route if built on.`;
  }
  if (shortcuts.length === 0)
    return `No single wall ${reachable ? "shortens the route" : "opens a way"}.`;
  const marked =
    shortcut_count > shortcuts.length ? ` The best ${shortcuts.length} are marked.` : "";
  const best = reachable
    ? `shorten the route, the best by ${figure(cost - shortcuts[0].cost)}`
    : `open a way, the best at a cost of ${figure(shortcuts[0].cost)}`;
  return `${counted(shortcut_count, "wall")} would each ${best}.${marked}`;
}

/** @param {Setting} setting */
export function describeRange({ initial, range = { min: 0, max: 0 } }) {
  const zero = Number(initial) < range.min ? `${initial}, or ` : "";
  const top = range.max === Number.MAX_SAFE_INTEGER ? "up" : `to ${figure(range.max)}`;
  return `Give ${zero}a ${range.whole ? "whole " : ""}number from ${figure(range.min)} ${top}.`;
}

/**
 * What breaking walls buys, up to the user's budget or just beyond it.
 * @param {Measure[]} tradeoff
 * @param {number} budget
 * @param {number} charted The most breaks that the trade-off covers.
 * @param {Answer | undefined} answer Which tells of a budget beyond that.
 */
export function describeTradeoff(tradeoff, budget, charted, answer) {
  const beyond = answer?.reachable && answer.breaks > charted ? [answer] : [];
  const gains = [...tradeoff, ...beyond];
  const [first, second] = gains;
  const most = counted(answer ? Math.max(budget, charted) : charted, "break");
  if (!first) return `Even ${most} do not get through.`;
  if (first.breaks > charted)
    return `It takes more than ${counted(charted, "break")} to get through.`;
  if (first.breaks > 0)
    return `It takes at least ${counted(first.breaks, "break")} to get through.`;
  if (!second) return `Even ${most} save nothing here.`;
  const best = gains.findLast(({ breaks }) => breaks > 0 && breaks <= budget) ?? second;
  const saved = lengthOf(first) - lengthOf(best);
  const saving = best.cost === undefined ? counted(saved, "step") : `${figure(saved)} in cost`;
  const saves = best.breaks <= budget ? "saves" : "would save";
  return `Breaking ${counted(best.breaks, "wall")} ${saves} ${saving}.`;
}

/**
 * @param {Cell} cell
 * @param {Scene} scene
 * @param {Field | undefined} field
 */
export function describeCell(cell, scene, field) {
  const { map, start, goals, links } = scene;
  const { cost, strength, exits } = groundsOf(map, scene.cost)[kindAt(map, cell)];
  const [far, thin] = [field?.costs[cell[0]][cell[1]], map.thin?.[indexOf(map, cell)] ?? 0];
  const wall = strength > 1 ? `wall of strength ${strength}` : "wall";
  const facts = [
    kindAt(map, cell) === SOLID ? "solid" : strength ? wall : "open",
    cost !== 1 && `costs ${figure(cost)}`,
    exits && (exits.length ? `only ${exits.join(" or ").replaceAll("_", " ")}` : "no way out"),
    thin & WALL_RIGHT && "wall right",
    thin & WALL_BELOW && "wall below",
    links.some(({ from, to }) => sameCell(cell, from) || sameCell(cell, to)) && "link",
    sameCell(cell, start) && "start",
    goals.some((goal) => sameCell(cell, goal)) && "goal",
    far !== undefined && (far < 0 ? "out of reach" : `${figure(far)} from the start`),
  ];
  return `Row ${cell[0]}, column ${cell[1]}: ${facts.filter(Boolean).join(", ")}`;
}
