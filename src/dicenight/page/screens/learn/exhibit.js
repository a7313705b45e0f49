// An exhibit's screen: a question, a guess, an experiment, and then the exact answer drawn over it.

import { backend } from "../../backend/current.js";
import { button, field, trouble } from "../../ui/controls.js";
import { toast } from "../../ui/dialogs.js";
import { _, figure, say } from "../../ui/gettext.js";
import { working } from "../../ui/phrases.js";
import { diceRow, die, icon } from "../../ui/pieces.js";
import { Question } from "../../ui/question.js";
import { h } from "../../ui/render.js";
import { sounds } from "../../ui/sound.js";
import { keepInAddress } from "./address.js";
import { guessed, unitName } from "./amounts.js";
import { barNames, bars, courseChart, exactAnswer, summary, tables } from "./exhibit-results.js";
import { ExhibitState } from "./exhibit-state.js";
import { TEXTS, titles } from "./exhibit-texts.js";
import { csvButton, dataTable, numbers, page, paragraph, section, waiting } from "./frame.js";
import { strategyCard } from "./strategy-card.js";

/** @import { Schemas } from "../../backend/backend.js" */
/** @import { Exhibit } from "./exhibit-state.js" */

const THROWS = [1, 100, 10_000];

/** @param {string} name @param {URLSearchParams} query @returns {import("../../ui/screen.js").Screen} */
export function exhibitScreen(name, query) {
  const state = new ExhibitState(backend, name, query);
  /** @type {Question<Schemas["Card"]>} */
  const card = new Question();
  /** @type {Element | undefined} */
  let chart;
  const title = () => titles(state.values)[name];

  /** @param {Exhibit} exhibit for any settings */
  const steps = (exhibit) =>
    h(
      "div",
      { class: state.printingCard ? "stack roomy card-only" : "stack roomy" },
      guessStep(state, exhibit),
      tryStep(state, (element) => {
        chart = element;
      }),
      answerStep(state, () => chart?.scrollIntoView({ block: "start" })),
      // The card gives the answer away.
      name === "bust" && state.revealed && strategyCard(card, state),
      tools(state),
    );

  function view() {
    state.ask();
    const exhibit = state.replies.last?.exhibit;
    return page(
      title(),
      "#/lab",
      h("p", { class: "print-only blank" }, _("Name")),
      exhibit ? steps(exhibit) : notLoaded(state),
    );
  }

  function leave() {
    state.replies.cancel();
    card.cancel();
  }
  return { title, view, leave };
}

/** @param {ExhibitState} state */
const notLoaded = ({ replies, hasSettings, name }) =>
  h(
    "div",
    { class: "stack", key: "not loaded" },
    waiting(replies),
    trouble(replies),
    replies.refusal &&
      hasSettings &&
      h("a", { class: "button", href: `#/lab/${name}` }, _("Use the usual settings")),
  );

/** @param {ExhibitState} state @param {Exhibit} exhibit */
function guessStep(state, { answer_unit }) {
  /** @param {Schemas["SliderOut"]} slider */
  function slider({ name, label, least, most, value }) {
    /** @param {{ target: HTMLInputElement }} event */
    function oninput({ target }) {
      state.slide(name, target.valueAsNumber);
      keepInAddress(state.route);
    }
    return h(
      "label",
      { class: "field slider", key: name },
      h("span", {}, say(label)),
      h("input", { type: "range", min: least, max: most, value, oninput }),
      h("b", { "aria-hidden": "true" }, figure(value, 0)),
    );
  }
  const guess = h("input", {
    type: "text",
    inputmode: "decimal",
    autocomplete: "off",
    size: 5,
    class: "guess-box",
    value: state.guess,
    oninput(event) {
      state.guess = event.target.value;
    },
  });
  return section(
    _("1. Guess"),
    h("p", { class: "reason" }, TEXTS[state.name](state.values).question),
    ...state.sliders.map(slider),
    field(_("My guess"), h("span", { class: "row" }, guess, unitName(answer_unit))),
  );
}

/** @param {ExhibitState} state @param {(chart: Element) => void} created */
function tryStep(state, created) {
  const { result, replies, revealed } = state;
  /** @param {number} times */
  function throwMore(times) {
    if (state.full) return toast(_("That is as many as the lab throws. Start again for new dice."));
    state.throwMore(times);
    sounds.tumble(5);
  }
  const throws = THROWS.map((times) =>
    button(
      {
        class: "button primary",
        "aria-disabled": state.full && "true",
        onclick: () => throwMore(times),
      },
      _("Throw {times}", { times }),
    ),
  );
  const lastThrow = diceRow(...(result?.last_throw ?? []).map((face) => die(face)));
  return section(
    _("2. Try it"),
    h("div", { class: "row wrap throws" }, ...throws),
    h(
      "div",
      { class: "stack screen-only results", created },
      trouble(replies),
      h("div", { class: "last-throw", "aria-hidden": "true" }, lastThrow),
      h("p", { role: "status" }, result ? summary(result) : replies.busy && working()),
      result && h("div", { class: replies.busy && "outdated" }, bars(result, revealed)),
    ),
    result && result.trials > 1 && courseChart(result, revealed),
    result && numbers(state, () => tables(result, revealed)),
    result && tally(state, result),
  );
}

/** The worksheet's table. @param {ExhibitState} state @param {Exhibit} result */
function tally({ name, values }, result) {
  const heading = _("My tally");
  const rows = barNames(result).map((bar) => [bar, ""]);
  return h(
    "div",
    { class: "print-only stack" },
    h("p", {}, TEXTS[name](values).task),
    dataTable(heading, [say(result.outcome), heading], rows),
    h("p", { class: "blank" }, _("My estimate")),
  );
}

/** @param {ExhibitState} state @param {() => void} showChart */
function answerStep(state, showChart) {
  const { result, revealed } = state;
  function reveal() {
    state.revealed = true;
  }
  /** The button has gone, so the answer takes its focus. @param {HTMLElement} element */
  function created(element) {
    element.focus({ preventScroll: true });
    showChart();
  }
  /** @param {Exhibit} exhibit */
  function answer(exhibit) {
    const guess = guessed(state.guess.trim(), exhibit.answer_unit);
    const sentences = [_("The exact answer is {amount}.", { amount: exactAnswer(exhibit) })];
    if (guess) sentences.push(_("You guessed {guess}.", { guess }));
    return [h("p", { class: "reason" }, sentences.join(" ")), paragraph(exhibit.explanation)];
  }
  const missing = state.replies.busy ? working() : _("The answer has not come. Try again, above.");
  return h(
    "section",
    { class: "card stack answer" },
    h("h2", {}, _("3. The exact answer")),
    revealed
      ? h(
          "div",
          { class: "stack screen-only", role: "status", tabindex: -1, created },
          ...(result ? answer(result) : [missing]),
        )
      : button(
          { class: "button primary", onclick: reveal },
          icon("eye"),
          _("Show the exact answer"),
        ),
  );
}

/** The file and the worksheet are for the figures on show, so they wait for some.
 * @param {ExhibitState} state */
function tools(state) {
  const { name, result, sliders } = state;
  const fileName = [name, ...sliders.map((slider) => `${slider.name}-${slider.value}`)].join("-");
  return h(
    "div",
    { class: "row wrap screen-only" },
    button({ onclick: () => state.restart() }, icon("repeat"), _("Start again")),
    result && csvButton(fileName, () => backend.exhibitFile(name, state.query(result.trials))),
    result && button({ onclick: () => print() }, icon("file"), _("Print a worksheet")),
  );
}
