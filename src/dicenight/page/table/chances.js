// Each player's chance to win, beside their name, when this device has asked to see it.

import { call } from "../api.js";
import { fill, unseen } from "../dom.js";
import { preferences } from "../memory.js";
import * as words from "../words.js";

/** @typedef {{ revision: number, win: number[], exact: boolean }} Odds */

/** @type {WeakMap<Element, { asked: number, odds?: Odds }>} */
const known = new WeakMap();

/** @param {import("../types.js").View} view */
export const hasChances = (view) => view.players.length > 1 && (view.hints || !view.octo);

/** @param {import("./desk.js").Desk} desk @param {HTMLElement} standings */
export async function showChances(desk, standings) {
  const { view } = desk;
  const state = known.get(standings) ?? { asked: -1 };
  known.set(standings, state);

  function paint() {
    const odds =
      preferences.chances && hasChances(view) && !desk.view.over ? state.odds : undefined;
    for (const [seat, slot] of standings.querySelectorAll(".chance").entries()) {
      const chance = odds && words.percent(odds.win[seat]);
      fill(
        slot,
        chance && (odds.exact ? chance : words.table.estimate(chance)),
        chance && unseen(` ${words.table.chance}`),
      );
    }
  }

  paint();
  if (
    !preferences.chances ||
    !hasChances(view) ||
    view.held !== null ||
    state.asked === view.revision
  )
    return;
  state.asked = view.revision;
  const odds = await call("GET", `tables/${desk.id}/odds`).catch(() => undefined);
  if (state.asked !== view.revision) return;
  state.odds = odds;
  paint();
}
