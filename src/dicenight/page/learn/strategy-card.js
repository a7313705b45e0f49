import { fill, h, icon } from "../dom.js";
import { button } from "../parts/controls.js";
import * as words from "../words.js";
import { dataTable, fetcher, problemLine, section } from "./frame.js";

/** @typedef {{ left: number, closed: number, bust: number, stop_from: number | null }} Cell */

export function strategyCard() {
  const text = words.lab.card;
  const problem = problemLine();
  const body = h("div", { class: "stack" }, words.learn.working);
  const element = section(text.title, problem, body);
  element.classList.add("strategy");

  function printAlone() {
    const page = element.parentElement;
    page?.classList.add("card-only");
    addEventListener("afterprint", () => page?.classList.remove("card-only"), { once: true });
    print();
  }

  fetcher(problem)("strategy-card").then((card) => {
    if (!card) return fill(body);
    /** @type {Cell[]} */
    const cells = card.cells;
    const distinct = (/** @type {"left" | "closed"} */ key) => [
      ...new Set(cells.map((cell) => cell[key])),
    ];
    const rows = distinct("left").map((left) => [
      `${left}`,
      ...distinct("closed").map((closed) => {
        const cell = cells.find((one) => one.left === left && one.closed === closed);
        return (
          cell &&
          h(
            "span",
            { class: cell.stop_from === null ? "cell" : "cell stops" },
            h("b", {}, cell.stop_from === null ? text.roll : `${cell.stop_from}+`),
            " ",
            h("small", {}, words.percent(cell.bust)),
          )
        );
      }),
    ]);
    fill(
      body,
      h("p", {}, text.keep(card.worth_of_a_die)),
      h("p", {}, text.stop),
      dataTable(text.title, [text.corner, ...distinct("closed").map(text.closed)], rows),
      h("p", { class: "quiet" }, text.cost(card.mean, card.best_mean, card.cost)),
      button({ click: printAlone }, icon("file"), text.print),
    );
  });
  return element;
}
