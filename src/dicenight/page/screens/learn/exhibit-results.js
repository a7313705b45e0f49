// An exhibit's figures, drawn: the bars, the estimate as the tries add up, and both as tables.

import { _, figure, ngettext, say } from "../../ui/gettext.js";
import { upTo } from "../../ui/pieces.js";
import { h } from "../../ui/render.js";
import { amount, bare, brief, stillOpen } from "./amounts.js";
import { barChart, level, lineChart, lineSample } from "./charts.js";
import { dataTable } from "./frame.js";

/** @import { Line } from "./charts.js" */
/** @import { Exhibit } from "./exhibit-state.js" */

const thrownName = () => _("Thrown");
const exactName = () => _("Exact");
const courseName = () => _("The estimate as the tries add up");

/** @param {Exhibit} exhibit */
export const barNames = ({ labels }) =>
  labels.map((label) => (typeof label === "number" ? figure(label, 0) : say(label)));

/** @param {Exhibit} exhibit */
export const exactAnswer = ({ answer, answer_unit }) =>
  amount(stillOpen(answer, answer_unit), answer_unit);

/** A sentence about the throws so far. @param {Exhibit} exhibit */
export function summary({ course, trials, answer_unit }) {
  const estimate = course.at(-1)?.[1];
  if (estimate === undefined) return _("Nothing has been thrown yet.");
  // 0% or 100% would call the matter settled.
  if (answer_unit === "chance" && estimate === 0)
    return ngettext(
      "After {count} try, it has not happened yet.",
      "After {count} tries, it has not happened yet.",
      trials,
    );
  if (answer_unit === "chance" && estimate === 1)
    return ngettext(
      "After {count} try, it has happened once.",
      "After {count} tries, it has happened every time.",
      trials,
    );
  return ngettext(
    "After {count} try, the estimate is {amount}.",
    "After {count} tries, the estimate is {amount}.",
    trials,
    { amount: amount(estimate, answer_unit) },
  );
}

/** @param {Exhibit} exhibit @param {boolean} revealed */
export function bars(exhibit, revealed) {
  const { measured, unit, outcome, ticks } = exhibit;
  const exact = exhibit.exact.map((value) => stillOpen(value, unit));
  /** @param {string} name @param {number[]} values */
  const series = (name, values) => ({ name, values, figures: values.map((v) => brief(v, unit)) });
  return barChart(
    {
      described: _("Bar chart: {axis}", { axis: say(outcome) }),
      axis: say(outcome),
      ticks: ticks.map((tick) => figure(tick, 0)),
      top: Math.max(...measured, ...exact),
    },
    series(thrownName(), measured),
    revealed ? series(exactName(), exact) : undefined,
  );
}

/** The tries are on a logarithmic scale. @param {Exhibit} exhibit @param {boolean} revealed */
export function courseChart(exhibit, revealed) {
  const { course, trials, answer, answer_unit } = exhibit;
  const values = [...course.map(([, value]) => value), ...(revealed ? [answer] : [])];
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const height = (/** @type {number} */ value) => (high > low ? (value - low) / (high - low) : 0.5);
  const place = (/** @type {number} */ tries) => Math.log(tries) / Math.log(trials);
  /** @type {Line[]} */
  const lines = [{ colour: "teal", points: course.map(([n, value]) => [place(n), height(value)]) }];
  if (revealed) lines.push({ colour: "orange", points: level(height(answer)) });
  const up = [high, low].map((value) => bare(value, answer_unit));
  /** @type {[number, string][]} */
  const across = upTo(`${trials}`.length).map((n) => [place(10 ** n), figure(10 ** n, 0)]);
  const exact = _("Exact: {amount}", { amount: exactAnswer(exhibit) });
  return h(
    "div",
    { class: "stack screen-only" },
    h("h3", {}, courseName()),
    lineChart(courseName(), lines, { up, across }),
    revealed && h("ul", { class: "key-lines" }, h("li", {}, lineSample("orange", 1), exact)),
    trials >= 100 &&
      h("p", { class: "quiet" }, _("Each mark is ten times as many tries as the one before.")),
  );
}

/** @param {Exhibit} exhibit @param {boolean} revealed */
export function tables(exhibit, revealed) {
  const { measured, exact, unit, course, answer_unit, trials } = exhibit;
  const axis = say(exhibit.outcome);
  const rows = barNames(exhibit).map((name, n) => [
    name,
    trials > 0 && amount(measured[n], unit),
    revealed ? amount(stillOpen(exact[n], unit), unit) : "?",
  ]);
  const estimates = course.map(([tries, value]) => [figure(tries, 0), amount(value, answer_unit)]);
  return [
    dataTable(axis, [axis, thrownName(), exactName()], rows),
    trials > 0 && dataTable(courseName(), [_("Tries"), _("Estimate")], estimates),
  ];
}
