// The pocket edition. The build puts this in place of the page's own backend/current.js.

import { noteTable, tablesNewestFirst } from "../../src/dicenight/page/memory/tables.js";
import { redraw } from "../../src/dicenight/page/ui/redraw.js";
import { player, pocket, solver, solving, tables } from "./backend.js";
import { homeNote } from "./install.js";
import { startNotice } from "./notices.js";
import { storedIds } from "./storage.js";

export const backend = pocket;

/** @type {import("../../src/dicenight/page/backend/edition.js").Edition} */
export const edition = {
  networked: false,
  notice: () => startNotice(player, solver, solving),
  homeNote,
};

/** Home lists the games that localStorage knows, which a browser may clear by itself. */
async function listForgottenGames() {
  const known = new Set(tablesNewestFirst().flatMap(([id, { game }]) => (game ? [id] : [])));
  const forgotten = (await storedIds()).map(String).filter((id) => !known.has(id));
  await Promise.allSettled(
    forgotten.map(async (id) => {
      noteTable((await tables.row(id)).shown.view);
      redraw();
    }),
  );
}

player.start();
// Whatever is wrong with storage is said when a game is next opened or begun.
listForgottenGames().catch(() => {});
