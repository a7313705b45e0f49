// How far each player has come in the race, as the show has it just now.

/** @import { View } from "../../backend/backend.js" */
/** @import { Roll } from "./steps.js" */

/** @typedef {{ roll: Roll, shelved: number[] }} MidRoll */
/** @typedef {ReturnType<typeof runnersOf>[number]} Runner */

/** Whoever's roll is still on the stage keeps pace with it, and gives no answer away.
 * @param {View} view @param {MidRoll} [midRoll] */
export function runnersOf(view, midRoll) {
  const lands = view.race?.up_to ?? 6;
  const runners = view.players.map((player, seat) => {
    const rolling = seat === midRoll?.roll.seat ? midRoll : undefined;
    const number = rolling?.roll.wanted ?? player.number ?? 1;
    const aside = rolling ? rolling.roll.aside + rolling.shelved.length : (player.aside ?? 0);
    const place = rolling ? null : view.places[seat];
    const dice = player.dice ?? 1;
    const moving = seat === (midRoll?.roll.seat ?? view.to_move);
    const progress = place ? lands : number - 1 + aside / dice;
    return { player, seat, number, aside, dice, place, moving, progress };
  });
  const furthest = runners.filter((one) =>
    runners.every((other) => other.progress <= one.progress),
  );
  const alone = furthest.length === 1 && runners.length > 1;
  return runners.map((one) => ({
    ...one,
    leads: one.place === 1 || (alone && one === furthest[0]),
  }));
}
