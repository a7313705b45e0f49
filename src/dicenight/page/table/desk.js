// This device's place at a table: what it has seen, what it may do, and the views still to show.

import { call, Refusal } from "../api.js";
import { follow } from "../link.js";
import { keepPass, knownTables } from "../memory.js";
import { toast } from "../parts/popups.js";
import { announce, speak } from "../voice.js";
import * as words from "../words.js";
import { accountOf, whoseTurn } from "./narration.js";

/** @import { Pass, View } from "../types.js" */

/**
 * @typedef {object} Stagehands
 * @property {(view: View, before: View) => Promise<void>} perform
 * @property {() => void} draw
 * @property {() => void} gone
 */

// A keep and the roll after it arrive as one view.
const MOST_MOVES_IN_A_VIEW = 2;

export class Desk {
  /** The view on the screen. @type {View | undefined} */
  seen;
  online = false;
  /** When the connection was last made or lost. */
  since = Date.now();
  performing = false;
  sending = false;
  /** Told of each view once it is on the screen. @type {Set<() => void>} */
  watchers = new Set();
  /** @type {View[]} */
  #queue = [];
  #latest = -1;
  #left = false;
  /** Another tab of this device may take a seat. */
  #sharePass = () => this.#adopt(knownTables()[this.id]?.pass);
  #hurried = false;
  /** Requests under way, so that a second tap does not send one again. @type {Set<string>} */
  #asking = new Set();
  /** @type {{ revision: number, stop: () => void } | undefined} */
  #patience;

