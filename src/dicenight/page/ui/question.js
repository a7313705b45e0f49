// An answer that depends on settings, and may be slow to come or not come at all.

import { Refusal } from "../backend/backend.js";
import { redraw } from "./redraw.js";

/** @template T */
export class Question {
  /** The answer for the present key. @type {T | undefined} */
  answer;
  /** The latest answer for any key. @type {T | undefined} */
  last;
  /** Why the present key has no answer. @type {Refusal | undefined} */
  refusal;
  busy = false;

  /** @type {{ key: string, work: (signal: AbortSignal) => Promise<T> } | undefined} */
  #asked;
  #attempt = new AbortController();
  /** @type {(() => void)[]} */
  #waiting = [];

  /**
   * Does nothing for the key already asked, so a view may call it. An older question is dropped.
   * @param {unknown} key The settings. They are compared as JSON.
   * @param {(signal: AbortSignal) => Promise<T>} work
   */
  ask(key, work) {
    const text = JSON.stringify([key], (_, v) => (v instanceof URLSearchParams ? `${v}` : v));
    if (text === this.#asked?.key) return;
    this.#asked = { key: text, work };
    this.retry();
  }

  /** Ask the present question afresh. */
  retry() {
    if (!this.#asked) return;
    this.#reset();
    this.busy = true;
    this.#await(this.#asked.work, this.#attempt.signal);
    redraw();
  }

  /** Resolves once it is not busy, however many keys that takes. @returns {Promise<void>} */
  settled() {
    return this.busy ? new Promise((done) => this.#waiting.push(done)) : Promise.resolve();
  }

  /** Drop the present question and its answer. */
  cancel() {
    if (!this.#asked) return;
    this.#asked = undefined;
    this.#reset();
    this.#settle();
  }

  #reset() {
    this.#attempt.abort();
    this.#attempt = new AbortController();
    this.answer = this.refusal = undefined;
  }

  #settle() {
    this.busy = false;
    for (const done of this.#waiting.splice(0)) done();
  }

  /** @param {(signal: AbortSignal) => Promise<T>} work @param {AbortSignal} signal */
  async #await(work, signal) {
    try {
      const answer = await work(signal);
      if (!signal.aborted) this.answer = this.last = answer;
    } catch (error) {
      if (signal.aborted) return;
      if (!(error instanceof Refusal)) throw error;
      this.refusal = error;
    } finally {
      if (!signal.aborted) {
        this.#settle();
        redraw();
      }
    }
  }
}
