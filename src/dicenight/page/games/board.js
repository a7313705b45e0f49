// What both games' boards keep between moves: real dice being typed, and a word about a wrong tap.

import { eventOf, sharedLine } from "./events.js";

/** @import { View } from "../backend/backend.js" */
/** @import { LiveTable } from "../screens/table/live-table.js" */
/** @import { Step } from "../screens/table/show.js" */

/** @typedef {Step & { kind: "opening_tumble" | "opening_total" | "opening_result" }} OpeningStep */

export const TUMBLE = 620;
export const SLIDE = 440;
const READ = 1100;

/**
 * A game's state on this device. Each game extends it, and draws it elsewhere.
 * @template {Step} [S=Step] the game's own steps
 */
export class Board {
  /** The faces of a real roll, so far. @type {number[]} */
  typed = [];
  /** Why the last tap did nothing. `die` is its place in the tray.
   * @type {{ text: () => string, die?: number } | undefined} */
  nudge;

  /** @param {LiveTable} table */
  constructor(table) {
    this.table = table;
  }

  /** The step being acted out. */
  get step() {
    return /** @type {S | OpeningStep | undefined} */ (this.table.show.step);
  }

  /** Whether a move has been pressed for, but not yet sent. */
  get busy() {
    return false;
  }

  /** Whether this device has done all that the table is held for. */
  get tasksDone() {
    return true;
  }

  /** Whether something has been entered here that the table does not have yet. */
  get hasEntry() {
    return this.typed.length > 0;
  }

  /** The steps that lead from one view to the next. `moved` if the next shows one new move.
   * @param {View} view @param {View} _before @param {boolean} moved @returns {(S | OpeningStep)[]} */
  steps(view, _before, moved) {
    if (!moved || !eventOf(view, "opening_rolled")) return [];
    /** @type {OpeningStep[]} */
    const steps = [
      { kind: "opening_tumble", view, time: TUMBLE },
      { kind: "opening_total", view, time: READ },
      { kind: "opening_result", view, time: 1.6 * READ, festive: true },
    ];
    return openingResult(view) ? steps : steps.slice(0, -1);
  }

  /** Make the sounds and speech that begin a step. @param {S | OpeningStep} step */
  cue({ kind, view }) {
    const [rolled, result] = [eventOf(view, "opening_rolled"), openingResult(view)];
    if (!rolled) return;
    if (kind === "opening_tumble") this.table.device.sounds.tumble(rolled.faces.length);
    else if (kind === "opening_total") this.table.say(sharedLine(view, rolled), rolled.seat, true);
    else if (result)
      this.table.say(sharedLine(view, result), "seat" in result ? result.seat : rolled.seat);
  }

  /** Forget what was entered, because the game has moved on. */
  reset() {
    this.typed = [];
    this.nudge = undefined;
  }

  /** Take back the last thing entered. */
  erase() {
    this.typed.pop();
    this.table.unsaved = undefined;
  }

  /** A keyboard shortcut. @param {string} _key */
  press(_key) {}

  /** A flick or a shake does what R does, with the app's dice. */
  throwDice() {
    if (this.table.view.dice === "app") this.press("r");
  }

  /** One die of a real roll, which is sent when its last die is in. @param {number} face */
  async type(face) {
    const { table } = this;
    if (!table.takeTap()) return;
    const count = table.view.dice_to_roll;
    if (this.typed.length < count) this.typed.push(face);
    table.device.sounds.click();
    if (this.typed.length === count) await table.move(`roll ${this.typed.join("")}`);
  }

  /** A real-dice move that takes one tap: a count, a score or a bust. @param {string} move */
  async enter(move) {
    if (this.table.takeTap()) await this.table.move(move);
  }

  /** The keypad's shortcuts. @param {string} key */
  pressKeypad(key) {
    if (/^[1-6]$/.test(key)) this.type(Number(key));
    else if (key === "backspace" && !this.table.busy) this.erase();
  }

  /** @param {() => string} text @param {number} [die] */
  explain(text, die) {
    this.nudge = { text, die };
    this.table.device.announce(text());
  }
}

/** The tie or the starter that an opening roll led to. @param {View} view */
export const openingResult = (view) => eventOf(view, "started") ?? eventOf(view, "opening_tied");
