// A game being set up. It starts as the last one on this device.

import { recall, remember } from "../memory.js";
import { freeLook } from "../parts/pieces.js";
import * as words from "../words.js";

/** @import { GameName, Look } from "../types.js" */
/** @typedef {Look & { name: string, bot: string | null, dice: number, keep_rolling: boolean }} Seat */

export const MAX_PLAYERS = 32;
export const USUAL_DICE = 5;
const USUAL_PACE = 2;

/** @param {Seat[]} others @param {string | null} [bot] @returns {Seat} */
export const newSeat = (others, bot = null) => ({
  ...freeLook(others),
  name: "",
  bot,
  dice: USUAL_DICE,
  keep_rolling: false,
});

/** @param {Seat} seat */
export const named = (seat) => ({ ...seat, label: seat.name.trim() || words.capital(seat.animal) });

export function lastPlan() {
  const first = newSeat([]);
  return recall("plan", {
    players: [first, newSeat([first])],
    way: "screen",
    // Starting helps in a race and hurts in Octo, so each game has its own.
    starters: /** @type {Partial<Record<GameName, number | null>>} */ ({}),
    up_to: 6,
    extra_roll: true,
    play_on: false,
    rounds: /** @type {number | null} */ (null),
    rotate_start: false,
    hints: true,
    last_was_real: false,
  });
}

/** @typedef {ReturnType<typeof lastPlan>} Plan */

/** @param {Plan} plan */
export const keepPlan = (plan) => remember("plan", plan);

/** @param {GameName} game @param {Plan} plan */
export const hasUnusualOptions = (game, plan) =>
  plan.starters[game] != null ||
  (game === "octo"
    ? plan.rounds !== null || plan.rotate_start || !plan.hints
    : !plan.extra_roll || plan.play_on);

/** The plan as a record's set-up. @param {GameName} game @param {Plan} plan */
export function setupOf(game, plan) {
  const first = plan.starters[game] ?? null;
  const { up_to, extra_roll, play_on, rounds, rotate_start } = plan;
  if (game === "one-o-five")
    return { game, first, players: plan.players, rules: { up_to, extra_roll, play_on } };
  const players = plan.players.map(({ name, animal, colour, bot }) => ({
    name,
    animal,
    colour,
    bot,
  }));
  return { game, first, players, rules: { rounds, rotate_start } };
}

/** @param {GameName} game @param {Plan} plan */
export const tableOf = (game, plan) => ({
  ...setupOf(game, plan),
  dice: plan.way === "real" ? "real" : "app",
  gather: plan.way === "phones",
  hints: plan.hints,
  pace: USUAL_PACE,
});
