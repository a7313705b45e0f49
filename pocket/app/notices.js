// What the pocket edition says of itself while it starts.

import { _, percent } from "../../src/dicenight/page/ui/gettext.js";
import { h } from "../../src/dicenight/page/ui/render.js";

/** @import { PythonWorker } from "./workers.js" */

/** Shown only to someone who has got ahead of it. @param {PythonWorker} worker @param {string} text */
const starting = (worker, text) =>
  h(
    "div",
    { class: "starting", key: "starting" },
    h("p", { role: "status" }, text),
    // Once the files are here, nothing can say how much of the start is left.
    worker.progress < 1 &&
      h("progress", { value: worker.progress, "aria-label": _("Downloaded so far") }),
    worker.progress < 1 && h("small", { "aria-hidden": "true" }, percent(worker.progress)),
  );

/** @param {PythonWorker} player @param {PythonWorker} solver */
export function startNotice(player, solver) {
  if (player.awaited) return starting(player, _("Getting the dice ready…"));
  return solver.awaited && starting(solver, _("Getting the odds ready…"));
}
