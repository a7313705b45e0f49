// The card with a simple way to play Octo.

import { backend } from "../../backend/current.js";
import { button, trouble } from "../../ui/controls.js";
import { _, figure, percent, pgettext } from "../../ui/gettext.js";
import { icon } from "../../ui/pieces.js";
import { redraw } from "../../ui/redraw.js";
import { h } from "../../ui/render.js";
import { dataTable, waiting } from "./frame.js";

/** @import { Schemas } from "../../backend/backend.js" */
/** @typedef {{ printingCard: boolean }} Printing While it is set, the card alone is printed. */

const title = () => _("Strategy card");

/** @param {import("../../ui/question.js").Question<Schemas["Card"]>} card @param {Printing} state */
export function strategyCard(card, state) {
  card.ask("card", (signal) => backend.strategyCard({ signal }));
  return h(
    "section",
    { class: "card stack strategy" },
    h("h2", {}, title()),
    waiting(card),
    trouble(card),
    ...(card.answer ? advice(card.answer) : []),
    card.answer && button({ onclick: () => printCard(state) }, icon("file"), _("Print the card")),
  );
}

/** @param {Printing} state */
function printCard(state) {
  /** @param {boolean} on */
  function setPrinting(on) {
    state.printingCard = on;
    redraw();
  }
  setPrinting(true);
  addEventListener("afterprint", () => setPrinting(false), { once: true });
  // This comes after the drawing that was just asked for.
  queueMicrotask(() => print());
}

/** @param {Schemas["Card"]} card */
function advice({ cells, worth_of_a_die: worth, mean, best_mean, cost }) {
  /** @param {"left" | "closed"} key */
  const distinct = (key) => [...new Set(cells.map((cell) => cell[key]))];
  const heads = distinct("closed").map((closed) => _("{closed} closed", { closed }));
  const rows = distinct("left").map((left) => [
    figure(left, 0),
    ...distinct("closed").map((closed) =>
      cellView(cells.find((cell) => cell.left === left && cell.closed === closed)),
    ),
  ]);
  const keep = _(
    "Keep: count the spots of each choice, take off {worth} for each die that it uses, and take the highest.",
    { worth },
  );
  const stop = _(
    "Roll or stop: stop once your turn has reached the score below. The bust risk is under it.",
  );
  const price = _(
    "This card averages {mean} a turn. The best play for points averages {best}, so the card costs {cost} a turn.",
    { mean: figure(mean, 2), best: figure(best_mean, 2), cost: figure(cost, 2) },
  );
  return [
    h("p", {}, keep),
    h("p", {}, stop),
    dataTable(title(), [_("Dice left"), ...heads], rows),
    h("p", { class: "quiet" }, price),
  ];
}

/** @param {Schemas["CardCell"] | undefined} cell */
function cellView(cell) {
  if (!cell) return null;
  const { stop_from: points, bust } = cell;
  return h(
    "span",
    { class: points === null ? "cell" : "cell stops" },
    h("b", {}, points === null ? pgettext("strategy card", "Roll") : _("{points}+", { points })),
    " ",
    h("small", {}, percent(bust)),
  );
}
