// The warning for a browser that will not keep this device's seats or games.

import { edition } from "../backend/current.js";
import { storageWorks } from "../memory/storage.js";
import { _ } from "./gettext.js";
import { h } from "./render.js";

/** Nothing, if all is well. */
export function storageWarning() {
  if (storageWorks()) return false;
  const [problem, way] = edition.networked ? seatsAtRisk() : gamesAtRisk();
  return h(
    "div",
    { class: "card stack warning", role: "note" },
    h("p", { class: "problem" }, problem),
    h("p", { class: "quiet" }, way),
  );
}

const seatsAtRisk = () => [
  _("This browser is not saving site data, so your seats last only while this tab is open."),
  _(
    "Games are still saved. If the tab closes, a host can get back in with a code from “dicenight tables --recover”, and can free a guest's seat.",
  ),
];

const gamesAtRisk = () => [
  _("This browser is not saving site data, which is where Dice Night keeps its games."),
  _("Allow site data for this address, or make some room on this device, and open it again."),
];
