// A completed number: celebrated, and counted aloud. It can be a question first.

import { h, icon, refill } from "../dom.js";
import { preferences } from "../memory.js";
import { button, iconButton } from "../parts/controls.js";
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
    const guess = await quiz(desk, stage, actions, view, completed);
    if (guess === undefined) return;
    const reply = guess === pips ? words.race.right : words.race.letsCount;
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

/**
 * The child's guess, or nothing if the game has gone on without one.
 * @param {Desk} desk @param {Stage} stage @param {HTMLElement} actions @param {View} view
 * @param {GameEvent} completed
 * @returns {Promise<number | undefined>}
 */
function quiz(desk, stage, actions, view, { seat, face, count, pips }) {
  const lowest = Math.max(1, count - Math.floor(Math.random() * 3));
  const guesses = [0, 1, 2].map((n) => (lowest + n) * face);
  stage.mark("quiz", () => [h("b", {}, words.race.spots)]);
  announce(words.race.spots);
  desk.say(words.race.spots, seat, true);
  return new Promise((answer) => {
    // The others may take their turns meanwhile, but not this player's next.
    const turnsAway = view.to_move === seat ? 1 : view.players.length;
    desk.overtaken(view.revision + turnsAway).then(() => answer(undefined));
    const keys = guesses.map((guess) =>
      button({ class: "big guess", click: () => pick(guess) }, `${guess}`),
    );
    /** @param {number} guess */
    function pick(guess) {
      for (const [index, key] of keys.entries())
        key.setAttribute("aria-disabled", `${guesses[index] !== guess}`);
      if (guess === pips) keys[guesses.indexOf(guess)].append(icon("check"));
      answer(guess);
    }
    const undo = () => desk.catchUp().then(() => desk.undo());
    refill(actions, ["quiz", view.revision], () => [
      h("div", { class: "row" }, ...keys, view.undo && iconButton("undo", words.table.undo, undo)),
    ]);
  });
}
