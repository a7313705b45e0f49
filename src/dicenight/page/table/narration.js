// The server's events, in words.

import * as words from "../words.js";

/** @import { GameEvent, View } from "../types.js" */

/** @param {View} view @param {GameEvent} event */
export function lineFor(view, event) {
  const { story } = words;
  const label = (/** @type {number} */ seat) => view.players[seat]?.label;
  const name = label(event.seat);
  switch (event.type) {
    case "opening_rolled":
      return story.opened(
        name,
        event.faces.reduce((sum, face) => sum + face),
      );
    case "opening_tied":
      return story.tied(event.seats.map(label));
    case "started":
      return (
        story.starts(name) +
        (event.scorekeeper === null ? "" : ` ${story.keepsScore(label(event.scorekeeper))}`)
      );
    case "rolled":
      return story.rolled(name, event.faces);
    case "set_aside":
      return view.race
        ? story.found(event.count, event.face)
        : story.kept(name, event.count, event.face);
    case "blank":
      return story.blank(event.face);
    case "completed":
      return story.sum(event.count, event.face, event.pips);
    case "extra_roll":
      return story.extraRoll;
    case "finished":
      return story.finished(name, event.place);
    case "busted":
      return story.busted(name, event.lost);
    case "scored":
      return story.scored(name, event.points, event.total);
    case "won":
      return words.finish.won(event.seats.map(label));
    default:
      return story.changed;
  }
}

/** All that the last move did. While a child looks for the matches, only the roll. @param {View} view */
export function accountOf(view) {
  if (view.undone) return words.story.undone;
  const events = view.held === null ? view.events : view.events.slice(0, 1);
  return events.map((event) => lineFor(view, event)).join(" ");
}

/** @param {View} view */
export function whoseTurn(view) {
  if (view.held !== null && view.tabletop.wanted) return words.race.find(view.tabletop.wanted);
  if (view.to_move === null || !view.started) return "";
  const { label, number } = view.players[view.to_move];
  if (view.race && !view.opening) return words.race.turn(label, number);
  return view.tabletop.showing === "choice" ? `${words.octo.choose}.` : words.table.turn(label);
}

/** @param {View} view @param {string} type */
export const eventOf = (view, type) => view.events.find((event) => event.type === type);
