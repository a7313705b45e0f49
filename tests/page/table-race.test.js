// One-O-Five's board and its show.

import assert from "node:assert/strict";
import { test } from "node:test";
import { moodOf } from "../../src/dicenight/page/games/race/moods.js";
import { runnersOf } from "../../src/dicenight/page/games/race/runners.js";
import { guessesFor } from "../../src/dicenight/page/games/race/steps.js";
import { atRace, HOST, player, settle, view } from "./table-fakes.js";

const HOLDING = { turn: false, holding: true };
const LONG = 60_000;

/** Mia, who had `before` ones aside, has rolled these. */
function rolled(faces, { before = 5 - faces.length, also = [], ...more } = {}) {
  const count = faces.filter((face) => face === 1).length;
  const full = before + count === 5;
  const outcome = count ? { type: "set_aside", count } : { type: "blank" };
  const events = [
    { type: "rolled", faces },
    { ...outcome, face: 1 },
    ...(full ? [{ type: "completed", face: 1, count: 5, pips: 5 }] : []),
    ...also,
  ];
  return view({
    revision: 1,
    to_move: 1,
    events: events.map((event) => ({ seat: 0, ...event })),
    players: [player(0, "Mia", full ? { number: 2 } : { aside: before + count }), player(1, "Dad")],
    tabletop: { showing: "race", seat: 0, aside: Array(before).fill(1), rolled: faces, wanted: 1 },
    ...more,
  });
}

const held = (faces, tasks, more) => rolled(faces, { held: 0, tasks, ...more });
const released = (one) => ({ ...one, held: null, tasks: [] });

function stepsSeen({ table, pass }) {
  const kinds = [];
  for (; table.show.step; pass(table.show.step.time)) kinds.push(table.show.step.kind);
  return kinds;
}

test("a roll is acted out before its view is shown", () => {
  const at = atRace(view());
  at.arrive(rolled([1, 4, 1, 2, 6]));
  assert.equal(at.table.view.revision, 0);
  assert.deepEqual(stepsSeen(at), ["tumble", "look", "hop", "hop", "gather"]);
  assert.equal(at.table.view.revision, 1);
  assert.deepEqual(at.spoken.slice(1), ["Two ones!", "Dad, roll for ones."]);
});

test("with the app's dice, a second tap never rolls for the next player", () => {
  const at = atRace(view());
  at.board.roll();
  at.board.roll();
  at.arrive(rolled([1, 4, 1, 2, 6]));
  at.board.roll();
  assert.deepEqual(at.commands(), [{ type: "move", move: "roll", revision: 0 }]);
  assert.equal(at.table.busy, true);
  at.pass(LONG);
  assert.equal(at.table.busy, false);
});

test("every die set aside is one hop, and none is given away before the dice settle", () => {
  const at = atRace(view());
  at.arrive(rolled([1, 4, 1, 2, 1]));
  const seen = [];
  for (; at.table.show.step; at.pass(at.table.show.step.time))
    seen.push(runnersOf(at.table.view, at.board.midRoll)[0].progress);
  assert.deepEqual(seen, [0, 0, 0.2, 0.4, 0.6, 0.6]);
  assert.equal(at.sounded.filter((sound) => sound === "hop").length, 3);
});

test("handicaps meet at the same gates, and only someone alone in front leads", () => {
  const players = (aside) => [
    player(0, "Mia", { number: 3, dice: 3, aside }),
    player(1, "Dad", { number: 3 }),
  ];
  const standing = (aside) =>
    runnersOf(view({ players: players(aside) })).map(({ progress, leads }) => [progress, leads]);
  assert.deepEqual(standing(0), [
    [2, false],
    [2, false],
  ]);
  assert.deepEqual(standing(1), [
    [2 + 1 / 3, true],
    [2, false],
  ]);
});

test("a miss is over in about a second, and is not always taken the same way", () => {
  const at = atRace(view());
  const moods = new Set();
  for (const revision of [1, 2, 3, 4, 5]) {
    at.arrive(rolled([2, 3, 4, 5, 6], { revision }));
    at.pass(800);
    moods.add(moodOf(at.board));
    at.pass(400);
    assert.equal(at.table.busy, false);
  }
  assert.deepEqual([...moods].sort(), ["giggle", "oops", "shrug"]);
});

test("a full set can be tapped through, and the taps after that roll for nobody", () => {
  const at = atRace(view());
  at.arrive(rolled([1]));
  while (at.table.show.step.kind !== "cheer") at.pass(at.table.show.step.time);
  for (let tap = 0; tap < 3; tap++) {
    at.board.roll();
    assert.deepEqual([at.table.show.step.kind, at.commands()], ["sum", []]);
    at.pass(300);
  }
  assert.deepEqual([at.table.busy, at.spoken.at(-2)], [false, "Five ones make 5!"]);
});

test("tapping through a cheer does not skip the counting question", () => {
  const at = atRace(held([1], ["find", "count"]), { you: { ...HOST, ...HOLDING } });
  at.board.find(0);
  while (at.table.show.step.kind !== "cheer") at.pass(at.table.show.step.time);
  at.table.show.cutShort();
  at.pass(LONG);
  assert.deepEqual(
    [at.board.task, at.spoken.at(-1), at.commands()],
    ["count", "How many spots?", []],
  );
});

