// How the animal whose turn it is feels about its luck.

import { keepOf, turnEnd } from "./board.js";

/** @import { Mood } from "../../ui/animals.js" */

/** From which chance of a bust each mood begins. @type {[number, Mood][]} */
const NERVES = [
  [0.3, "trembling"],
  [0.1, "nervous"],
  [0.02, "uneasy"],
];

/** @param {number | null | undefined} risk */
const facing = (risk) => NERVES.find(([from]) => (risk ?? 0) >= from)?.[1] ?? "hope";

/** @param {import("./board.js").OctoBoard} board @returns {Mood} */
export function moodOf({ step, keep, table: { view } }) {
  if (!step) {
    if (keep) return facing(keep.risk);
    return view.tabletop.showing === "choice" ? "wonder" : facing(view.octo?.risk);
  }
  if (!("kept" in step)) return "hope";
  if (step.kind === "end") return turnEnd(step.view)?.type === "scored" ? "cheer" : "bust";
  const { before, kept } = step;
  return facing(
    (keepOf(before, before.tabletop.rolled[kept[0]], kept.length) ?? before.octo)?.risk,
  );
}
