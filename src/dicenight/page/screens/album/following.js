// A question about the album, asked again whenever the album may have changed.

import { backend } from "../../backend/current.js";
import { Question } from "../../ui/question.js";

// Another device's changes are not pushed.
const REFRESH = 5000;

/** Draw `last`, which stays through a refresh. @template T @extends {Question<T>} */
export class Following extends Question {
  #leaving = new AbortController();
  #timer = setInterval(() => this.#refresh(), REFRESH);

  /** @param {() => Promise<T>} work */
  constructor(work) {
    super();
    const { signal } = this.#leaving;
    this.ask("album", work);
    backend.album.watch(() => this.retry(), signal);
    document.addEventListener("visibilitychange", () => this.#refresh(), { signal });
  }

  /** A refusal stays on show, with its button, rather than blink. */
  #refresh() {
    if (!document.hidden && !this.busy && !this.refusal) this.retry();
  }

  stop() {
    clearInterval(this.#timer);
    this.#leaving.abort();
    this.cancel();
  }
}
