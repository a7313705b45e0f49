// The odds lab: a question, a guess, an experiment, and then the exact answer drawn over it.

import { fill, h, icon, refill } from "../dom.js";
import { button, field } from "../parts/controls.js";
import { diceRow, die } from "../parts/pieces.js";
import { rattle } from "../sound.js";
import * as words from "../words.js";
import { barChart } from "./charts.js";
import { courseChart } from "./course.js";
import {
  csvLink,
  dataTable,
  fetcher,
  keepInLink,
  numbers,
  page,
  problemLine,
  section,
} from "./frame.js";
import { strategyCard } from "./strategy-card.js";

/** @typedef {keyof typeof words.lab.exhibits} Name */
/** @typedef {{ name: keyof typeof words.lab.sliders, least: number, most: number, value: number }} Slider */

/**
 * @typedef {{
 *   sliders: Slider[], unit: words.Unit, answer_unit: words.Unit, labels: string[], exact: number[], answer: number,
 *   trials: number, most_trials: number, measured: number[], course: [number, number][], last_throw: number[],
 * }} Result
 */

const THROWS = [1, 100, 10_000];

export function labScreen() {
  const links = Object.entries(words.lab.exhibits).map(([name, { title }], index) =>
    h(
      "li",
      {},
      h(
        "a",
        { class: "card saved exhibit", href: `#/lab/${name}` },
        die(index + 1, "own"),
        h("span", {}, title),
        icon("forward"),
      ),
    ),
  );
  return page(
    words.lab.title,
    "#/",
    h("p", { class: "centred" }, words.lab.about),
    h("ol", { class: "stack" }, ...links),
  );
}

