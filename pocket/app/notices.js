// What the pocket edition says of itself while it starts.

import { _, percent } from "../../src/dicenight/page/ui/gettext.js";
import { h } from "../../src/dicenight/page/ui/render.js";

/** @import { PythonWorker } from "./workers.js" */

/** @param {string} text @param {number} share At 1, nothing can say how much is left. */
const notice = (text, share) =>
  h(
    "div",
    { class: "starting", key: "starting" },
    h("p", { role: "status" }, text),
    share < 1 && h("progress", { value: share, "aria-label": text }),
    share < 1 && h("small", { "aria-hidden": "true" }, percent(share)),
  );

/** Shown only to someone who has got ahead of it.
 * @param {PythonWorker} player @param {PythonWorker} solver @param {number | null} solving */
export function startNotice(player, solver, solving) {
  if (player.awaited) return notice(_("Getting the dice ready…"), player.progress);
  if (solver.awaited) return notice(_("Getting the odds ready…"), solver.progress);
  return solving !== null && notice(_("Solving this game, just once…"), solving);
}
