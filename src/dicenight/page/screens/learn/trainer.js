// The Octo trainer's screen: one puzzle after another.

import { backend } from "../../backend/current.js";
import { button, field, select, trouble } from "../../ui/controls.js";
import { _ } from "../../ui/gettext.js";
import { trainerTitle } from "../../ui/phrases.js";
import { h } from "../../ui/render.js";
import { keepInAddress, returnHere } from "./address.js";
import { editorTitle } from "./editor.js";
import { page, waiting } from "./frame.js";
import { editorLink, options, outcome, positionPicture } from "./position.js";
import { TrainerState } from "./trainer-state.js";

/** @param {URLSearchParams} query @returns {import("../../ui/screen.js").Screen} */
export function trainerScreen(query) {
  const state = new TrainerState(backend, query);
  const title = trainerTitle;
  let focusNextPuzzle = false;

  function noteRoute() {
    keepInAddress(state.route);
    returnHere(state.route);
  }

  /** @param {HTMLElement} card */
  function arrived(card) {
    noteRoute();
    if (focusNextPuzzle) card.focus();
    focusNextPuzzle = false;
  }

  function nextButton() {
    function onclick() {
      focusNextPuzzle = true;
      state.another();
    }
    const busy = state.puzzles.busy && "true";
    return button({ class: "button primary", "aria-busy": busy, onclick }, _("Another one"));
  }

  /** @param {import("./trainer-state.js").Puzzle} puzzle */
  function puzzleCard(puzzle) {
    const { judged, given, seed } = puzzle;
    return h(
      "section",
      { class: "card stack", key: seed, tabindex: -1, created: arrived },
      positionPicture(judged),
      given
        ? outcome(
            judged,
            given,
            h("p", {}, _("The trap was “{move}”.", { move: judged.obvious ?? "" })),
            // Where the button was, since the foot of the card may be off the screen.
            trouble(state.puzzles),
            h("div", { class: "row wrap" }, nextButton(), editorLink(judged.position)),
          )
        : options(judged, (answer) => {
            puzzle.given = answer;
          }),
    );
  }

  function gradeChoice() {
    /** @type {[string, string][]} */
    const grades = [
      ["blunder", _("Over 10 points")],
      ["mistake", _("4 to 10 points")],
      ["slip", _("Under 4 points")],
    ];
    return select(grades, state.grade, (grade) => {
      focusNextPuzzle = false;
      state.another(grade);
      noteRoute();
    });
  }

  function view() {
    state.ask();
    const { puzzle, puzzles } = state;
    return page(
      title(),
      "#/",
      h(
        "div",
        { class: "card" },
        h("p", {}, _("In each of these, the obvious choice is wrong.")),
        field(_("The trap costs"), gradeChoice()),
      ),
      puzzle ? puzzleCard(puzzle) : waiting(puzzles),
      !puzzle?.given && trouble(puzzles),
      !puzzle && puzzles.refusal && nextButton(),
      h("a", { class: "button", href: "#/position" }, editorTitle()),
    );
  }
  return { title, view, leave: () => state.puzzles.cancel() };
}
