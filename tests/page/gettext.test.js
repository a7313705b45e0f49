import assert from "node:assert/strict";
import { test } from "node:test";
import { _, percent, say } from "../../src/dicenight/page/ui/gettext.js";
import { minutes, ordinal } from "../../src/dicenight/page/ui/phrases.js";

test("a chance that is still open never reads as none or all", () => {
  const chances = [0, 0.001, 0.5, 0.999, 1].map((chance) => percent(chance));
  assert.deepEqual(chances, ["0%", "<1%", "50%", ">99%", "100%"]);
  assert.deepEqual([percent(1e-6, 1), percent(0.99999, 1)], ["<0.1%", ">99.9%"]);
});

test("a name that looks like a place stays as it is", () => {
  assert.equal(_("{name} has {n}", { name: "{n} $&", n: 1200 }), "{n} $& has 1,200");
});

test("a message's arguments are put into words", () => {
  const given = { count: 2, dice: { kind: "bunch", dice: 3, face: 5 } };
  const message = { template: "{dice} once", plural: "{dice} {count} times", arguments: given };
  assert.equal(say(message), "three fives 2 times");
});

test("places and lengths read as English does", () => {
  assert.deepEqual([1, 2, 3, 11, 22].map(ordinal), ["1st", "2nd", "3rd", "11th", "22nd"]);
  assert.deepEqual([0.2, 1.5].map(minutes), ["About a minute", "About 2 minutes"]);
});
