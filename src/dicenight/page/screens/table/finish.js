// The end of a game: who won, and what to do next.

import { winLine } from "../../games/events.js";
import { gameOf } from "../../games/index.js";
import { confetti } from "../../ui/anim.js";
import { button } from "../../ui/controls.js";
import { _ } from "../../ui/gettext.js";
import { ordinal } from "../../ui/phrases.js";
import { avatar, icon, nameOf } from "../../ui/pieces.js";
import { h } from "../../ui/render.js";
import { saveButtons } from "./menu.js";

const PODIUM = 3;

/** @param {import("./live-table.js").LiveTable} table */
export function finish(table) {
  const { view, you, cheering, connection } = table;
  const again = {
    class: "button primary",
    "aria-busy": connection.isPending({ type: "rematch" }) && "true",
    onclick: () => table.rematch(),
  };
  const undo = { "aria-disabled": `${!table.canUndo}`, onclick: () => table.undo() };
  return h(
    "div",
    {
      key: "finish",
      class: cheering ? "finish fresh" : "finish",
      created: (panel) => cheering && confetti(panel),
    },
    h("h2", { tabindex: -1 }, winLine(view)),
    podium(view),
    !you.host &&
      !view.rematch &&
      h("p", { class: "quiet" }, _("If the host plays again, you come along.")),
    h(
      "div",
      { class: "row wrap" },
      gameOf(view.game).finishExtra(table),
      (you.host || view.rematch) &&
        button(again, icon("repeat"), view.rematch ? _("Go to the new game") : _("Play again")),
      view.players.length > 1 &&
        h("a", { class: "button", href: `#/review/${view.id}` }, icon("chart"), _("Review")),
      ...saveButtons(table),
      you.may_undo && button(undo, icon("undo"), _("Undo")),
    ),
  );
}

/** @param {import("../../backend/backend.js").View} view */
function podium({ players, places }) {
  const steps = players
    .map((player, seat) => ({ player, place: places[seat] ?? Infinity }))
    .filter(({ place }) => place <= PODIUM)
    .sort((a, b) => a.place - b.place)
    .map(({ player, place }) =>
      h(
        "li",
        { "data-place": place, "data-colour": player.colour },
        place === 1 && icon("crown"),
        avatar(player),
        h("span", { class: "plinth wood" }, h("b", {}, ordinal(place)), nameOf(player)),
      ),
    );
  return h("ol", { class: "podium" }, ...steps);
}
