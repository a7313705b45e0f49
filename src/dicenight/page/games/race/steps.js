// One roll of One-O-Five, as the steps in which it is acted out.

import { TUMBLE } from "../board.js";
import { eventOf } from "../events.js";

/** @import { View } from "../../backend/backend.js" */
/** @import { EventOf } from "../events.js" */

/**
 * @typedef {object} Roll
 * @property {number} seat
 * @property {number} wanted
 * @property {number} aside How many were set aside before it.
 * @property {boolean} seen False if only the number of matches was entered.
 * @property {(number | null)[]} faces A face that was not seen is null.
 * @property {number[]} matches Their places among the faces.
 * @property {EventOf<"set_aside" | "blank">} outcome
 * @property {EventOf<"completed"> | undefined} completed
 */

/**
 * @typedef {object} RaceStep
 * @property {"tumble" | "miss" | "look" | "hop" | "found" | "gather" | "cheer" | "ask" | "answer" | "count" | "sum" | "win"} kind
 * @property {View} view
 * @property {number} time
 * @property {boolean} [essential]
 * @property {boolean} [festive]
 * @property {Roll} roll
 * @property {number[]} shelved The matches that are on the shelf, in the order that they got there.
 * @property {number[]} [sliding] Those of them that get there now.
 * @property {number} [counted] How many dice of a full set have been counted.
 */

export const HOP = 380;
const LOOK = 320;
const TAKE_IN = 520;
const BEAT = 720;
const CHEER_WIN = 2500;

/** The roll that a view tells of, or is held for. @param {View} given @returns {Roll | undefined} */
export function rollOf(given) {
  const view = given.held === null || given.events.length ? given : withHeldEvents(given);
  const outcome = eventOf(view, "set_aside") ?? eventOf(view, "blank");
  if (!outcome) return undefined;
  const { seat, face: wanted } = outcome;
  const [player, completed] = [view.players[seat], eventOf(view, "completed")];
  const count = "count" in outcome ? outcome.count : 0;
  const aside = (completed?.count ?? player.aside ?? 0) - count;
  const rolled = eventOf(view, "rolled");
  const faces =
    rolled?.faces ??
    Array.from({ length: (player.dice ?? 0) - aside }, (_, n) => (n < count ? wanted : null));
  const matches = [...faces.keys()].filter((place) => faces[place] === wanted);
  return { seat, wanted, aside, seen: Boolean(rolled), faces, matches, outcome, completed };
}

/** Editing a player makes a revision with no events, though the roll still lies there.
 * @param {View} view @returns {View} */
function withHeldEvents(view) {
  const { showing, seat, aside, rolled, wanted: face } = view.tabletop;
  if (!face) return view;
  const dice = view.players[seat].dice ?? 0;
  const count = rolled.filter((shown) => shown === face).length;
  /** @type {View["events"]} */
  const events = showing === "race" ? [{ type: "rolled", seat, faces: rolled }] : [];
  events.push(
    count ? { type: "set_aside", seat, face, count } : { type: "blank", seat, face, again: false },
  );
  if (aside.length + count === dice)
    events.push({ type: "completed", seat, face, count: dice, pips: dice * face });
  return { ...view, events };
}

/**
 * The steps of a view's roll, in parts: one before each of the view's tasks, and one after the last.
 * @param {View} view
 * @param {{ found?: number[], guessed?: boolean }} [child] What has been done on this device.
 * @returns {RaceStep[][]}
 */
export function rollParts(view, { found = [], guessed = false } = {}) {
  const roll = rollOf(view);
  /** @type {RaceStep[][]} */
  const parts = [[]];
  if (!roll) return parts;
  const sliding = roll.matches.filter((place) => !found.includes(place));
  const shelved = [...found, ...sliding];
  /** @param {RaceStep["kind"]} kind @param {number} time @param {Partial<RaceStep>} [more] */
  const add = (kind, time, more) =>
    parts[parts.length - 1].push({ kind, time, view, roll, shelved, ...more });

  const { seen, matches, completed } = roll;
  if (seen) add("tumble", TUMBLE, { shelved: [] });
  if (view.tasks.includes("find")) parts.push([]);
  else if (seen && matches.length) add("look", LOOK, { shelved: [] });
  for (const [n, place] of sliding.entries())
    add("hop", HOP, { shelved: shelved.slice(0, found.length + n + 1), sliding: [place] });
  add(matches.length ? "gather" : "miss", TAKE_IN);
  if (!completed) return parts;

  const festive = true;
  add("cheer", 1.5 * BEAT, { festive });
  if (view.tasks.includes("count")) parts.push([]);
  if (guessed) add("answer", 2 * BEAT);
  const { count } = completed;
  for (let counted = 1; counted <= count; counted++) add("count", BEAT, { counted, festive });
  add("sum", 2 * BEAT, { counted: count, festive });
  // When the race is over, the finish celebrates instead.
  if (view.places[roll.seat] === 1 && !view.over)
    add("win", CHEER_WIN, { counted: count, essential: true, festive });
  return parts;
}

/** Three answers to "how many spots?", in order. The right one's place varies with `revision`.
 * @param {EventOf<"completed">} completed @param {number} revision */
export function guessesFor({ count, face }, revision) {
  const lowest = Math.max(1, count - (revision % 3));
  return [0, 1, 2].map((n) => (lowest + n) * face);
}
