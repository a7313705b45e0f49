// How the animal whose turn it is feels about its roll.

/** @import { Mood } from "../../ui/animals.js" */

/** @type {Mood[]} */
const AFTER_A_MISS = ["shrug", "giggle", "oops", "shrug", "oops"];

/** @type {Record<string, Mood>} */
const IN_STEP = {
  look: "wonder",
  hop: "hop",
  found: "hop",
  gather: "wave",
  cheer: "cheer",
  ask: "wonder",
  answer: "wait",
  count: "hop",
  sum: "cheer",
  win: "cheer",
};

/** @param {import("./board.js").RaceBoard} board @returns {Mood} */
export function moodOf({ step, task, found }) {
  if (step?.kind === "miss") return AFTER_A_MISS[step.view.revision % AFTER_A_MISS.length];
  if (step) return IN_STEP[step.kind] ?? "hope";
  if (task) return task === "find" && found.length ? "hop" : "wonder";
  return "hope";
}
