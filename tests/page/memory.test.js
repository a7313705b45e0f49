// Node has no localStorage, so this is also a browser that blocks it.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  forgetTable,
  keepPass,
  noteTable,
  seriesToken,
  tablesNewestFirst,
  tokenFor,
} from "../../src/dicenight/page/memory/tables.js";

const view = (id, more) => ({ id, series: id, game: "octo", over: false, players: [], ...more });

test("a device makes one long token for each table, and keeps it", () => {
  assert.match(tokenFor("a"), /^\w{43,}$/);
  assert.equal(tokenFor("a"), tokenFor("a"));
  assert.notEqual(tokenFor("a"), tokenFor("b"));
});

test("a rematch finds the token that held a place, and not one that only watched", () => {
  const token = tokenFor("first");
  noteTable(view("first"), { device: null });
  assert.equal(seriesToken("second", "first"), undefined);
  noteTable(view("first"), { device: 2 });
  noteTable(view("first"));
  assert.equal(seriesToken("second", "first"), token);
  assert.equal(seriesToken("second", "another"), undefined);
});

test("a table that is gone is no longer listed, but its seats work if it is restored", () => {
  const token = tokenFor("lost");
  noteTable(view("lost"), { device: 0 });
  forgetTable("lost");
  assert.equal(new Map(tablesNewestFirst()).get("lost").game, undefined);
  assert.equal(tokenFor("lost"), token);
});

test("no number of finished games drops a token", () => {
  for (let n = 0; n < 50; n++) {
    keepPass(`game${n}`, { token: `token${n}`, device: 0 });
    noteTable(view(`game${n}`, { over: true }));
  }
  assert.equal(tablesNewestFirst().filter(([, { over }]) => over).length, 50);
  assert.equal(tokenFor("game0"), "token0");
});
