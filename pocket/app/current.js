// The pocket edition. The build puts this in place of the page's own backend/current.js.

import { player, pocket, solver, solving } from "./backend.js";
import { homeNote } from "./install.js";
import { startNotice } from "./notices.js";

export const backend = pocket;

/** @type {import("../../src/dicenight/page/backend/edition.js").Edition} */
export const edition = {
  networked: false,
  notice: () => startNotice(player, solver, solving),
  homeNote,
};

player.start();
