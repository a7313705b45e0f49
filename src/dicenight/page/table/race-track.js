// One-O-Five's standings: each player's animal on the track from 1 to 6, and their dice set aside.

import { h, icon, refill, unseen, upTo } from "../dom.js";
import { avatar, diceRow, die } from "../parts/pieces.js";
import * as words from "../words.js";
import { badges, keepInView, standingsBox } from "./standings.js";

/** @import { View } from "../types.js" */

export function raceTrack() {
  const lanes = h("ul", { class: "lanes" });
  const element = standingsBox(lanes);

  /** @param {View} view */
  function draw(view) {
    const last = view.race?.up_to ?? 6;
    const active = view.held ?? view.to_move;
    element.dataset.crowd = `${view.players.length > 4}`;
    refill(lanes, view.players.length, () => view.players.map(() => h("li", { class: "lane" })));
    for (const [seat, player] of view.players.entries()) {
      const lane = /** @type {HTMLElement} */ (lanes.children[seat]);
      // While a child looks for the matches, their lane must not give the answer away.
      const looking = view.held === seat ? view.tabletop : null;
      const number = looking?.wanted ?? player.number;
      const aside = looking?.wanted ? looking.aside.length : player.aside;
      const place = looking ? null : view.places[seat];
      lane.dataset.colour = player.colour;
      lane.setAttribute("aria-current", `${seat === active}`);
      refill(lane, [player, number, aside, place, last, view.opening_totals[seat]], () => [
        h(
          "span",
          { class: "who" },
          ...badges(view, seat, place),
          player.keep_rolling &&
            h(
              "span",
              { title: words.setup.keepRolling },
              icon("repeat"),
              unseen(words.setup.keepRolling),
            ),
        ),
        diceRow(...upTo(player.dice).map((n) => die(number, n < aside ? "own" : "ghost"))),
        h(
          "span",
          { class: "track", "aria-hidden": "true" },
          ...upTo(last).map((n) => {
            const done = n + 1 < number || Boolean(place);
            return h(
              "span",
              { class: done ? "step done" : "step" },
              n + 1 === number && !place ? avatar(player) : `${n + 1}`,
            );
          }),
          h("span", { class: "step goal" }, place ? avatar(player) : icon("crown")),
        ),
        unseen(words.race.standing(number, aside, player.dice)),
      ]);
    }
    if (active !== null) keepInView(element, lanes.children[active]);
  }

  return { element, draw };
}
