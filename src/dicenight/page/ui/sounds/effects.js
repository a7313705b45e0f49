// The sounds of the table: wooden dice, a marimba, and small hands.

/** @import { Note } from "./notes.js" */

// In semitones from middle C. Any of these five-note steps sound well together.
const HOPS = [7, 9, 12, 14, 16, 19, 21, 24];
const COUNTS = [7, 9, 11, 12, 14, 16, 18, 19];
// Two notes each, low and unbothered.
const SHRUGS = [
  [7, 4],
  [9, 7],
  [4, 7],
  [9, 4],
  [7, 7],
];
const TUMBLE = 0.52;

/** @param {number} semitones */
const hertz = (semitones) => 261.63 * 2 ** (semitones / 12);
/** @param {number} least @param {number} most */
const between = (least, most) => least + Math.random() * (most - least);
/** @param {number} length @param {(n: number) => Note[]} notes */
const times = (length, notes) => Array.from({ length }, (_none, n) => notes(n)).flat();

/** @param {number} at @param {number} level @param {number} pitch @returns {Note} */
const knock = (at, level, pitch) => ({ at, length: 0.1, level, wave: "knock", pitch: [pitch] });

/** A marimba's bar rings briefly two octaves above its note.
 * @param {number} semitones @returns {Note[]} */
const bar = (semitones, at = 0, level = 0.25, length = 0.6) => [
  { at, length, level, wave: "sine", pitch: [hertz(semitones)] },
  { at, length: 0.09, level: level / 5, wave: "sine", pitch: [hertz(semitones + 24)] },
];

/** @param {number[]} tune @param {number} beat */
const run = (tune, beat, level = 0.24) => tune.flatMap((note, n) => bar(note, n * beat, level));
/** @param {number[]} notes @param {number} at */
const chord = (notes, at, level = 0.14) =>
  notes.flatMap((note, n) => bar(note, at + n * 0.012, level, 1.1));

/** Each die's bounces come closer and softer, until it lies still. @param {number} count */
export function tumble(count) {
  const level = 0.38 / Math.max(count, 1) ** 0.25;
  return times(count, (die) => {
    const [lands, pitch] = [die && between(0.01, 0.12), between(0.85, 1.2)];
    const [rests, spring] = [TUMBLE - (die && between(0, 0.12)), between(0.55, 0.75)];
    const bounces = count > 5 ? 4 : count > 2 ? 5 : 6;
    return times(bounces, (n) => {
      const share = (1 - spring ** n) / (1 - spring ** (bounces - 1));
      const force = level * 0.79 ** n * between(0.8, 1);
      return [knock(lands + (rests - lands) * share, force, pitch * between(0.93, 1.07))];
    });
  });
}

export const click = () => [knock(0, 0.2, between(1.05, 1.2))];

/** However many dice make a set, its last lands on the top note.
 * @param {number} step from 0 @param {number} steps */
export function hop(step, steps) {
  const note = HOPS[Math.max(0, HOPS.length - Math.max(1, steps - step))];
  return [knock(0, 0.06, 0.7), ...bar(note)];
}

/** @param {number} n from 1 */
export const count = (n) => bar(COUNTS[Math.max(0, n - 1) % COUNTS.length], 0, 0.26, 0.4);

let shrug = 0;

/** It is never the same twice running. */
export function miss() {
  shrug = (shrug + Math.floor(between(1, SHRUGS.length))) % SHRUGS.length;
  const [first, second] = SHRUGS[shrug];
  return [...bar(first, 0, 0.15, 0.22), ...bar(second, between(0.1, 0.14), 0.13, 0.3)];
}

export const fullSet = () => [...run([12, 16, 19], 0.08), ...chord([12, 16, 19, 24], 0.26)];

export const fanfare = () => [
  ...run([7, 12, 16], 0.13),
  ...chord([12, 16, 19], 0.39),
  ...bar(16, 0.65),
  ...chord([12, 17, 21], 0.78),
  ...chord([14, 19, 23], 1.04),
  ...chord([0, 12, 16, 19, 24], 1.3),
];

/** Dice are swept together, and the score is safe. */
export const bank = () => [
  ...times(3, (n) => [knock(n * 0.045, 0.14, 1 + n / 10)]),
  ...bar(19, 0.14, 0.22),
  ...bar(24, 0.25, 0.24, 0.8),
];

/** A slide whistle goes down, and something soft bounces. @returns {Note[]} */
export const bust = () => [
  { at: 0, length: 0.4, level: 0.15, wave: "sine", pitch: [700, 760, 520, 300], sung: true },
  { at: 0.42, length: 0.3, level: 0.34, wave: "triangle", pitch: [190, 380], flutter: 24 },
  { at: 0.62, length: 0.25, level: 0.2, wave: "triangle", pitch: [260, 480], flutter: 24 },
];

/** Three pairs of hands, not quite together. */
export const clap = () =>
  times(3, (pair) => {
    const [mouth, beat] = [[900 + pair * 300], between(0.15, 0.2)];
    return times(4, (n) => {
      const at = pair * 0.05 + n * beat + between(0, 0.015);
      return [{ at, length: 0.1, level: between(0.6, 0.9), wave: "noise", pitch: [1], mouth }];
    });
  });
