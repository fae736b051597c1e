// Keeps an answer in step with a question that changes faster than it can be answered. One request
// is out at a time, so answers arrive in order, and only the newest question waits behind it.

/** Once the question has stood still this many milliseconds, an outdated request is given up. */
const PATIENCE = 1000;

/**
 * Asks, and returns how to show the answer.
 * @typedef {(signal: AbortSignal) => Promise<() => void>} Task
 */

export class Latest {
  /** @type {Task | undefined} */
  #waiting;
  /** @type {AbortController | undefined} */
  #running;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #impatience;
  #draining = false;
  #pause;

  /** @param {number} pause Milliseconds between an answer and the next request. */
  constructor(pause) {
    this.#pause = pause;
  }

  /** Whether a newer question has been asked than the one being answered. */
  get outdated() {
    return this.#waiting !== undefined;
  }

  /** @param {Task} task It must not reject. */
  ask(task) {
    const running = this.#running;
    clearTimeout(this.#impatience);
    if (running) this.#impatience = setTimeout(() => running.abort(), PATIENCE);
    this.#waiting = task;
    if (!this.#draining) void this.#drain();
  }

  /** Nothing asked so far will be shown. */
  cancel() {
    this.#waiting = undefined;
    this.#running?.abort();
  }

  async #drain() {
    this.#draining = true;
    try {
      while (this.#waiting) {
        const task = this.#waiting;
        this.#waiting = undefined;
        await this.#run(task);
        await new Promise((resolve) => setTimeout(resolve, this.#pause));
      }
    } finally {
      this.#draining = false;
    }
  }

  /** @param {Task} task */
  async #run(task) {
    const { signal } = (this.#running = new AbortController());
    const show = await task(signal);
    clearTimeout(this.#impatience);
    this.#running = undefined;
    if (!signal.aborted) show();
  }
}