  /** @param {string} id @param {Stagehands} hands */
  constructor(id, hands) {
    this.id = id;
    this.hands = hands;
    /** @type {Pass | undefined} */
    this.pass = knownTables()[id]?.pass;
    this.link = follow(id, {
      token: () => this.pass?.token,
      view: (view, first) => {
        if (!this.online) this.since = Date.now();
        this.online = true;
        if (first || view.revision >= this.#latest) this.#receive(view);
      },
      lost: () => {
        if (this.online) this.since = Date.now();
        this.online = false;
        this.redraw();
      },
      gone: hands.gone,
    });
    addEventListener("storage", this.#sharePass);
  }

  get view() {
    return /** @type {View} */ (this.seen);
  }

  /** Nothing is under way. Until then taps are ignored, so a double tap never plays twice. */
  get ready() {
    return this.online && !this.sending && !this.performing;
  }

  get isHost() {
    return this.pass?.device === this.view.host;
  }

  /** Whether this device has the seat, or throws real dice for its computer. @param {number} seat */
  holds(seat) {
    const { bot, device } = this.view.players[seat];
    return (device ?? this.view.host) === this.pass?.device && (!bot || this.view.throw_for_bot);
  }

  get seated() {
    return this.isHost || this.view.players.some((_, seat) => this.holds(seat));
  }

  get myTurn() {
    return this.view.to_move !== null && this.view.held === null && this.holds(this.view.to_move);
  }

  get canUndo() {
    const undo = this.seen?.undo;
    return Boolean(undo && (this.isHost || (undo.seat !== null && this.holds(undo.seat))));
  }

  /** @param {string} move @param {{ next?: string, hold?: boolean }} [more] */
  move(move, more = {}) {
    return this.#send("moves", { move, ...more });
  }

  undo() {
    if (this.canUndo) this.#send("undo", {});
  }

  /**
   * Any other request to this table. A refusal is shown, and gives null.
   * @param {string} method @param {string} path @param {object} [body]
   */
  async ask(method, path, body) {
    const request = JSON.stringify([method, path, body]);
    if (this.#asking.has(request)) return null;
    this.#asking.add(request);
    try {
      return (
        (await call(method, `tables/${this.id}${path}`, { body, token: this.pass?.token })) ?? true
      );
    } catch (error) {
      const stale = error instanceof Refusal && error.status === 409 && body && "revision" in body;
      toast(stale ? words.table.moved : error);
      return null;
    } finally {
      this.#asking.delete(request);
    }
  }

  /** Cut short whatever is being acted out, for something that should not have to wait. */
  catchUp() {
    return new Promise((done) => {
      const check = () => {
        if (this.performing || this.#queue.length) return;
        this.#hurried = false;
        this.watchers.delete(check);
        done(undefined);
      };
      this.#hurried = true;
      this.#patience?.stop();
      this.watchers.add(check);
      check();
    });
  }

  /** Resolves once the game has reached this revision without us. @param {number} revision @returns {Promise<void>} */
  overtaken(revision) {
    return new Promise((stop) => {
      this.#patience = { revision, stop };
      if (this.#latest >= revision || this.#hurried) stop();
    });
  }

  /** Claim a seat, or add one. @param {string} path @param {object} [body] */
  async sit(path, body) {
    this.#sharePass();
    const pass = await this.ask("POST", path, body);
    if (pass) keepPass(this.id, pass);
    this.#adopt(pass);
  }

  /** @param {Pass | undefined} pass */
  #adopt(pass) {
    if (!pass || pass.token === this.pass?.token) return;
    this.pass = pass;
    this.link.introduce();
    this.redraw();
  }

  /** Wait for something to be seen, but hurry when the game has moved on. @param {number} time */
  pause(time) {
    const behind = this.#latest - this.view.revision > 2 * MOST_MOVES_IN_A_VIEW;
    const wait = document.hidden || this.#left || this.#hurried ? 0 : behind ? time / 4 : time;
    return wait ? new Promise((resolve) => setTimeout(resolve, wait)) : Promise.resolve();
  }

  /** A phone speaks for its own players only, or a room would be full of echoes. @param {string} text @param {number} seat */
  say(text, seat, interrupt = false) {
    const { device } = this.view.players[seat];
    if (!this.#left && (device ?? this.view.host) === this.pass?.device) speak(text, { interrupt });
  }

  sayAgain() {
    if (!this.seen) return;
    const text = `${accountOf(this.view)} ${whoseTurn(this.view)}`.trim();
    announce(text);
    speak(text, { asked: true });
  }

  redraw() {
    if (this.#left) return;
    this.hands.draw();
    if (!this.performing) for (const watcher of this.watchers) watcher();
  }

  leave() {
    this.#left = true;
    this.link.stop();
    removeEventListener("storage", this.#sharePass);
  }

  /** @param {string} path @param {object} body */
  async #send(path, body) {
    if (!this.ready) return;
    this.sending = true;
    this.redraw();
    const view = await this.ask("POST", `/${path}`, { ...body, revision: this.view.revision });
    this.sending = false;
    if (view?.revision > this.#latest) this.#receive(view);
    else this.redraw();
  }

  /** @param {View} view */
  async #receive(view) {
    // The socket may bring a move before the reply to it does, and the reply may never come.
    if (view.revision > this.#latest) this.sending = false;
    this.#latest = view.revision;
    this.#queue.push(view);
    if (this.#patience && view.revision >= this.#patience.revision) this.#patience.stop();
    if (this.performing) return;
    for (let next = this.#queue.shift(); next; next = this.#queue.shift()) {
      const before = this.seen;
      const moves = before ? next.revision - before.revision : 0;
      const moved = moves > 0 && moves <= MOST_MOVES_IN_A_VIEW && next.events.length > 0;
      const letGo = moves === 0 && before?.held != null && next.held === null;
      if (before && (moved || letGo)) {
        this.performing = true;
        this.redraw();
        try {
          await this.hands.perform(next, before);
        } finally {
          this.performing = false;
        }
      }
      this.seen = next;
      if (next.started && (moves !== 0 || letGo || !before)) this.#narrate(next, before);
      this.redraw();
    }
  }

  /** @param {View} view @param {View | undefined} before */
  #narrate(view, before) {
    announce(`${accountOf(view)} ${whoseTurn(view)}`.trim());
    const speaker = view.held ?? view.to_move;
    const newTurn = view.to_move !== before?.to_move || view.held !== null || before?.opening;
    if (speaker !== null && newTurn) this.say(whoseTurn(view), speaker);
  }
}
