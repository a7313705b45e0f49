// An exhibit's estimate as the tries add up, with the tries on a logarithmic scale.

import { h, upTo } from "../dom.js";
import * as words from "../words.js";
import { lineChart, lineSample } from "./charts.js";

/** @import { Line } from "./charts.js" */

/** @param {import("./lab.js").Result} result @param {boolean} revealed */
export function courseChart({ course, trials, answer, answer_unit }, revealed) {
  const values = [...course.map(([, value]) => value), ...(revealed ? [answer] : [])];
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const height = (/** @type {number} */ value) => (high > low ? (value - low) / (high - low) : 0.5);
  const across = (/** @type {number} */ tries) => Math.log(tries) / Math.log(trials);
  /** @type {Line[]} */
  const lines = [
    { colour: "teal", points: course.map(([tries, value]) => [across(tries), height(value)]) },
  ];
  if (revealed) lines.push({ colour: "orange", points: [0, 1].map((x) => [x, height(answer)]) });
  const up = [high, low].map((value) => words.amount(value, answer_unit).split(" ")[0]);
  /** @type {[number, string][]} */
  const along = upTo(`${trials}`.length).map((n) => [
    across(10 ** n),
    (10 ** n).toLocaleString("en"),
  ]);
  const exact = `${words.lab.exact}: ${words.amount(answer, answer_unit)}`;
  return [
    h("h3", {}, words.lab.course),
    lineChart(words.lab.course, lines, { up, along }).element,
    revealed && h("ul", { class: "key-lines" }, h("li", {}, lineSample("orange", 1), exact)),
    trials >= 100 && h("p", { class: "quiet" }, words.lab.stretched),
  ];
}
