// Keeps one of the state's outcomes in step with what it depends on, through a service that may be
// slow, stop, come back or change its key.

import { Latest } from "./latest.js";
import { Problem } from "./service.js";
import { state, update, watch } from "./state.js";

/**
 * @typedef {object} Question
 * @property {"route" | "tradeoff" | "field" | "flow" | "walls" | "maps" | "reading"} name
 *   Where in the state its outcome goes.
 * @property {() => unknown[]} inputs
 * @property {() => unknown} [subject] An answer that is a moment old is worth showing, but not one
 *   about another subject.
 * @property {() => boolean} [wanted]
 * @property {number} [pause] Milliseconds between requests while the inputs keep changing.
 * @property {(signal: AbortSignal) => Promise<unknown>} ask
 */

/** Milliseconds without an answer before the page says so. */
const OVERDUE = 3000;

/** Milliseconds before a failure that may pass is tried again: at first, and at most. */
const FIRST_RETRY = 1000;
const LAST_RETRY = 15_000;

/**
 * For each question that waits to be tried again, how to do it now.
 * @type {Set<() => void>}
 */
const retries = new Set();

/** @param {Question} question */
export function keepAnswered(question) {
  const { name, inputs, subject = () => undefined, wanted = () => true } = question;
  const latest = new Latest(question.pause ?? 0);
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let overdue;
  /** @type {typeof overdue} */
  let retry;
  let delay = FIRST_RETRY;

  function stopWaiting() {
    clearTimeout(overdue);
    overdue = undefined;
  }

  function expect() {
    overdue ??= setTimeout(() => update({ [name]: { pending: true, overdue: true } }), OVERDUE);
  }

  function ask() {
    clearTimeout(retry);
    retries.delete(ask);
    if (state.locked || !wanted()) {
      latest.cancel();
      stopWaiting();
      update({ [name]: {} });
      return;
    }
    expect();
    update({ [name]: { ...state[name], pending: true } });
    latest.ask((signal) =>
      question.ask(signal).then(
        (value) => () => show({ value }),
        (error) => () => show({ problem: Problem.from(error) }),
      ),
    );
  }

  /** @param {{value?: unknown, problem?: Problem}} outcome */
  function show(outcome) {
    const { problem } = outcome;
    stopWaiting();
    if (problem?.code === "unauthorized") return update({ needsKey: true, locked: true });
    if (latest.outdated) expect();
    if (!problem?.mayPass) {
      delay = FIRST_RETRY;
      [...retries].forEach((again) => again()); // the service is back
    } else if (!latest.outdated) {
      retries.add(ask);
      retry = setTimeout(ask, delay);
      delay = Math.min(2 * delay, LAST_RETRY);
    }
    update({ [name]: { ...outcome, pending: latest.outdated } });
  }

  watch(
    () => [subject()],
    () => {
      latest.cancel();
      stopWaiting();
    },
  );
  watch(() => [subject(), state.attempt, state.locked, wanted(), ...inputs()], ask);
}
