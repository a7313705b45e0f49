// The album in IndexedDB: its details, an entry for each table, and Home as it last was.

import { changing, deleting, movesOf, putting, using } from "./storage.js";

/** @import { Schemas } from "../../src/dicenight/page/backend/backend.js" */
/** @import { Change, Row } from "./storage.js" */

/**
 * `version` rises with every write. `drawnBy` is the release that made `shown`.
 * @typedef {{ version: number, details: string | null, shown?: Schemas["AlbumView"], drawnBy?: string }} Head
 */

/**
 * @typedef {{ details: string, entries: object[], dropped: string[], changes: Change[],
 *   deleted: string[], shown: Schemas["AlbumView"] }} Plan
 */

/** @typedef {{ row: Row, moves: string[] }} Table */

const HEAD = "head";
const STORES = ["album", "entries", "unindexed", "tables", "moves"];
/** @type {Head} */
const NO_ALBUM = { version: 0, details: null };

/** `behind` says that a table has changed since. @returns {Promise<Head & { behind: boolean }>} */
export const readHead = () =>
  using(async (connection) => {
    const reading = connection.transaction(["album", "unindexed", "tables"]);
    const head = await reading.objectStore("album").get(HEAD);
    const behind = await reading.objectStore(head ? "unindexed" : "tables").count();
    return { ...(head ?? NO_ALBUM), behind: behind > 0 };
  });

/** One moment's album. With the `known` version, its entries and its tables' ids are left out.
 * @param {number} known
 * @returns {Promise<{ head: Head, unindexed: string[], whole?: { entries: object[], ids: string[] } }>} */
export const readAlbum = (known) =>
  using(async (connection) => {
    const reading = connection.transaction(STORES);
    /** @param {string} name */
    const keys = async (name) => (await reading.objectStore(name).getAllKeys()).map(String);
    const head = (await reading.objectStore("album").get(HEAD)) ?? NO_ALBUM;
    const unindexed = await keys("unindexed");
    const whole =
      head.version === known
        ? undefined
        : { entries: await reading.objectStore("entries").getAll(), ids: await keys("tables") };
    await reading.done;
    return { head, unindexed, whole };
  });

/** Those that exist. @param {string[]} ids @returns {Promise<Table[]>} */
export const readTables = (ids) =>
  using(async (connection) => {
    const reading = connection.transaction(["tables", "moves"]);
    const [rows, moves] = await Promise.all([
      Promise.all(ids.map((id) => reading.objectStore("tables").get(id))),
      Promise.all(ids.map((id) => reading.objectStore("moves").getAll(movesOf(id)))),
      reading.done,
    ]);
    return rows.flatMap((row, n) => (row ? [{ row, moves: moves[n] }] : []));
  });

/**
 * All of the plan or none. None, if the album or a table that it changes has been written since.
 * @param {Plan} plan
 * @param {number} version The album's, when it was read.
 * @param {Map<string, Row | undefined>} seen The tables that the plan has taken in, as they were.
 * @param {string} drawnBy
 * @returns {Promise<boolean>} whether it is on the disk
 */
export const writeAlbum = ({ details, shown, ...plan }, version, seen, drawnBy) =>
  changing(STORES, async (writing, request) => {
    const [album, entries, unindexed, tables] = STORES.map((name) => writing.objectStore(name));
    if (((await album.get(HEAD)) ?? NO_ALBUM).version !== version) return false;
    const ids = [...seen.keys()];
    const now = await Promise.all(ids.map((id) => tables.get(id)));
    const current = new Set(ids.filter((id, n) => now[n]?.version === seen.get(id)?.version));
    if (plan.changes.some(({ id }) => seen.has(id) && !current.has(id))) return false;

    request(album.put({ version: version + 1, details, shown, drawnBy }, HEAD));
    for (const entry of plan.entries) request(entries.put(entry));
    for (const id of plan.dropped) request(entries.delete(id));
    for (const change of plan.changes)
      putting(writing, request, change, seen.get(change.id), drawnBy);
    for (const id of plan.deleted) deleting(writing, request, id);
    for (const id of [...current, ...plan.changes.map((change) => change.id), ...plan.deleted])
      request(unindexed.delete(id));
    return true;
  });

/** Every person and every game. @returns {Promise<string[]>} the tables that there were */
export const removeAlbum = () =>
  changing(STORES, async (writing, request) => {
    const { version } = (await writing.objectStore("album").get(HEAD)) ?? NO_ALBUM;
    const ids = await writing.objectStore("tables").getAllKeys();
    for (const name of STORES) request(writing.objectStore(name).clear());
    request(writing.objectStore("album").put({ version: version + 1, details: null }, HEAD));
    return ids.map(String);
  });
