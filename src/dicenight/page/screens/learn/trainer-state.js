// The trainer's state: which puzzle is wanted, which is on show, and the answer that it was given.

import { Question } from "../../ui/question.js";

/** @import { Backend, Schemas } from "../../backend/backend.js" */
/** @typedef {{ grade: string, seed: string, judged: Schemas["PositionOut"], given?: Schemas["Answer"] }} Puzzle */

const newSeed = () => `${Math.floor(Math.random() * 1e6)}`;

export class TrainerState {
  /** @type {Question<Puzzle>} */
  puzzles = new Question();

  #backend;
  #seed;

  /** @param {Pick<Backend, "puzzle">} backend @param {URLSearchParams} query */
  constructor(backend, query) {
    this.#backend = backend;
    this.grade = query.get("grade") ?? "blunder";
    this.#seed = query.get("seed") ?? newSeed();
  }

  /** Ask for the puzzle that is wanted, unless that has been done. */
  ask() {
    const [grade, seed] = [this.grade, this.#seed];
    const query = new URLSearchParams({ grade, seed });
    this.puzzles.ask(query, async (signal) => ({
      grade,
      seed,
      judged: await this.#backend.puzzle(query, { signal }),
    }));
  }

  /** The puzzle on show. It stays until the next has come, unless it is of another grade. */
  get puzzle() {
    const { last } = this.puzzles;
    return last?.grade === this.grade ? last : undefined;
  }

  /** The link to the puzzle on show, or else to the one that is wanted. */
  get route() {
    const seed = this.puzzle?.seed ?? this.#seed;
    return `#/train?${new URLSearchParams({ grade: this.grade, seed })}`;
  }

  /** Asking twice for the next puzzle gives one. @param {string} [grade] */
  another(grade = this.grade) {
    if (this.puzzles.busy && grade === this.grade) return;
    [this.grade, this.#seed] = [grade, newSeed()];
    this.ask();
  }
}
