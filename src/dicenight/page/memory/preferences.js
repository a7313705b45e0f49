// This device's settings.

import { recall, remember } from "./storage.js";

const USUAL = {
  muted: false,
  speech: true,
  // These two are the helps of a player for whom none have been chosen.
  find: false,
  quiz: false,
  tutor: false,
  chances: false,
  keys: true,
  shake: false,
};

/** @typedef {keyof typeof USUAL} Preference */

export const preferences = recall("preferences", USUAL);

/** What a player for whom none have been chosen does for themselves. */
export const usualHelps = () =>
  preferences.find || preferences.quiz ? { find: preferences.find, count: preferences.quiz } : null;

/** Stop giving new players a help, which has no switch of its own. @param {"find" | "count"} help */
export const dropUsualHelp = (help) => prefer(help === "find" ? "find" : "quiz", false);

/** @param {Preference} name @param {boolean} value */
export function prefer(name, value) {
  preferences[name] = value;
  // Another tab may have changed the others.
  remember("preferences", { ...recall("preferences", USUAL), [name]: value });
}
