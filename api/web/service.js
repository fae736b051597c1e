// Calls to the service that served this page.

/** @import { Cell } from "./map.js" */

/**
 * @typedef {{distance: number, breaks: number, cost?: number}} Measure
 * @typedef {Measure & {steps: number, path: Cell[], broken: Cell[]}} Walk
 * @typedef {Walk & {rows: number, cols: number, start: Cell, goal: Cell, reachable: boolean,
 *   closest?: Walk & {cell: Cell}}} Answer
 * @typedef {{text: string, timings: [stage: string, milliseconds: number][]}} Reply
 */

/** A refusal or a failure, with a message fit to show. */
export class Problem extends Error {
  /**
   * @param {string} code The service's, or empty when the service did not speak.
   * @param {string} detail
   */
  constructor(code, detail) {
    super(detail);
    this.code = code;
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

/** @returns {Promise<{version: string, cpu: string, api_key_required: boolean}>} */
export async function fetchInfo() {
  return JSON.parse((await call("info", {})).text);
}

/**
 * @param {string} route
 * @param {string | Blob} body
 * @param {{signal?: AbortSignal, gzip?: boolean}} options
 */
export function post(route, body, { signal, gzip }) {
  const headers = {
    ...(apiKey && { Authorization: `Bearer ${apiKey}` }),
    ...(gzip && { "Content-Encoding": "gzip" }),
  };
  return call(route, { method: "POST", body, headers, signal });
}

/**
 * @param {string} route
 * @param {RequestInit} request
 * @returns {Promise<Reply>}
 */
async function call(route, request) {
  const began = performance.now();
  let response, text;
  try {
    response = await fetch(urlOf(route), request);
    text = await response.text();
  } catch {
    throw new Problem("", "The service did not answer. Check that it is running, then try again.");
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
function refusal(response, text) {
  if (!response.headers.get("Content-Type")?.startsWith("application/problem+json")) {
    return new Problem(
      "",
      `Something in front of the service answered with status ${response.status}.`,
    );
  }
  const { code, detail } = JSON.parse(text);
  return new Problem(code, detail);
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
