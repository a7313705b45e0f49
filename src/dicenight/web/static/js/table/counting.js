// A completed number: celebrated, and counted aloud. It can be a question first.

import { h, icon, refill } from "../dom.js";
import { preferences } from "../memory.js";
import { button } from "../parts/controls.js";
import { confetti, pop } from "../parts/pieces.js";
import { fanfare, notes } from "../sound.js";
import { announce } from "../voice.js";
import * as words from "../words.js";
import { eventOf, lineFor } from "./narration.js";

/** @import { GameEvent, View } from "../types.js" */
/** @import { Desk } from "./desk.js" */
/** @import { Stage } from "./stage.js" */

const BEAT = 720;

/** @param {Desk} desk @param {Stage} stage @param {HTMLElement} actions @param {View} view @param {GameEvent} completed */
export async function celebrate(desk, stage, actions, view, completed) {
  const { seat, face, pips } = completed;
  stage.lay("cleared", () => []);
  fanfare();
  confetti(stage.element);
  await desk.pause(BEAT);
  if (preferences.quiz && desk.holds(seat) && !view.players[seat].bot) {
    const reply =
      (await quiz(desk, stage, actions, completed)) === pips
        ? words.race.right
        : words.race.letsCount;
    stage.tell(reply, () => [reply]);
    desk.say(reply, seat, true);
    await desk.pause(2 * BEAT);
  }
  for (const [index, place] of [...stage.shelf.children].entries()) {
    const sum = `${face * (index + 1)}`;
    place.append(h("b", { class: "tally" }, sum));
    stage.mark(sum, () => [h("b", { class: "sum" }, sum)]);
    pop(place);
    notes(index);
    desk.say(sum, seat, true);
    await desk.pause(BEAT);
  }
  const line = lineFor(view, completed);
  stage.mark(line, () => [icon("star"), h("b", {}, line)]);
  desk.say(line, seat);
  const next = eventOf(view, "extra_roll") ?? eventOf(view, "finished");
  if (next) desk.say(lineFor(view, next), seat);
  await desk.pause(2 * BEAT);
}

/** @param {Desk} desk @param {Stage} stage @param {HTMLElement} actions @param {GameEvent} completed @returns {Promise<number>} */
function quiz(desk, stage, actions, { seat, face, count }) {
  const lowest = Math.max(1, count - Math.floor(Math.random() * 3));
  stage.mark("quiz", () => [h("b", {}, words.race.spots)]);
  announce(words.race.spots);
  desk.say(words.race.spots, seat, true);
  return new Promise((answer) => {
    const guesses = [0, 1, 2].map((n) => (lowest + n) * face);
    const keys = guesses.map((guess) =>
      button({ class: "big guess", click: () => answer(guess) }, `${guess}`),
    );
    refill(actions, "quiz", () => [h("div", { class: "row" }, ...keys)]);
  });
}
