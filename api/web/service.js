// Calls to the service that served this page.

/** @import { Cell } from "./map.js" */

/**
 * @typedef {{distance: number, breaks: number, cost?: number}} Measure
 * @typedef {Measure & {steps: number, path: Cell[], broken: Cell[], turns?: number,
 *   length?: number}} Walk
 * @typedef {Walk & {rows: number, cols: number, start: Cell, goal: Cell, reachable: boolean,
 *   closest?: Walk & {cell: Cell}}} Answer
 * @typedef {{reachable: boolean, cost: number, shortcut_count: number,
 *   shortcuts: {cell: Cell, cost: number}[], chokepoints: Cell[]}} Walls
 * @typedef {{means: string, options: Record<string, unknown>}} Suggestion
 * @typedef {{text: string, timings: [stage: string, milliseconds: number][]}} Reply
 */

/** A refusal or a failure, with a message fit to show. */
export class Problem extends Error {
  /**
   * @param {string} code The service's, or empty when the service did not speak.
   * @param {string} detail
   * @param {{suggestions?: Suggestion[], mayPass?: boolean}} [more] Whether it may pass by itself.
   */
  constructor(code, detail, { suggestions = [], mayPass = false } = {}) {
    super(detail);
    this.code = code;
    this.suggestions = suggestions;
    this.mayPass = mayPass;
  }

  /** @param {unknown} error */
  static from(error) {
    if (error instanceof Problem) return error;
    return new Problem("", error instanceof Error ? error.message : String(error));
  }
}

/** Held here alone: never stored, linked or copied. */
let apiKey = "";

/** @param {string} key */
export function useApiKey(key) {
  apiKey = key;
}

/**
 * Beside the page, so that a proxy's path prefix is kept; without a user name or password.
 * @param {string} route
 */
export const urlOf = (route) => new URL(route, location.origin + location.pathname).href;

/**
 * @param {string} route
 * @param {AbortSignal} signal
 */
export async function get(route, signal) {
  return JSON.parse((await call(route, { signal })).text);
}

/**
 * @param {string} route
 * @param {string | Blob | FormData} body
 * @param {AbortSignal} signal
 */
export const post = (route, body, signal) => call(route, { method: "POST", body, signal });

/**
 * @param {string} route
 * @param {RequestInit} request
 * @returns {Promise<Reply>}
 */
async function call(route, request) {
  const began = performance.now();
  const headers = { ...(apiKey && { Authorization: `Bearer ${apiKey}` }) };
  let response, text;
  try {
    response = await fetch(urlOf(route), { ...request, headers });
    text = await response.text();
  } catch {
    const detail = "The service did not answer. Check that it is running; the page keeps trying.";
    throw new Problem("", detail, { mayPass: true });
  }
  if (!response.ok) throw refusal(response, text);
  return {
    text,
    timings: [...serverTimings(response), ["round trip", roundTrip(response, began)]],
  };
}

/**
 * The browser's own record, where it has one, leaves out the time that the page spent drawing.
 * @param {Response} response
 * @param {number} began
 */
function roundTrip(response, began) {
  const record = performance.getEntriesByName(response.url).find((one) => one.startTime >= began);
  return record?.duration ?? performance.now() - began;
}

performance.addEventListener("resourcetimingbufferfull", () => performance.clearResourceTimings());

/**
 * @param {Response} response
 * @param {string} text
 */
function refusal({ status, headers }, text) {
  const mayPass = status === 502 || status === 503;
  if (!headers.get("Content-Type")?.startsWith("application/problem+json")) {
    const detail = `Something in front of the service answered with status ${status}.`;
    return new Problem("", detail, { mayPass });
  }
  const { code, detail, suggestions = [] } = JSON.parse(text);
  return new Problem(code, withoutAdvice(detail, suggestions), { suggestions, mayPass });
}

/**
 * The page has buttons for the suggestions, and has made no slip with curl.
 * @param {string} detail
 * @param {Suggestion[]} suggestions
 */
function withoutAdvice(detail, suggestions) {
  const advice = ["curl", ...suggestions.map(({ means }) => `If ${means}, give`)];
  const [first, ...rest] = detail.split(/(?<=\.) (?=[A-Z])/);
  return [
    first,
    ...rest.filter((sentence) => !advice.some((part) => sentence.includes(part))),
  ].join(" ");
}

/**
 * @param {Response} response
 * @returns {Reply["timings"]}
 */
function serverTimings(response) {
  const header = response.headers.get("Server-Timing") ?? "";
  const stages = header.matchAll(/\b(decode|solve|encode);dur=([\d.]+)/g);
  return Array.from(stages, ([, stage, duration]) => [stage, Number(duration)]);
}
