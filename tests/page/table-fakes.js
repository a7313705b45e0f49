// A table on a device whose backend, clock, voice and memory are all in the test's hands.

import { Refusal } from "../../src/dicenight/page/backend/backend.js";
import { OctoBoard } from "../../src/dicenight/page/games/octo/board.js";
import { RaceBoard } from "../../src/dicenight/page/games/race/board.js";
import { LiveTable } from "../../src/dicenight/page/screens/table/live-table.js";

export const settle = () => new Promise((done) => setImmediate(done));

export const message = (template) => ({ kind: "message", template, plural: null, arguments: {} });

export const player = (id, label, more) => ({
  id,
  label,
  given_name: label,
  bot: null,
  helps: null,
  number: 1,
  aside: 0,
  dice: 5,
  ...more,
});

export const view = (more) => ({
  id: "t",
  series: "t",
  revision: 0,
  started: true,
  over: false,
  opening: false,
  dice: "app",
  hints: true,
  odds_open: true,
  to_move: 0,
  held: null,
  tasks: [],
  rematch: null,
  places: [null, null],
  players: [player(0, "Mia"), player(1, "Dad")],
  dice_to_roll: 5,
  tabletop: { showing: "ready", seat: 0, aside: [], rolled: [], unrolled: 5, wanted: null },
  events: [],
  undone: null,
  legal: [{ move: "roll" }],
  short_entries: [],
  ...more,
});

export const HOST = {
  device: 0,
  host: true,
  seats: [0, 1],
  speaks_for: [0, 1],
  turn: true,
  holding: false,
  may_undo: false,
  may: [["edit"], ["edit"]],
  lost: [],
};

function fakeClock() {
  const timers = new Set();
  let now = 0;
  return {
    unwatched: () => false,
    after(time, then) {
      const timer = { at: now + time, then };
      timers.add(timer);
      return () => timers.delete(timer);
    },
    pass(time) {
      const end = now + time;
      for (;;) {
        const [next] = [...timers].sort((a, b) => a.at - b.at);
        if (!next || next.at > end) break;
        timers.delete(next);
        now = next.at;
        next.then();
      }
      now = end;
    },
  };
}

/** Each call is added to `calls`, and waits for its `reply` or `fail`. */
const heldIn =
  (calls) =>
  (...given) =>
    new Promise((resolve, reject) => {
      const then = (finish) => (value) => {
        finish(value);
        return settle();
      };
      const fail = then((code) => reject(new Refusal(code, `Because of ${code}.`)));
      calls.push({ given, command: given[0], reply: then(resolve), fail });
    });

function sitAt(newBoard, first, { you = HOST, preferences = {}, seriesToken } = {}) {
  const names = "sent tutor odds asked spoken announced toasts introduced passes visited sounded";
  const log = Object.fromEntries(names.split(" ").map((name) => [name, []]));
  const into = (list) => (one) => list.push(one);
  const nothing = () => {};
  let listener;
  const device = {
    preferences,
    clock: fakeClock(),
    backend: {
      openTable(_id, _token, given) {
        listener = given;
        return { send: heldIn(log.sent), introduce: into(log.introduced), close: nothing };
      },
      tutor: heldIn(log.tutor),
      odds: heldIn(log.odds),
      moment: heldIn([]),
    },
    memory: {
      tokenFor: () => "own",
      seriesToken: () => seriesToken,
      keepPass: (id, pass) => log.passes.push([id, pass]),
      noteTable: nothing,
    },
    sounds: new Proxy({}, { get: (_all, name) => () => log.sounded.push(name) }),
    speak: into(log.spoken),
    announce: into(log.announced),
    toast: into(log.toasts),
    askFirst: heldIn(log.asked),
    goToTable: into(log.visited),
    hush: nothing,
    redraw: nothing,
  };
  const table = new LiveTable("t", device, newBoard);
  const arrive = (next, rights = {}, fresh = false) =>
    listener.view(next, { ...you, ...rights }, fresh);
  arrive(first, {}, true);
  const commands = () => log.sent.map(({ command }) => JSON.parse(JSON.stringify(command)));
  const { board } = table;
  return { ...log, table, board, arrive, commands, lose: listener.lost, pass: device.clock.pass };
}

export const atRace = (first, more) => sitAt((table) => new RaceBoard(table), first, more);
export const atOcto = (first, more) => sitAt((table) => new OctoBoard(table, {}), first, more);
