// The motions here are made up from their usual sizes and rates, not recorded from a phone.

import assert from "node:assert/strict";
import { test } from "node:test";
import { ShakeDetector } from "../../src/dicenight/page/ui/shake-detector.js";

const GRAVITY = 9.8;
const wave = (size, hertz, time) => size * Math.sin(2 * Math.PI * hertz * time);
const still = () => [0, 0, GRAVITY];
const shaking =
  (size = 22, hertz = 4) =>
  (time) => [wave(size, hertz, time), wave(2, 9, time), GRAVITY];

/** The times of the rolls in some motions, each `[seconds, reading]`. */
function rolls(motions, rate = 60) {
  const [detector, times] = [new ShakeDetector(), []];
  let now = 0;
  for (const [seconds, reading] of [[1, still], ...motions])
    for (let n = 0; n < seconds * rate; n++, now += 1000 / rate)
      if (detector.feel(reading(n / rate), now)) times.push(now - 1000);
  return times;
}

test("a shake rolls within a second, slow or quick, with any sensor's rate", () => {
  for (const rate of [30, 60, 200])
    for (const motion of [shaking(15, 2.5), shaking(), shaking(40, 6)])
      assert.equal(rolls([[1, motion]], rate).length, 1);
});

test("one long shake is one roll, though it falters, and the next needs a rest", () => {
  const faltering = [
    [4, shaking()],
    [0.5, still],
    [3, shaking(9)],
    [4, shaking()],
  ];
  assert.equal(rolls(faltering).length, 1);
  assert.equal(rolls([...faltering, [1.2, still], [1, shaking()]]).length, 2);
});

const knock = (time) => [0, 0, GRAVITY + wave(60, 23, time) * Math.exp(-time / 0.05)];
const NOT_SHAKES = {
  walking: (time) => [wave(3, 1, time), wave(2, 2, time), GRAVITY + wave(7, 2, time)],
  "a car on a rough road": (time) => [
    wave(5, 0.1, time),
    wave(1.5, 13, time),
    GRAVITY + wave(3, 1.5, time) + wave(2, 11, time) + (time % 3 < 0.5 ? wave(12, 2, time) : 0),
  ],
  "being set down hard": (time) => knock(time % 2),
  "fingers drumming on it": (time) => [0, 0, GRAVITY + (time % 0.2 < 0.02 ? 20 : 0)],
  "being turned over": (time) => [wave(GRAVITY, 0.7, time), 0, wave(GRAVITY, 0.7, time + 0.36)],
  "being dropped on a sofa": (time) => [0, 0, time % 2 < 0.35 ? 0 : knock((time % 2) - 0.35)[2]],
};

for (const [name, reading] of Object.entries(NOT_SHAKES))
  test(`${name} does not roll`, () => {
    for (const rate of [30, 60, 200]) assert.deepEqual(rolls([[20, reading]], rate), []);
  });
