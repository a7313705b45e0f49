// Two devices at each table, taking turns. Usage: node players.js KIND PORT TABLES SECONDS PERIOD
// Prints "start" after a warm-up, then one JSON line: the delays from a move to the other device.
import { request } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { io } from "socket.io-client";
import WebSocket from "ws";

const [kind, port, tableCount, seconds, period] = process.argv.slice(2);
const PERIOD = period * 1000;
const WARM_UP = 10_000;

/** @typedef {(seat: number, turn: number) => void} Heard */
/** @typedef {(seat: number, turn: number) => void} Move */

/** @returns {Promise<any>} */
function post(/** @type {string} */ path, body = {}) {
  const headers = { "content-type": "application/json" };
  return new Promise((resolve, reject) => {
    request({ host: "127.0.0.1", port, path, method: "POST", headers }, async (reply) => {
      const text = Buffer.concat(await reply.toArray()).toString();
      reply.statusCode < 300 ? resolve(JSON.parse(text)) : reject(new Error(text));
    })
      .on("error", reject)
      .end(JSON.stringify(body));
  });
}

/** @returns {Promise<Move>} */
async function diceNight(/** @type {number} */ _index, /** @type {Heard} */ heard) {
  // Without the extra roll, the seats take strict turns, as in the rival's game.
  const setup = { game: "one-o-five", players: [{}, {}], first: 0, rules: { extra_roll: false } };
  const host = await post("/api/tables", setup);
  const path = `/api/tables/${host.id}`;
  const tokens = [host.token, (await post(`${path}/seats/1/claim`)).token];
  const sockets = [];
  for (const seat of [0, 1]) {
    const socket = new WebSocket(`ws://127.0.0.1:${port}${path}/live`);
    await new Promise((resolve) => socket.once("message", resolve));
    socket.send(JSON.stringify({ token: tokens[seat] }));
    socket.on("message", (data) => heard(seat, JSON.parse(data).view?.revision));
    sockets.push(socket);
  }
  return (seat, turn) =>
    sockets[seat].send(
      JSON.stringify({ id: turn, command: { type: "move", move: "roll", revision: turn } }),
    );
}

/** @returns {Promise<Move>} */
async function rival(/** @type {number} */ index, /** @type {Heard} */ heard) {
  const match = `match-${index}`;
  const sockets = [];
  for (const seat of [0, 1]) {
    const socket = io(`http://127.0.0.1:${port}/race`, {
      transports: ["websocket"],
      forceNew: true,
    });
    socket.emit("sync", match, `${seat}`, undefined, 2);
    await new Promise((resolve) => socket.once("sync", resolve));
    socket.on("update", (_, state) => heard(seat, state._stateID));
    sockets.push(socket);
  }
  return (seat, turn) => {
    const action = { type: "MAKE_MOVE", payload: { type: "roll", args: [], playerID: `${seat}` } };
    sockets[seat].emit("update", action, turn, match, `${seat}`);
  };
}

let delays = [];

/** @returns {Promise<() => void>} a function that makes the table's next move */
async function sitDown(/** @type {number} */ index) {
  let turn = 0;
  let sentAt = null;
  const move = await (kind === "rival" ? rival : diceNight)(index, (seat, heardTurn) => {
    if (heardTurn !== turn + 1 || seat === turn % 2) return;
    delays.push(performance.now() - sentAt);
    [turn, sentAt] = [heardTurn, null];
  });
  return () => {
    if (sentAt !== null) return;
    sentAt = performance.now();
    move(turn % 2, turn);
  };
}

const tables = [];
while (tables.length < tableCount) {
  const batch = Array.from({ length: Math.min(20, tableCount - tables.length) });
  tables.push(...(await Promise.all(batch.map((_, n) => sitDown(tables.length + n)))));
}
for (const next of tables) setTimeout(() => setInterval(next, PERIOD), Math.random() * PERIOD);
await sleep(WARM_UP);
delays = [];
console.log("start");
await sleep(seconds * 1000);
process.stdout.write(`${JSON.stringify(delays)}\n`, () => setTimeout(process.exit, 200));
