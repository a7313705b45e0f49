import assert from "node:assert/strict";
import { test } from "node:test";
import { Refusal } from "../../src/dicenight/page/backend/backend.js";
import { Question } from "../../src/dicenight/page/ui/question.js";

/** A question, and each request that it has made, to be answered by the test. */
function asking() {
  const [question, requests] = [new Question(), []];
  const work = (signal) => new Promise((give, fail) => requests.push({ give, fail, signal }));
  return { question, requests, ask: (key) => question.ask(key, work) };
}

test("a late answer to older settings is dropped", async () => {
  const { question, requests, ask } = asking();
  ask(1);
  const settled = question.settled();
  ask(2);
  requests[1].give("two");
  requests[0].give("one");
  await settled;
  assert.deepEqual(
    [question.answer, question.last, requests[0].signal.aborted],
    ["two", "two", true],
  );
});

test("new settings take the answer away at once, and the same ones ask nothing", async () => {
  const { question, requests, ask } = asking();
  ask(new URLSearchParams("dice=1"));
  requests[0].give("one");
  await question.settled();
  ask(new URLSearchParams("dice=1"));
  assert.equal(requests.length, 1);
  ask(new URLSearchParams("dice=2"));
  assert.deepEqual([question.answer, question.last, question.busy], [undefined, "one", true]);
});

test("a refusal stays until it is tried again", async () => {
  const { question, requests, ask } = asking();
  ask(1);
  requests[0].fail(new Refusal("unreachable", "No."));
  await question.settled();
  ask(1);
  assert.deepEqual([question.refusal.code, question.busy], ["unreachable", false]);
  question.retry();
  requests[1].give("one");
  await question.settled();
  assert.deepEqual([question.answer, question.refusal], ["one", undefined]);
});

test("cancelling frees whoever waits, with no answer", async () => {
  const { question, requests, ask } = asking();
  ask(1);
  const settled = question.settled();
  question.cancel();
  requests[0].give("one");
  await settled;
  assert.deepEqual([question.answer, question.busy], [undefined, false]);
});