for (const [name, tap, command] of [
  ["the next count", ({ board }) => board.press("2"), { type: "move", move: "match 2" }],
  ["Undo", ({ table }) => table.undo(), { type: "undo" }],
])
  test(`with real dice, ${name} cuts the counting short`, () => {
    const real = { dice: "real", short_entries: ["match 0", "match 1", "match 2"] };
    const at = atRace(view(real));
    at.arrive(rolled([1, 1, 1, 1, 1], real), { may_undo: true });
    at.pass(4500);
    assert.equal(at.table.show.step.kind, "count");
    tap(at);
    assert.deepEqual(
      [at.table.show.step, at.commands()],
      [undefined, [{ ...command, revision: 1 }]],
    );
  });

test("a win is cheered while the others play on, even if the show is cut short", () => {
  const real = { dice: "real", places: [1, null], also: [{ type: "won", seats: [0] }] };
  const at = atRace(view({ dice: "real" }));
  at.arrive(rolled([1], real));
  at.board.enter("match 0");
  assert.deepEqual([at.board.winner, at.spoken.at(-1)], [0, "Mia wins!"]);
  at.pass(LONG);
  assert.equal(at.board.winner, undefined);
});

test("a show that has fallen far behind hurries", () => {
  const at = atRace(view());
  for (let revision = 1; revision <= 8; revision++)
    at.arrive(rolled([2, 3, 4, 5, 6], { revision }));
  at.pass(6 * 1140);
  assert.equal(at.table.view.revision, 8);
});

test("a child finds each match, is nudged when wrong, and then lets go", () => {
  const at = atRace(held([1, 4, 1], ["find"]), { you: { ...HOST, ...HOLDING } });
  at.board.find(1);
  assert.equal(at.board.nudge.text(), "That is a four. Look for ones.");
  at.board.findNone();
  assert.equal(at.board.nudge.text(), "Look again. Can you see a one?");
  at.board.find(2);
  at.board.find(2);
  at.pass(LONG);
  assert.deepEqual([at.board.found, at.commands()], [[2], []]);
  at.board.press("1");
  at.pass(LONG);
  assert.deepEqual(at.commands(), [{ type: "let_go" }]);
});

test("the last match, tapped with no network, lets go when it is back", async () => {
  const roll = held([4, 1], ["find"]);
  const at = atRace(roll, { you: { ...HOST, ...HOLDING } });
  at.lose();
  at.board.find(1);
  at.pass(LONG);
  assert.deepEqual([at.board.prompt(roll), at.commands()], ["", []]);
  at.arrive(roll, {}, true);
  await at.sent[0].fail("no_answer");
  at.pass(2000);
  assert.deepEqual(at.commands(), [{ type: "let_go" }, { type: "let_go" }]);
});

test("what a child has found outlasts an edit of a player", () => {
  const roll = held([1, 1], ["find", "count"]);
  const at = atRace(roll, { you: { ...HOST, ...HOLDING } });
  at.board.find(0);
  at.arrive({ ...roll, revision: 2, events: [] });
  at.board.find(1);
  at.pass(LONG);
  assert.deepEqual([at.board.task, at.board.heldRoll.completed.pips], ["count", 5]);
});

test("the counting question comes after finding, waits, and takes one answer", async () => {
  const roll = held([1], ["find", "count"]);
  const at = atRace(view());
  at.arrive(roll, HOLDING);
  assert.deepEqual(stepsSeen(at), ["tumble"]);
  at.board.find(0);
  assert.deepEqual(stepsSeen(at), ["found", "gather", "cheer"]);
  at.pass(LONG);
  assert.deepEqual([at.spoken.at(-1), at.commands()], ["How many spots?", []]);
  at.board.answer(4);
  at.board.answer(5);
  await settle();
  assert.deepEqual([at.board.guess, at.commands()], [4, [{ type: "let_go" }]]);
  at.spoken.length = 0;
  at.arrive(released(roll));
  at.pass(LONG);
  assert.deepEqual(at.spoken, [
    ...["Let's count and see.", "1", "2", "3", "4", "5"],
    ...["Five ones make 5!", "Dad, roll for ones."],
  ]);
});

test("another device sees the whole of a held roll once it is let go", () => {
  const roll = held([1], ["find", "count"]);
  const at = atRace(roll, { you: { ...HOST, turn: false, speaks_for: [] } });
  at.board.find(0);
  at.arrive(released(roll));
  assert.deepEqual(stepsSeen(at), ["hop", "gather", "cheer", ...Array(5).fill("count"), "sum"]);
  assert.deepEqual([at.spoken, at.commands()], [[], []]);
});

test("the right answer is among three, and not always in one place", () => {
  const places = [0, 1, 2].map((revision) =>
    guessesFor({ count: 5, face: 3 }, revision).indexOf(15),
  );
  assert.deepEqual(places, [0, 1, 2]);
  assert.deepEqual(guessesFor({ count: 1, face: 2 }, 2), [2, 4, 6]);
});