/** @param {string} name @param {URLSearchParams} settings */
export function exhibitScreen(name, settings) {
  if (!Object.hasOwn(words.lab.exhibits, name)) return labScreen();
  const text = words.lab.exhibits[/** @type {Name} */ (name)];
  for (const key of [...settings.keys()])
    if (!Object.hasOwn(words.lab.sliders, key)) settings.delete(key);
  const problem = problemLine();
  const get = fetcher(problem);
  const sliders = h("div", { class: "stack" });
  const guess = h("input", {
    type: "text",
    inputmode: "decimal",
    autocomplete: "off",
    size: 5,
    class: "guess-box",
  });
  const unit = h("span");
  const thrown = h("div", { class: "thrown", "aria-hidden": "true" });
  const soFar = h("p", { role: "status" });
  const bars = barChart();
  const course = h("div", { class: "stack screen-only" });
  const answer = h("div", { class: "stack screen-only", role: "status" });
  const download = h("span", { class: "row" });
  const tally = h("div", { class: "print-only stack" });
  const wayOut = h("div", { class: "row wrap", hidden: true });
  const reveal = button(
    { class: "button primary", click: showAnswer },
    icon("eye"),
    words.lab.reveal,
  );
  const table = numbers(() => (result ? tables(result) : []));
  const card = name === "bust" && strategyCard();
  /** @type {Result | undefined} */
  let result;
  /** The settings and the seed that `result` is for. */
  let resultFor = "";
  let [trials, seed, revealed] = [0, newSeed(), false];

  async function run() {
    const experiment = `${settings}&seed=${seed}`;
    const query = `${experiment}&trials=${trials}`;
    const fresh = await get(`lab/${name}?${query}`);
    if (fresh) {
      [result, resultFor] = [fresh, experiment];
      fill(download, csvLink(`lab/${name}/csv?${query}`));
    } else if (problem.hasChildNodes()) {
      // Old results may stay after a failed throw, but never beside new settings.
      if (resultFor !== experiment) result = undefined;
      trials = result?.trials ?? 0;
    }
    wayOut.hidden = Boolean(result) || !problem.hasChildNodes();
    const usual = h("a", { class: "button", href: `#/lab/${name}` }, words.lab.usual);
    fill(wayOut, button({ click: run }, words.lab.retry), `${settings}` && usual);
    steps.hidden = !result;
    draw();
  }

  /** @param {number} times */
  function throwMore(times) {
    trials = Math.min(trials + times, result?.most_trials ?? 0);
    rattle();
    run();
  }

  function restart() {
    [trials, seed, revealed] = [0, newSeed(), false];
    run();
  }

  function showAnswer() {
    revealed = true;
    draw();
    bars.element.scrollIntoView({ block: "start" });
  }

  function draw() {
    if (!result) return;
    const { labels, exact, measured, answer_unit } = result;
    const estimate = result.course.at(-1)?.[1];
    const summary =
      estimate === undefined
        ? words.lab.none
        : words.lab.soFar(result.trials, words.amount(estimate, answer_unit));
    const shown = (/** @type {number} */ value) =>
      result?.unit === "chance" ? words.percent(value) : value.toFixed(1);
    refill(sliders, "once", () => result?.sliders.map(slider) ?? []);
    for (const [index, input] of sliders.querySelectorAll("input").entries())
      input.max = `${result.sliders[index].most}`;
    fill(unit, words.lab.units[answer_unit]);
    fill(thrown, diceRow(...result.last_throw.map((face) => die(face))));
    fill(soFar, summary);
    bars.draw({ labels, measured, exact, revealed, shown, described: `${text.axis}. ${summary}` });
    fill(course, ...(result.trials > 1 ? courseChart(result, revealed) : []));
    const typed = guess.value.replace(/%|rolls?|rounds?/gi, "").trim();
    // A guess such as 1/6 is no percentage.
    const suffix = /^[\d.,]+$/.test(typed)
      ? `${answer_unit === "chance" ? "" : " "}${unit.textContent}`
      : "";
    const guessed = typed + suffix;
    const exactly = words.lab.exactly(words.amount(result.answer, answer_unit), guessed);
    refill(answer, revealed && exactly, () =>
      revealed ? [h("p", { class: "reason" }, exactly), h("p", {}, text.why)] : [],
    );
    reveal.setAttribute("aria-disabled", `${revealed}`);
    fill(
      tally,
      h("p", {}, text.tryIt),
      dataTable(
        words.lab.tally,
        [text.axis, words.lab.tally],
        labels.map((label) => [label, ""]),
      ),
      h("p", { class: "blank" }, words.lab.myEstimate),
    );
    // The card gives the answer away.
    if (card) card.hidden = !revealed;
    table.refresh();
  }

  /** @param {Slider} slider */
  function slider({ name: key, least, most, value }) {
    const output = h("b", { "aria-hidden": "true" }, `${value}`);
    /** @type {HTMLInputElement} */
    const input = h("input", { type: "range", min: least, max: most, value, input: change });
    function change() {
      fill(output, input.value);
      guess.value = "";
      settings.set(key, input.value);
      keepInLink(settings);
      restart();
    }
    return h(
      "label",
      { class: "field slider" },
      h("span", {}, key === "dice" && "dice" in text ? text.dice : words.lab.sliders[key]),
      input,
      output,
    );
  }

  /** @param {Result} result */
  function tables({ labels, measured, exact, unit, course, answer_unit }) {
    const cell = (/** @type {number | undefined} */ value) =>
      value === undefined ? "" : words.amount(value, unit);
    const rows = labels.map((label, n) => [
      label,
      cell(measured[n]),
      revealed ? cell(exact[n]) : "?",
    ]);
    const estimates = course.map(([tries, value]) => [
      `${tries}`,
      words.amount(value, answer_unit),
    ]);
    return [
      dataTable(text.axis, [text.axis, words.lab.measured, words.lab.exact], rows),
      course.length > 0 &&
        dataTable(words.lab.course, [words.lab.tries, words.lab.estimate], estimates),
    ];
  }

  const [guessTitle, tryTitle, answerTitle] = words.lab.steps;
  const throwButtons = THROWS.map((times) =>
    button({ class: "button primary", click: () => throwMore(times) }, words.lab.throwTimes(times)),
  );
  const legend = h(
    "p",
    { class: "legend screen-only", "aria-hidden": "true" },
    h("b", {}, text.axis),
    h("span", {}, h("i", { class: "fill" }), words.lab.measured),
    h("span", {}, h("i", { class: "mark" }), words.lab.exact),
  );
  const steps = h(
    "div",
    { class: "stack roomy", hidden: true },
    section(
      guessTitle,
      h("p", { class: "reason" }, text.ask),
      sliders,
      field(words.lab.guess, h("span", { class: "row" }, guess, unit)),
    ),
    section(
      tryTitle,
      h("div", { class: "row throws" }, ...throwButtons),
      h("div", { class: "stack screen-only" }, thrown, soFar, bars.element),
      legend,
      course,
      table.element,
      tally,
    ),
    section(answerTitle, reveal, answer),
    card,
    h(
      "div",
      { class: "row wrap screen-only" },
      button({ click: restart }, icon("repeat"), words.lab.restart),
      download,
      button({ click: () => print() }, icon("file"), words.lab.print),
    ),
  );
  run();
  return page(
    text.title,
    "#/lab",
    h("p", { class: "print-only blank" }, words.lab.name),
    problem,
    wayOut,
    steps,
  );
}

const newSeed = () => Math.floor(Math.random() * 1e9);
