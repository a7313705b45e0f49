// The win chances through a game, and the table at any point of it.

import { fill, h } from "../dom.js";
import { iconButton } from "../parts/controls.js";
import { avatar, diceRow, die, nameOf } from "../parts/pieces.js";
import { accountOf } from "../table/narration.js";
import { raceTrack } from "../table/race-track.js";
import { scoreSheet } from "../table/score-sheet.js";
import * as words from "../words.js";
import { lineChart, lineSample } from "./charts.js";
import { csvLink, dataTable, fetcher, numbers, problemLine, section } from "./frame.js";

/** @import { View } from "../types.js" */

/** @param {View} view @param {number[][]} history each seat's chance after each move @param {boolean} exact */
export function timeline(view, history, exact) {
  const moves = history.length - 1;
  const lines = view.players.map((player, seat) => ({
    points: history.map(
      (wins, move) => /** @type {[number, number]} */ ([move / (moves || 1), wins[seat]]),
    ),
    colour: player.colour,
    tag: avatar(player),
  }));
  const chart = lineChart(words.review.chart, lines, {
    up: ["100%", "50%", "0%"],
    along: [
      [0, words.review.start],
      [1, `${words.review.move} ${moves}`],
    ],
  });
  const standings = view.race ? raceTrack() : scoreSheet();
  const dice = h("div", { class: "slab wood", "aria-hidden": "true" });
  const told = h("p", { class: "told", role: "status" });
  const problem = problemLine();
  const get = fetcher(problem);
  /** @type {HTMLInputElement} */
  const slider = h("input", {
    type: "range",
    min: 0,
    max: moves,
    "aria-label": words.review.move,
    input: () => goTo(slider.valueAsNumber),
  });

  /** @param {number} wanted */
  async function goTo(wanted) {
    const move = Math.min(moves, Math.max(0, Math.round(wanted)));
    slider.valueAsNumber = move;
    chart.point(move);
    /** @type {View | null} */
    const moment = await get(`tables/${view.id}/moments/${move}`);
    if (!moment) return;
    standings.draw(moment);
    for (const [seat, slot] of standings.element.querySelectorAll(".chance").entries()) {
      const chance = words.percent(history[move][seat]);
      fill(slot, exact || moment.over ? chance : words.table.estimate(chance));
    }
    const { seat, aside, rolled, wanted: face } = moment.tabletop;
    dice.dataset.colour = moment.players[seat].colour;
    fill(
      dice,
      avatar(moment.players[seat]),
      diceRow(...aside.map((kept) => die(kept, "own"))),
      diceRow(...rolled.map((shown) => die(shown, shown === face ? "own" : ""))),
    );
    fill(told, h("b", {}, `${words.review.moveOf(move, moves)}. `), accountOf(moment));
  }

  chart.plot.classList.add("pointed");
  chart.plot.addEventListener("click", ({ clientX }) => {
    const { left, width } = chart.plot.getBoundingClientRect();
    goTo(((clientX - left) / width) * moves);
  });
  const table = numbers(() => [
    dataTable(
      words.review.chart,
      [words.review.move, ...view.players.map(nameOf)],
      history.map((wins, move) => [`${move}`, ...wins.map(words.percent)]),
    ),
    csvLink(`tables/${view.id}/review.csv`),
  ]);
  const stepper = h(
    "div",
    { class: "row" },
    iconButton("back", words.review.earlier, () => goTo(slider.valueAsNumber - 1)),
    slider,
    iconButton("forward", words.review.later, () => goTo(slider.valueAsNumber + 1)),
  );
  goTo(moves);
  const element = section(
    words.review.chart,
    !exact && h("p", { class: "quiet" }, words.review.estimated),
    chart.element,
    h(
      "ul",
      { class: "key-lines" },
      ...view.players.map((player, seat) =>
        h("li", {}, lineSample(player.colour, seat), avatar(player), nameOf(player)),
      ),
    ),
    stepper,
    problem,
    told,
    dice,
    standings.element,
    table.element,
  );

  return {
    element,
    /** @param {number} move */
    show(move) {
      goTo(move);
      slider.focus({ preventScroll: true });
      element.scrollIntoView();
    },
  };
}
