// The games in IndexedDB. The page and both workers read them, and the table's worker changes them.

import { openDB } from "idb";

/** @import { View, You } from "../../src/dicenight/page/backend/backend.js" */

/** @typedef {{ view: View, you: You, due: boolean }} Shown */

/**
 * `version` rises with every write. `drawnBy` is the release that made `shown`.
 * `at` is when the last move was made, and `origin` is for the album.
 * @typedef {{ id: string, version: number, details: string, pause: unknown,
 *   shown: Shown, drawnBy: string, at?: number, origin?: object }} Row
 */

/** @typedef {Pick<Row, "id" | "pause" | "shown" | "at" | "origin"> & { details: string | null, kept: number, moves: string[] }} Change */

const NAME = "dicenight";
const OF_A_TABLE = ["tables", "moves", "unindexed"];

/** Step n takes the schema from version n to n + 1. A released step never changes.
 * @type {((database: import("idb").IDBPDatabase) => void)[]} */
const MIGRATIONS = [
  (database) => {
    database.createObjectStore("tables", { keyPath: "id" });
    database.createObjectStore("moves"); // By [table, number].
  },
  (database) => {
    database.createObjectStore("album");
    database.createObjectStore("entries", { keyPath: "table" });
    database.createObjectStore("unindexed"); // Its keys are the tables that the album is behind.
  },
];

/** @type {Promise<import("idb").IDBPDatabase> | undefined} */
let opened;

function database() {
  opened ??= (async () =>
    openDB(NAME, MIGRATIONS.length, {
      upgrade(upgraded, from) {
        for (const step of MIGRATIONS.slice(from)) step(upgraded);
      },
      // A newer release in another tab must be able to migrate it.
      blocking: disconnect,
      terminated: disconnect,
    }))();
  return opened;
}

function disconnect() {
  opened?.then((connection) => connection.close()).catch(() => {});
  opened = undefined;
}

/** The browser would not read or write. `kind` is the name of its own error. */
export class StorageError extends Error {
  name = "StorageError";

  /** @param {unknown} cause */
  constructor(cause) {
    super(`${cause}`);
    this.kind = cause instanceof Error ? cause.name : "";
  }
}

/** Safari loses its connection while a tab sleeps, so a failure is tried once more on a new one.
 * @template T @param {(connection: import("idb").IDBPDatabase) => Promise<T>} work */
export async function using(work) {
  try {
    return await work(await database());
  } catch {
    disconnect();
  }
  try {
    return await work(await database());
  } catch (error) {
    disconnect();
    throw new StorageError(error);
  }
}

/** @param {string} id @param {number} [after] */
export const movesOf = (id, after = 0) => IDBKeyRange.bound([id, after], [id, Infinity], true);

/** @param {string} id @returns {Promise<Row | undefined>} */
export const readRow = (id) => using((connection) => connection.get("tables", id));

/** One moment's row and moves. The moves are left out if the row still has the `known` version.
 * @param {string} id @param {number} [known] @returns {Promise<{ row?: Row, moves?: string[] }>} */
export const readTable = (id, known) =>
  using(async (connection) => {
    const reading = connection.transaction(["tables", "moves"]);
    const row = await reading.objectStore("tables").get(id);
    const news = row && row.version !== known;
    const moves = news ? await reading.objectStore("moves").getAll(movesOf(id)) : undefined;
    // Left open while Python is at work, it would keep every tab's writes waiting.
    await reading.done;
    return { row, moves };
  });

/** @typedef {import("idb").IDBPTransaction<unknown, string[], "readwrite">} Writing */
/** @typedef {(asked: Promise<unknown>) => void} Request Notes a write that is not waited for. */

/** One transaction, which makes all of its writes or none, and settles once they are on the disk.
 * @template T @param {string[]} stores @param {(writing: Writing, request: Request) => Promise<T>} work */
export const changing = (stores, work) =>
  using(async (connection) => {
    const writing = connection.transaction(stores, "readwrite", { durability: "strict" });

    async function requestAll() {
      try {
        // A request that fails ends the transaction, which then says why.
        return await work(writing, (asked) => void asked.catch(() => {}));
      } catch (error) {
        if (!writing.error) writing.abort(); // Or what came before the error would be committed.
        throw error;
      }
    }

    const [requested, done] = await Promise.allSettled([requestAll(), writing.done]);
    if (requested.status === "rejected") throw requested.reason;
    if (done.status === "rejected") throw done.reason;
    return requested.value;
  });

/** @param {Writing} writing @param {Request} request @param {Change} change
 * @param {Row | undefined} old @param {string} drawnBy @returns {Row} */
export function putting(writing, request, change, old, drawnBy) {
  const { id, details, pause, shown, kept, moves: added } = change;
  const row = {
    id,
    version: (old?.version ?? 0) + 1,
    details: details ?? old?.details ?? "",
    pause,
    shown,
    drawnBy,
    at: change.at ?? ((added.length ? null : old?.at) || Date.now() / 1000),
    origin: change.origin ?? old?.origin,
  };
  const moves = writing.objectStore("moves");
  request(writing.objectStore("tables").put(row));
  request(writing.objectStore("unindexed").put(true, id));
  request(moves.delete(movesOf(id, kept)));
  for (const [n, move] of added.entries()) request(moves.put(move, [id, kept + n + 1]));
  return row;
}

/** @param {Writing} writing @param {Request} request @param {string} id */
export function deleting(writing, request, id) {
  request(writing.objectStore("tables").delete(id));
  request(writing.objectStore("unindexed").put(true, id));
  request(writing.objectStore("moves").delete(movesOf(id)));
}

/** @param {string} id */
export const remove = (id) =>
  changing(OF_A_TABLE, async (writing, request) => deleting(writing, request, id));

/**
 * All of the changes or none. None, if another tab has written since `base` was read.
 * @param {Change[]} changes @param {Row | undefined} base @param {string} drawnBy
 * @returns {Promise<Row[] | null>} the new rows, once they are on the disk
 */
export const write = (changes, base, drawnBy) =>
  changing(OF_A_TABLE, async (writing, request) => {
    const now = base && (await writing.objectStore("tables").get(base.id));
    if (now?.version !== base?.version) return null;
    return changes.map((change) =>
      putting(writing, request, change, change.id === base?.id ? base : undefined, drawnBy),
    );
  });
