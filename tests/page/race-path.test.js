// The race's path, on screens of every shape.

import assert from "node:assert/strict";
import { test } from "node:test";
import { layPath, pointAt, standingPlaces } from "../../src/dicenight/page/games/race/path.js";

const ROOMS = [
  [187, 96],
  [298, 170],
  [368, 370],
  [800, 520],
  [830, 640],
  [1200, 860],
  [1340, 200],
];
const paths = ROOMS.flatMap(([width, height]) =>
  [1, 2, 3, 4, 5, 6].map((lands) => layPath(width, height, lands)),
);
const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

test("the path has no gap, and each hop along it can be seen", () => {
  for (const path of paths)
    for (let hop = 0; hop < path.lands * 8; hop++) {
      const [here, next] = [pointAt(path, hop / 8), pointAt(path, (hop + 1) / 8)];
      assert.ok(apart(here, pointAt(path, hop / 8 + 1e-6)) < 0.01);
      assert.ok(apart(here, next) > path.unit / 5, `${path.width} ${path.lands} ${hop}`);
    }
});

for (const players of [2, 8, 32])
  test(`${players} animals stay in the picture, each in a place of its own`, () => {
    for (const path of paths)
      for (let half = 0; half <= 2 * path.lands; half++) {
        const places = standingPlaces(path, Array(players).fill(half / 2), 0);
        assert.equal(new Set(places.map(({ x, y }) => `${x} ${y}`)).size, players);
        for (const { x, y, scale } of places) {
          assert.ok(x > 0 && x < path.width && y < path.height);
          assert.ok(y > path.unit * scale * 0.8, `${path.width} ${path.lands} ${half}`);
        }
      }
  });
