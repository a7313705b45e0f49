// A review's state: the review itself, the move that is pointed at, and the table at that move.

import { Question } from "../../ui/question.js";

/** @import { Backend, Schemas, View } from "../../backend/backend.js" */
/** @typedef {{ review: Schemas["FullReview"], end: View }} Reviewed `end` is after the last move. */

// A slider that is being dragged passes many moves, and only where it rests is worth asking for.
const DRAG_PAUSE = 40;

export class ReviewState {
  numbersOpen = false;
  /** @type {Question<Reviewed>} */
  reviewed = new Question();
  /** @type {Question<{ move: number, view: View }>} */
  moment = new Question();

  #backend;
  #wanted = Infinity;

  /** @param {Pick<Backend, "review" | "moment">} backend @param {string} id */
  constructor(backend, id) {
    this.#backend = backend;
    this.id = id;
  }

  /** Ask for the review, and then for the move pointed at, unless that has been done. */
  ask() {
    this.reviewed.ask(this.id, async (signal) => {
      const review = await this.#backend.review(this.id, { signal });
      const end = await this.#backend.moment(this.id, review.history.length - 1, { signal });
      return { review, end };
    });
    const { move, moves } = this;
    const end = this.reviewed.answer?.end;
    if (!end) return;
    this.moment.ask(move, async (signal) => {
      if (move === moves) return { move, view: end };
      await new Promise((later) => setTimeout(later, DRAG_PAUSE));
      signal.throwIfAborted();
      return { move, view: await this.#backend.moment(this.id, move, { signal }) };
    });
  }

  get moves() {
    return (this.reviewed.answer?.review.history.length ?? 1) - 1;
  }

  /** The move pointed at. It starts as the last. */
  get move() {
    return Math.min(this.#wanted, this.moves);
  }

  /** Point at the nearest move that there is. @param {number} move */
  goTo(move) {
    this.#wanted = Math.max(0, Math.round(move));
    this.ask();
  }

  /** Drop all that is under way, so that nobody waits behind it. */
  leave() {
    this.reviewed.cancel();
    this.moment.cancel();
  }
}
