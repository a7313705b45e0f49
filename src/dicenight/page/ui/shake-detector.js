// Tells a shake from the other ways that a phone moves. It has no clock and no sensor of its own.

// In m/s², gravity apart. Walking and driving stay under the first.
const LIVELY = 7;
const JOLT = 12;
// A shake is this many jolts, each against the last. Faster is a knock, and slower is a bumpy road.
const JOLTS = 4;
const SOONEST = 60;
const LATEST = 320;
// The next shake counts only after this long at rest, so one long shake is one roll.
const REST = 800;
// Gravity is whatever lasts longer than about this.
const STEADY = 400;

export class ShakeDetector {
  /** @type {{ gravity: number[], time: number } | undefined} */
  #last;
  #jolt = { force: [0, 0, 0], time: -Infinity, count: 0 };
  #livelyAt = -Infinity;
  #spent = false;

  /**
   * @param {number[]} reading The acceleration along each axis, with gravity.
   * @param {number} time in milliseconds
   * @returns {boolean} whether this completes a shake
   */
  feel(reading, time) {
    const force = this.#withoutGravity(reading, time);
    const strength = Math.hypot(...force);
    if (time - this.#livelyAt > REST) this.#spent = false;
    if (strength > LIVELY) this.#livelyAt = time;
    if (this.#spent || strength < JOLT) return false;
    const gap = time - this.#jolt.time;
    const against = force.reduce((sum, part, n) => sum + part * this.#jolt.force[n], 0) < 0;
    if (gap > LATEST) this.#jolt = { force, time, count: 1 };
    else if (against && gap >= SOONEST) this.#jolt = { force, time, count: this.#jolt.count + 1 };
    this.#spent = this.#jolt.count === JOLTS;
    return this.#spent;
  }

  /** @param {number[]} reading @param {number} time */
  #withoutGravity(reading, time) {
    const last = this.#last ?? { gravity: reading, time };
    const share = 1 - Math.exp((last.time - time) / STEADY);
    const gravity = last.gravity.map((part, n) => part + share * (reading[n] - part));
    this.#last = { gravity, time };
    return reading.map((part, n) => part - gravity[n]);
  }
}
