// The queue of views that have arrived, each acted out in timed steps before it is shown.

/** @import { View, You } from "../../backend/backend.js" */

/** @typedef {{ view: View, you: You }} Frame One view, and this device's rights in it. */

/**
 * @typedef {object} Step
 * @property {string} kind
 * @property {View} view The one whose move it is part of.
 * @property {number} time How long it lasts, in milliseconds.
 * @property {boolean} [essential] It begins even when the show is cut short.
 * @property {boolean} [festive] It is part of a celebration, which can be tapped through.
 */

/**
 * @typedef {object} Clock
 * @property {(time: number, then: () => void) => () => void} after Returns a way to cancel it.
 * @property {() => boolean} unwatched Whether nobody can see the page, so that waiting is pointless.
 */

/**
 * @typedef {object} ShowListener
 * @property {(view: View, before: View) => Step[]} stepsFor
 * @property {(step: Step) => void} stepBegan
 * @property {(before: Frame | undefined, skipped: boolean) => void} frameShown
 * @property {() => void} changed
 */

// More than two turns behind, the show speeds up.
const MOST_REVISIONS_BEHIND = 4;
const HURRY = 4;
/** After a tap has cut a celebration short, the next does nothing for this long. */
export const SECOND_TAP = 700;

export class Show {
  /** The frame on the screen. During steps, the one before theirs. @type {Frame | undefined} */
  shown;
  /** The newest frame. @type {Frame | undefined} */
  latest;
  /** The step being acted out. @type {Step | undefined} */
  step;
  /** @type {Frame[]} */
  #queue = [];
  /** The frame that the steps lead to. @type {Frame | undefined} */
  #coming;
  /** @type {Step[]} */
  #steps = [];
  /** The step that a celebration was cut short to. @type {Step | undefined} */
  #cutTo;
  #cancelTimer = () => {};
  #clock;
  #listener;

  /** @param {Clock} clock @param {ShowListener} listener */
  constructor(clock, listener) {
    this.#clock = clock;
    this.#listener = listener;
  }

  /** @param {Frame} frame */
  add(frame) {
    this.latest = frame;
    this.#queue.push(frame);
    this.act([]);
  }

  /** Act out steps that lead to no new frame. @param {Step[]} steps */
  act(steps) {
    this.#steps.push(...steps);
    if (this.step) this.#listener.changed();
    else this.#advance();
  }

  /** Go straight to the newest frame. */
  skip() {
    this.#cancelTimer();
    this.#advance(true);
  }

  /** Go to a celebration's last step, and stay there just long enough to soak up a second tap. */
  cutShort() {
    if (!this.step?.festive || this.step === this.#cutTo) return;
    const later = this.#steps.splice(0);
    for (const step of later)
      if (step.essential || step === later.at(-1)) this.#listener.stepBegan(step);
    this.step = this.#cutTo = later.at(-1) ?? this.step;
    this.#cancelTimer();
    this.#cancelTimer = this.#clock.after(SECOND_TAP, () => this.#advance());
  }

  stop() {
    this.#cancelTimer();
  }

  #advance(skipping = false) {
    const instant = skipping || this.#clock.unwatched();
    this.step = undefined;
    while (!this.step && (this.#steps.length || this.#coming || this.#queue.length)) {
      const step = this.#steps.shift();
      if (!step) this.#nextFrame(skipping);
      else if (!instant) this.#begin(step);
      else if (!skipping || step.essential) this.#listener.stepBegan(step);
    }
    this.#listener.changed();
  }

  /** @param {Step} step */
  #begin(step) {
    const behind = (this.latest?.view.revision ?? 0) - (this.shown?.view.revision ?? 0);
    const time = behind > MOST_REVISIONS_BEHIND ? step.time / HURRY : step.time;
    this.step = step;
    this.#listener.stepBegan(step);
    this.#cancelTimer = this.#clock.after(time, () => this.#advance());
  }

  /** Show the frame whose steps are over, and line up those of the next. @param {boolean} skipped */
  #nextFrame(skipped) {
    if (this.#coming) {
      const before = this.shown;
      this.shown = this.#coming;
      this.#listener.frameShown(before, skipped);
    }
    this.#coming = this.#queue.shift();
    if (this.#coming && this.shown)
      this.#steps = this.#listener.stepsFor(this.#coming.view, this.shown.view);
  }
}
