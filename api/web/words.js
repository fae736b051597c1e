// Answers and cells put into words.

import { KIND_NAMES, kindAt, sameCell } from "./map.js";

/** @import { Cell, Scene } from "./map.js" */
/** @import { Answer, Measure } from "./service.js" */
/** @import { Field } from "./state.js" */

const numbers = new Intl.NumberFormat("en", { maximumFractionDigits: 3 });
const roundNumbers = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 });

/** @type {(value: number) => string} */
export const figure = (value) => numbers.format(value >= 1 ? Math.round(value * 100) / 100 : value);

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
 * @returns {{headline: string, detail: string}}
 */
export function describeAnswer(answer) {
  const { steps, breaks } = answer.closest ?? answer;
  const walls = breaks === 0 ? "no walls" : counted(breaks, "wall");
  const walk = `${counted(steps, "step")}, breaking ${walls}`;
  if (answer.reachable) return { headline: describeLength(answer), detail: `${walk}.` };
  return { headline: "No way through", detail: answer.closest ? `Closest: ${walk}.` : "" };
}

/**
 * What breaking walls buys, up to the user's budget or just beyond it.
 * @param {Measure[]} tradeoff
 * @param {number} budget
 * @param {number} charted The most breaks that the trade-off covers.
 */
export function describeTradeoff(tradeoff, budget, charted) {
  const [first, second] = tradeoff;
  if (!first) return `Even ${counted(charted, "break")} do not get through.`;
  if (first.breaks > 0)
    return `It takes at least ${counted(first.breaks, "break")} to get through.`;
  if (!second) return `Even ${counted(charted, "break")} save nothing here.`;
  const best = tradeoff.findLast(({ breaks }) => breaks > 0 && breaks <= budget) ?? second;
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
export function describeCell(cell, { map, start, goal }, field) {
  const cost = field?.costs[cell[0]][cell[1]];
  const facts = [
    KIND_NAMES[kindAt(map, cell)],
    sameCell(cell, start) && "start",
    sameCell(cell, goal) && "goal",
    cost !== undefined && (cost < 0 ? "out of reach" : `${figure(cost)} from the start`),
  ];
  return `Row ${cell[0]}, column ${cell[1]}: ${facts.filter(Boolean).join(", ")}`;
}
