// Draws One-O-Five's standings: each player's animal on the track, and their dice set aside.

import { _, faces } from "../../ui/gettext.js";
import { avatar, diceRow, die, icon, unseen, upTo } from "../../ui/pieces.js";
import { h } from "../../ui/render.js";
import { centreInStandings, once } from "../motion.js";
import { mark, nameAndBadges, standingsBox } from "../standings.js";

/** @import { View } from "../../backend/backend.js" */
/** @import { Roll } from "./steps.js" */

/**
 * @param {View} view
 * @param {{ chances?: string[], midRoll?: { roll: Roll, shelved: number[] } }} [more]
 *   The lane of a roll that is still on the stage keeps pace with it, and gives no answer away.
 */
export function raceTrack(view, { chances = [], midRoll } = {}) {
  const active = midRoll?.roll.seat ?? view.to_move;
  const lanes = view.players.map((player, seat) => {
    const rolling = seat === active ? midRoll : undefined;
    const number = rolling?.roll.wanted ?? player.number ?? 1;
    const aside = rolling ? rolling.roll.aside + rolling.shelved.length : (player.aside ?? 0);
    const place = rolling ? null : view.places[seat];
    const dice = player.dice ?? 0;
    const standing = { faces: faces(number), aside, dice };
    return h(
      "li",
      {
        key: player.id,
        class: "lane",
        "data-colour": player.colour,
        "aria-current": `${seat === active}`,
        drawn: once(seat === active, centreInStandings),
      },
      h(
        "span",
        { class: "who" },
        ...nameAndBadges(view, seat, place, chances[seat]),
        player.keep_rolling && mark(icon("repeat"), _("Rolls again after a miss")),
      ),
      diceRow(...upTo(dice).map((n) => die(number, n < aside ? "own" : "ghost"))),
      track(player, view.race?.up_to ?? 6, place ? Infinity : number),
      unseen(_("on {faces}, with {aside} of {dice} set aside", standing)),
    );
  });
  return standingsBox(
    { "data-crowd": `${lanes.length > 4}` },
    h("ul", { class: "lanes" }, ...lanes),
  );
}

/** @param {View["players"][number]} player @param {number} last @param {number} reached */
const track = (player, last, reached) =>
  h(
    "span",
    { class: "track", "aria-hidden": "true" },
    ...upTo(last).map((n) =>
      h(
        "span",
        { class: n + 1 < reached ? "step done" : "step" },
        n + 1 === reached ? avatar(player) : `${n + 1}`,
      ),
    ),
    h("span", { class: "step goal" }, reached > last ? avatar(player) : icon("crown")),
  );
