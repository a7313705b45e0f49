// A light buzz, on a device that has one.

import { preferences } from "../memory/preferences.js";

/** @param {number[]} pulses milliseconds on, off, on and so forth */
export function vibrate(pulses) {
  // Before the first tap, Chrome refuses with an error in the console.
  if (!preferences.muted && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(pulses);
}
