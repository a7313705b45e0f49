// The pocket edition. The build puts this in place of the page's own backend/current.js.

import { noteTable, tablesNewestFirst } from "../../src/dicenight/page/memory/tables.js";
import { player, pocket, solver, tables } from "./backend.js";
import { homeNote } from "./install.js";
import { startNotice } from "./notices.js";
import { storedIds } from "./storage.js";

export const backend = pocket;

/** @type {import("../../src/dicenight/page/backend/edition.js").Edition} */
export const edition = { networked: false, notice: () => startNotice(player, solver), homeNote };

/** Home lists the games that localStorage knows, which a browser may clear by itself. */
async function listForgottenGames() {
  const known = new Set(tablesNewestFirst().flatMap(([id, { game }]) => (game ? [id] : [])));
  for (const id of await storedIds())
    if (!known.has(`${id}`)) await tables.row(`${id}`).then((row) => noteTable(row.shown.view));
}

player.start();
// Whatever is wrong with storage is said when a game is next opened or begun.
listForgottenGames().catch(() => {});
