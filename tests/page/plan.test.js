import assert from "node:assert/strict";
import { test } from "node:test";
import {
  chosen,
  forStorage,
  fromStorage,
  labels,
  withoutPlayer,
  withoutSeat,
  withPeople,
  withPerson,
} from "../../src/dicenight/page/screens/setup/plan.js";

const planOf = (stored) => fromStorage(stored, null);
const without = (plan, seat) => withoutSeat(plan, plan.players[seat].key);
const three = (more) => planOf({ players: [{}, {}, {}], ...more });

test("a plan is stored whole", () => {
  const stored = forStorage(planOf({ players: [{ name: "Mia", dice: 3 }], up_to: 2, way: "real" }));
  assert.deepEqual(forStorage(planOf(stored)), stored);
  assert.deepEqual([stored.players[0].dice, stored.up_to, stored.way], [3, 2, "real"]);
});

test("who starts and the wish follow their players", () => {
  const plan = without(three({ starters: { a: 2, b: 0 }, wish: 1 }), 0);
  assert.deepEqual(plan.starters, { a: 1, b: null });
  assert.equal(plan.wish, 0);
});

test("a wish for a player who leaves passes to nobody else", () => {
  assert.equal(without(three({ wish: 1 }), 1).wish, null);
  for (const wish of ["even", "little"]) assert.equal(without(three({ wish }), 1).wish, wish);
});

test("two red foxes from an older plan are told apart", () => {
  const fox = { animal: "fox", colour: "red" };
  assert.deepEqual(labels(planOf({ players: [fox, fox] })), ["Fox", "Frog"]);
});

test("names that look alike are numbered", () => {
  const players = ["Zo\u00eb", "Al", "zoe\u0308 "].map((name) => ({ name }));
  assert.deepEqual(labels(planOf({ players })), ["Zo\u00eb (1)", "Al", "zoe\u0308 (3)"]);
});

test("a stored value that an option no longer allows is the usual one", () => {
  const option = { name: "n", kind: "number", usual: 5, least: 1, most: 8 };
  const values = [8, 9, 0, "3", true, undefined].map((n) => chosen(option, { n }));
  assert.deepEqual(values, [8, 5, 5, 5, 5, 5]);
});

const person = (name, animal, more) => ({
  id: name.toLowerCase(),
  name,
  animal,
  colour: "red",
  helps: {},
  ...more,
});
const [mia, dad] = [person("Mia", "fox", { helps: { find: true } }), person("Dad", "bear")];
const seats = (plan) => plan.players.map((seat) => seat.person ?? seat.bot ?? seat.name);

test("the first person replaces the nameless animals, and later ones replace nobody", () => {
  const plan = withPerson(planOf({ players: [{}, { bot: "bold" }, {}] }), mia);
  assert.deepEqual(seats(plan), ["bold", "mia"]);
  assert.deepEqual(plan.players[1].helps, { find: true, count: false });
  assert.deepEqual(seats(withPerson(planOf({ players: [{ name: "Sam" }, {}] }), dad)), [
    "Sam",
    "",
    "dad",
  ]);
});

test("a person whose name was typed gets that seat, and never another player's look", () => {
  const players = [
    { name: "Mia ", animal: "owl", colour: "blue" },
    { animal: "fox", colour: "red" },
  ];
  const plan = withPerson(planOf({ players }), mia);
  assert.deepEqual([seats(plan), plan.players[0].animal], [["mia", ""], "owl"]);
});

test("a stored plan follows the album: renamed, removed, or known by name alone", () => {
  const players = [
    { person: "gone" },
    { person: "mia", name: "Mimi" },
    { name: "Dad" },
    { name: "Dad" },
  ];
  const stored = planOf({ players, starters: { octo: 1 } });
  const plan = withPeople(stored, [mia, dad], new Set());
  assert.deepEqual(
    [seats(plan), plan.players[0].name, plan.starters],
    [["mia", "dad", "Dad"], "Mia", { octo: 0 }],
  );
  assert.equal(withPeople(stored, [mia, dad], new Set(["mia"])).players[0].name, "Mimi");
});

test("a plan is never left with no players", () => {
  const plan = withPerson(planOf({}), mia);
  assert.deepEqual(labels(withoutPlayer(plan, plan.players[0].key)), ["Fox", "Frog"]);
  const album = [{ animal: "fox", colour: "red" }];
  assert.ok(!labels(withoutPlayer(plan, plan.players[0].key, album)).includes("Fox"));
});
