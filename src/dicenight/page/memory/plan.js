// The last game's set-up, as far as the album needs it. screens/setup/plan.js knows the rest.

import { recall, remember } from "./storage.js";

/** Take players out of it, and with them whatever named a seat by its place.
 * @param {(player: { name?: string, person?: string | null }) => boolean} isGone */
export function forgetPlayers(isGone) {
  const plan = recall("plan", { players: /** @type {object[]} */ ([]) });
  const players = plan.players.filter((player) => !isGone(player));
  if (players.length < plan.players.length)
    remember("plan", { ...plan, players, starters: {}, wish: null });
}
