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
};

/** @typedef {keyof typeof USUAL} Preference */

export const preferences = recall("preferences", USUAL);

/** @param {Preference} name @param {boolean} value */
export function prefer(name, value) {
  preferences[name] = value;
  // Another tab may have changed the others.
  remember("preferences", { ...recall("preferences", USUAL), [name]: value });
}
