// Whether a reload of this tab, for a new version, would now interrupt someone.

import { tablesNewestFirst } from "../../src/dicenight/page/memory/tables.js";
import { dialogIsOpen } from "../../src/dicenight/page/ui/dialogs.js";

/** Long enough to see who won, and not to reload under a finger. */
const CALM = 5000;
/** A Python that has not started by now may never do so, and then nobody is playing. */
const LONGEST_START = 30_000;

let lastActive = -CALM;

export function watchActivity() {
  for (const type of ["pointerdown", "keydown", "wheel"])
    addEventListener(type, noteActivity, { capture: true, passive: true });
}

function noteActivity() {
  lastActive = performance.now();
}

/** @param {boolean} pythonStarted */
function inTheMiddle(pythonStarted) {
  const [, kind, id] = location.hash.match(/^#\/(\w+)\/([\w-]+)/) ?? [];
  if (kind === "new" || dialogIsOpen()) return true;
  if (kind !== "t" || (!pythonStarted && performance.now() > LONGEST_START)) return false;
  const known = Object.fromEntries(tablesNewestFirst())[id];
  return !known?.over && !known?.missing;
}

/** @param {boolean} pythonStarted */
export function isBusy(pythonStarted) {
  if (document.hidden) return false;
  if (inTheMiddle(pythonStarted)) noteActivity();
  return performance.now() - lastActive < CALM;
}
