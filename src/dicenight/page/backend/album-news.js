// What follows a change to the album in either edition: screens are told, and names are forgotten.

import { remember } from "../memory/storage.js";
import { forgetTable, tablesNewestFirst } from "../memory/tables.js";

/** @import { AlbumCommand } from "./backend.js" */

const listeners = new EventTarget();
const tellThisTab = () => listeners.dispatchEvent(new Event("change"));
/** @type {BroadcastChannel | undefined} */
let channel;

function otherTabs() {
  channel ??= Object.assign(new BroadcastChannel("dicenight album"), { onmessage: tellThisTab });
  return channel;
}

export const news = {
  /** @param {() => void} listener @param {AbortSignal} signal */
  watch(listener, signal) {
    otherTabs();
    listeners.addEventListener("change", () => listener(), { signal });
  },
  /** @template T @param {Promise<T>} change */
  async after(change) {
    const result = await change;
    otherTabs().postMessage(null);
    // Later, so that whoever made the change has acted on it first.
    setTimeout(tellThisTab);
    return result;
  },
};

/** @param {(known: import("../memory/tables.js").Known) => object} left */
const keepOnly = (left) =>
  remember("tables", Object.fromEntries(tablesNewestFirst().map(([id, t]) => [id, left(t)])));

/** A token may still hold a seat at someone else's table. */
export const forgetEveryTable = () => keepOnly(({ pass }) => ({ pass }));

/** What this device noted of its tables has names in it. The album has the rest.
 * @template T @param {AlbumCommand} command @param {T} result */
export function forgetRemoved(command, result) {
  if (command.type === "remove_person") keepOnly(({ players: _players, ...rest }) => rest);
  if (command.type === "remove_game") forgetTable(command.game);
  return result;
}
