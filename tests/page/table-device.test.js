// What a device does at any table: its place, names, chances, keys and the wake lock.

import assert from "node:assert/strict";
import { test } from "node:test";
import { shortcutOf } from "../../src/dicenight/page/screens/table/keys.js";
import { StayAwake } from "../../src/dicenight/page/screens/table/wake-lock.js";
import { atRace, HOST, player, settle, view } from "./table-fakes.js";

const WATCHER = { ...HOST, device: null, host: false, seats: [], speaks_for: [], turn: false };
const lobby = (more) => view({ started: false, ...more });
const rename = (seat, name) => ({ type: "edit", seat, player: { name } });

test("a device with no place tries its token from an earlier game, once", () => {
  const { arrive, introduced } = atRace(view(), { you: WATCHER, seriesToken: "earlier" });
  arrive(view());
  assert.deepEqual(introduced, ["earlier"]);
  assert.deepEqual(atRace(view(), { seriesToken: "earlier" }).introduced, []);
});

test("a rematch takes a device along with its token", () => {
  const { arrive, visited, passes } = atRace(view({ over: true }));
  arrive(view({ over: true, rematch: "next" }));
  assert.deepEqual([visited, passes], [["next"], [["next", { token: "own", device: 0 }]]]);
  assert.deepEqual(atRace(view({ over: true, rematch: "next" })).visited, []);
});

test("the device's old helps go, once, to its players who have none", () => {
  const players = [player(7, "Mia"), player(8, "Dad", { helps: {} })];
  const { arrive, commands } = atRace(view({ players }), {
    preferences: { find: false, quiz: true },
  });
  arrive(view({ players }));
  assert.deepEqual(commands(), [{ type: "edit", seat: 7, helps: { find: false, count: true } }]);
});

test("a name stays with its seat when an earlier one is removed", async () => {
  const { table, arrive, sent, commands } = atRace(lobby());
  table.names.type(1, "Grandad");
  arrive(lobby({ revision: 1, players: [player(1, "Dad")] }), { seats: [0], may: [["edit"]] });
  assert.deepEqual([table.names.of(table.view.players[0]), commands()], ["Grandad", []]);
  table.names.save(1);
  const saved = table.names.saveAll();
  await sent[0].reply();
  assert.deepEqual([await saved, commands()], [true, [rename(1, "Grandad")]]);
});

test("a name is sent again after a lost connection, and when the game starts", async () => {
  const { table, arrive, sent, commands } = atRace(lobby());
  table.names.type(0, "Jo");
  const saved = table.names.saveAll();
  await sent[0].fail("no_answer");
  assert.equal(await saved, false);
  arrive(lobby(), {}, true);
  table.names.type(1, "Al");
  arrive(view({ revision: 1 }));
  assert.deepEqual(commands(), [rename(0, "Jo"), rename(0, "Jo"), rename(1, "Al")]);
});

test("a command tapped twice is sent once", () => {
  const { table, commands } = atRace(lobby());
  for (const _tap of [1, 2]) table.send({ type: "start" });
  assert.deepEqual(commands(), [{ type: "start" }]);
});

test("with no connection a tap says so, and a long outage is reported", () => {
  const { table, board, lose, pass, arrive, toasts, commands } = atRace(view());
  lose();
  board.roll();
  assert.deepEqual([toasts.length, commands(), table.connection.outage], [1, [], undefined]);
  pass(10_000);
  assert.ok(table.connection.outage);
  arrive(view(), {}, true);
  assert.deepEqual([table.connection.outage, table.atRest], [undefined, true]);
});

test("chances are shown only beside the view that they are for", async () => {
  const { table, arrive, odds } = atRace(view(), { preferences: { chances: true } });
  table.chances.texts();
  await odds[0].reply({ revision: 0, exact: false, win: [0.9999, 0.0001] });
  assert.deepEqual(table.chances.texts(), [">99% est.", "<1% est."]);
  arrive(view({ revision: 1 }));
  assert.deepEqual(table.chances.texts(), ["…", "…"]);
});

test("a shortcut is its letter, or its place on a keyboard without that letter", () => {
  const pressed = [
    ["к", "KeyR"],
    ["R", "KeyO"],
    ["p", "KeyR"],
    [";", "KeyS"],
    ["é", "Digit2"],
    ["Dead", "KeyU"],
  ].map(([key, code]) => shortcutOf({ key, code }));
  assert.deepEqual(pressed, ["r", "r", "p", undefined, "2", undefined]);
  assert.equal(shortcutOf({ key: "r", code: "KeyR", ctrlKey: true }), undefined);
});

test("the screen is kept awake only while that is wanted", async () => {
  const log = [];
  const request = async () => log.push("on") && { release: () => log.push("off") };
  const awake = new StayAwake({ wakeLock: { request } });
  for (const wanted of [true, true, false, false, true]) {
    awake.set(wanted);
    await settle();
  }
  assert.deepEqual(log, ["on", "off", "on"]);
});

test("the start is announced, but a new name or a change of seat does not repeat the turn", () => {
  const { arrive, announced } = atRace(lobby());
  arrive(view({ revision: 1 }));
  arrive(view({ revision: 2, players: [player(0, "Mia"), player(1, "Dad", { bot: "bold" })] }));
  assert.deepEqual(announced, ["Mia, roll for ones."]);
});
