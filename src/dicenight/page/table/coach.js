// Octo's hints, and the tutor. The figures and the reasons are the server's.

import { call } from "../api.js";
import { preferences } from "../memory.js";
import { askFirst, openDialog, toast } from "../parts/popups.js";
import { ranking } from "../parts/ranking.js";
import * as words from "../words.js";

/** @import { Hint, Option } from "../types.js" */
/** @import { Desk } from "./desk.js" */

const TUTOR_THRESHOLD = 0.02;

/** @param {string} [after] */
const hintPath = (after) => `/hint${after ? `?after=${encodeURIComponent(after)}` : ""}`;

/** Which dice to keep or, once some are chosen, whether to roll. @param {Desk} desk @param {Option} [chosen] */
export async function showHint(desk, chosen) {
  const after = chosen?.next?.length ? chosen.move : undefined;
  if (!after && desk.view.legal.length < 2) return toast(words.coach.noChoice);
  /** @type {Hint | null} */
  const hint = await desk.ask("GET", hintPath(after));
  if (!hint || document.querySelector("dialog")) return;
  openDialog(words.coach.hint, ...ranking(hint));
}

/**
 * Whether to go ahead with a move and what follows it. No die has been thrown yet.
 * @param {Desk} desk @param {string} move @param {string} [next]
 */
export async function tutorAllows(desk, move, next) {
  if (!preferences.tutor || !desk.view.hints) return true;
  const choices = [
    ...(desk.view.legal.length > 1 ? [{ played: move, after: undefined }] : []),
    ...(next ? [{ played: next, after: move }] : []),
  ];
  for (const { played, after } of choices) {
    /** @type {Hint | null} */
    const hint = await call("GET", `tables/${desk.id}${hintPath(after)}`).catch(() => null);
    const cost = hint?.choices.find((choice) => choice.move === played)?.cost ?? 0;
    if (document.querySelector("dialog")) return false;
    if (hint && cost > TUTOR_THRESHOLD) {
      const lines = [words.coach.cost(Math.round(cost * 100), hint.exact), hint.reason];
      return askFirst(words.coach.tutor, lines, {
        safe: words.coach.again,
        bold: words.coach.anyway,
      });
    }
  }
  return true;
}
