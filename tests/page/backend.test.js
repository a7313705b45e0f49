import assert from "node:assert/strict";
import { test } from "node:test";
import { fetchJson } from "../../src/dicenight/page/backend/http.js";
import { server } from "../../src/dicenight/page/backend/server.js";

const answering = (t, body, status = 200) =>
  t.mock.method(globalThis, "fetch", async () => new Response(body, { status }));

test("a reply that never comes is not blamed on the Wi-Fi", async (t) => {
  const never = (_, { signal }) => new Promise((_, fail) => signal.addEventListener("abort", fail));
  t.mock.method(globalThis, "fetch", never);
  await assert.rejects(fetchJson("x", { patience: 1 }), { code: "timed_out", message: /too long/ });
});

test("a request that cannot be sent asks about the Wi-Fi", async (t) => {
  t.mock.method(globalThis, "fetch", () => Promise.reject(new TypeError()));
  await assert.rejects(fetchJson("x"), { code: "unreachable", message: /Wi-Fi/ });
});

for (const [status, code, message] of [
  [413, "too_large", /proxy/],
  [502, "unreachable", /proxy/],
  [504, "timed_out", /too long/],
  [401, "wrong_reply", /401/],
  [200, "wrong_reply", /sign in/],
]) {
  test(`a page of HTML with status ${status} gets its own cause`, async (t) => {
    answering(t, "<html>", status);
    await assert.rejects(fetchJson("x"), { code, message });
  });
}

test("the server's own refusal keeps its code, and is put into words", async (t) => {
  const message = { template: "{name} is gone.", arguments: { name: "Mia" } };
  answering(t, JSON.stringify({ code: "gone", message }), 413);
  await assert.rejects(fetchJson("x"), { code: "gone", message: "Mia is gone." });
});

for (const [address, typed] of [
  ["http://192.168.1.9:8105/", "192.168.1.9:8105"],
  ["https://dice.example/", "https://dice.example"],
  ["http://home.example/dice/", "home.example/dice/"],
  ["https://home.example/dice/", "https://home.example/dice/"],
]) {
  test(`an invitation to ${address} says to type ${typed}`, async (t) => {
    answering(t, JSON.stringify({ address }));
    const invitation = await server.invitation("abc");
    assert.deepEqual([invitation.address, invitation.link], [typed, `${address}#/t/abc`]);
    assert.equal(await server.linkTo("#/lab?dice=2"), `${address}#/lab?dice=2`);
  });
}
