// The games in IndexedDB. The page and both workers read them, and the table's worker changes them.

import { openDB } from "idb";

/** @import { View, You } from "../../src/dicenight/page/backend/backend.js" */

/** @typedef {{ view: View, you: You, due: boolean }} Shown */

/**
 * `version` rises with every write. `drawnBy` is the release that made `shown`.
 * @typedef {{ id: string, version: number, details: string, pause: unknown,
 *   shown: Shown, drawnBy: string }} Row
 */

/** @typedef {Pick<Row, "id" | "pause" | "shown"> & { details: string | null, kept: number, moves: string[] }} Change */

const NAME = "dicenight";

/** Step n takes the schema from version n to n + 1. A released step never changes.
 * @type {((database: import("idb").IDBPDatabase) => void)[]} */
const MIGRATIONS = [
  (database) => {
    database.createObjectStore("tables", { keyPath: "id" });
    database.createObjectStore("moves"); // By [table, number].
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
async function using(work) {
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
const movesOf = (id, after = 0) => IDBKeyRange.bound([id, after], [id, Infinity], true);

/** @param {string} id @returns {Promise<Row | undefined>} */
export const readRow = (id) => using((connection) => connection.get("tables", id));

/** @returns {Promise<IDBValidKey[]>} */
export const storedIds = () => using((connection) => connection.getAllKeys("tables"));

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

/** @param {string} id */
export const remove = (id) =>
  using(async (connection) => {
    const writing = connection.transaction(["tables", "moves"], "readwrite");
    await Promise.all([
      writing.objectStore("tables").delete(id),
      writing.objectStore("moves").delete(movesOf(id)),
      writing.done,
    ]);
  });

/**
 * All of the changes or none. None, if another tab has written since `base` was read.
 * @param {Change[]} changes @param {Row | undefined} base @param {string} drawnBy
 * @returns {Promise<Row[] | null>} the new rows, once they are on the disk
 */
export const write = (changes, base, drawnBy) =>
  using(async (connection) => {
    const writing = connection.transaction(["tables", "moves"], "readwrite", {
      durability: "strict",
    });
    const [tables, moves] = [writing.objectStore("tables"), writing.objectStore("moves")];
    const rows = changes.map(({ id, details, pause, shown }) => {
      const old = id === base?.id ? base : { version: 0, details: "" };
      return {
        id,
        version: old.version + 1,
        details: details ?? old.details,
        pause,
        shown,
        drawnBy,
      };
    });

    async function request() {
      if (base && (await tables.get(base.id))?.version !== base.version) return null;
      /** @type {Promise<unknown>[]} */
      const requests = [];
      try {
        for (const row of rows) requests.push(tables.put(row));
        for (const { id, kept, moves: added } of changes) {
          requests.push(moves.delete(movesOf(id, kept)));
          for (const [n, move] of added.entries())
            requests.push(moves.put(move, [id, kept + n + 1]));
        }
      } catch (error) {
        writing.abort(); // Or what was requested before the error would be committed.
        throw error;
      } finally {
        await Promise.allSettled(requests);
      }
      return rows;
    }

    const [requested, done] = await Promise.allSettled([request(), writing.done]);
    if (requested.status === "rejected") throw requested.reason;
    if (done.status === "rejected") throw done.reason;
    return requested.value;
  });
