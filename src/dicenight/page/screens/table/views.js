// Plain questions about a view, or about two in a row.

/** @import { View } from "../../backend/backend.js" */

// A keep and the roll after it arrive as one view.
const MOST_MOVES_IN_A_VIEW = 2;

/** A win waits while a child is still finding or counting its dice. @param {View} view */
export function phaseOf({ started, over, held }) {
  if (!started) return "gathering";
  return over && held === null ? "over" : "playing";
}

/** Whether a view's events are all that has happened since the other. @param {View} view @param {View} before */
export function isOneMoveOn({ revision, events }, before) {
  const changes = events.filter(({ type }) => type === "changed").length;
  const moves = revision - before.revision;
  return events.length > 0 && moves > 0 && moves <= MOST_MOVES_IN_A_VIEW + changes;
}

/** Whether what was being entered still fits. A new name or a changed option leaves it alone.
 * @param {View} view @param {View} before */
export function samePosition(view, before) {
  const played = view.undone || view.events.some(({ type }) => type !== "changed");
  const lying = (/** @type {View} */ one) => JSON.stringify([one.to_move, one.held, one.tabletop]);
  return !(played && view.revision !== before.revision) && lying(view) === lying(before);
}

/** Whether there is anything to tell. A change of name or of seat is not worth it.
 * @param {View} view @param {View} before */
export function isNews(view, before) {
  if (view.revision === before.revision) return view.held !== before.held;
  return !before.started || view.events.length > 0 || !samePosition(view, before);
}
