// How far an unfinished game has come, and whom it waits for.

import { _, faces } from "../../ui/gettext.js";
import { roundOf } from "../../ui/phrases.js";

/** @import { View } from "../../backend/backend.js" */

/** @param {View} view @returns {string[]} a line or two */
export const progress = (view) => (view.started ? [stage(view), awaited(view)] : [gathered(view)]);

/** @param {View} view */
function gathered({ players }) {
  const people = players.filter(({ bot }) => !bot);
  const joined = people.filter(({ device }) => device !== null).length;
  return joined === people.length
    ? _("Not started: the table is full")
    : _("Not started: {joined} of {seats} joined", { joined, seats: people.length });
}

/** @param {View} view */
function stage({ opening, octo, players }) {
  if (opening) return _("Who starts?");
  if (octo) return roundOf(octo.round, octo.rounds);
  const lead = Math.max(...players.map(({ number }) => number ?? 1));
  return _("The leader is on {faces}", { faces: faces(lead) });
}

/** @param {View} view */
function awaited({ players, held, to_move, throw_for_bot }) {
  const { label: name, bot, device, connected } = players[held ?? to_move ?? 0];
  if (throw_for_bot) return _("Waiting for the host to throw for {name}", { name });
  if (!bot && !connected) {
    if (device !== null) return _("{name} is not connected", { name });
    if (players.some((other) => other.device !== null))
      return _("Waiting for {name}, whose seat is with the host", { name });
  }
  return _("Waiting for {name}", { name });
}
