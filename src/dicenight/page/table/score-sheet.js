// Octo's standings: a score sheet by round.

import { h, refill, unseen, upTo } from "../dom.js";
import { avatar } from "../parts/pieces.js";
import * as words from "../words.js";
import { badges, keepInView, standingsBox } from "./standings.js";

/** @import { View } from "../types.js" */

export function scoreSheet() {
  const head = h("tr");
  const rows = h("tbody");
  const element = standingsBox(h("table", { class: "sheet" }, h("thead", {}, head), rows));

  /** @param {View} view */
  function draw(view) {
    const { round = 1, rounds = 1, scorekeeper = null } = view.octo ?? {};
    refill(head, rounds, () => [
      h("th", { scope: "col" }, words.octo.player),
      ...upTo(rounds).map((n) =>
        h(
          "th",
          { scope: "col" },
          h("span", { "aria-hidden": "true" }, `${n + 1}`),
          unseen(words.octo.roundHeading(n + 1)),
        ),
      ),
      h("th", { scope: "col" }, words.octo.total),
    ]);
    refill(rows, view.players.length, () => view.players.map(() => h("tr")));
    for (const [seat, player] of view.players.entries()) {
      const row = rows.rows[seat];
      row.dataset.colour = player.colour;
      row.setAttribute("aria-current", `${seat === view.to_move}`);
      const pencil =
        seat === scorekeeper &&
        h(
          "span",
          { title: words.octo.scorekeeper },
          h("span", { "aria-hidden": "true" }, "✎"),
          unseen(words.octo.scorekeeper),
        );
      refill(row, [player, view.places[seat], view.opening_totals[seat], scorekeeper], () => [
        h(
          "th",
          { scope: "row" },
          h(
            "span",
            { class: "who" },
            avatar(player),
            ...badges(view, seat, view.places[seat]),
            pencil,
          ),
        ),
        ...upTo(rounds).map((n) =>
          h("td", { class: player.scores[n] === 0 && "nil" }, `${player.scores[n] ?? ""}`),
        ),
        h("td", {}, `${player.total}`),
      ]);
    }
    if (view.to_move !== null) keepInView(element, rows.rows[view.to_move].cells[round]);
  }

  return { element, draw };
}
