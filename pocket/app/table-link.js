// One table as this tab follows it: its stored view at once, then every change from any tab.

import { Refusal } from "../../src/dicenight/page/backend/backend.js";

/** @import { Command, TableLink, TableListener } from "../../src/dicenight/page/backend/backend.js" */
/** @import { Row } from "./storage.js" */
/** @import { Tables } from "./tables.js" */

const RETRY = 2000;

/** @param {number} time */
const sleep = (time) => new Promise((wake) => setTimeout(wake, time));

/** @param {Tables} tables @param {string} id @param {TableListener} listener @returns {TableLink} */
export function openTable(tables, id, listener) {
  const closed = new AbortController();
  const { signal } = closed;
  /** @type {Row | undefined} */
  let latest;
  let lost = true;
  let playingItself = false;

  /** @param {Row} row */
  function show(row) {
    if (signal.aborted || (latest && row.version < latest.version + Number(!lost))) return;
    const fresh = lost;
    [latest, lost] = [row, false];
    listener.view(row.shown.view, row.shown.you, fresh);
    if (row.shown.due && !playingItself) playItself();
  }

  /** @param {unknown} error @returns {Promise<boolean>} whether to try again */
  async function trouble(error) {
    if (!(error instanceof Refusal)) throw error;
    if (signal.aborted) return false;
    if (error.code === "no_such_table") {
      listener.gone();
      return false;
    }
    lost = true;
    listener.lost(error);
    await sleep(RETRY);
    return !signal.aborted;
  }

  async function refresh() {
    try {
      show(await tables.row(id));
    } catch (error) {
      if (await trouble(error)) await refresh();
    }
  }

  /** A command that showed nothing may have been forestalled by another tab, or its worker may
   * have died just after saving it. */
  async function catchUp() {
    try {
      show(await tables.row(id));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (error.code === "no_such_table" && !signal.aborted) listener.gone();
    }
  }

  /** The computers' moves, and changes that have waited. Another tab may be doing the same. */
  async function playItself() {
    playingItself = true;
    while (latest?.shown.due && !signal.aborted) {
      try {
        const next = await tables.next(id, signal);
        if (next) await sleep(1000 * next.pause);
        if (next && !signal.aborted) await tables.carryOut(id, next.revision, next.choice);
        show(await tables.row(id));
      } catch (error) {
        if (!(await trouble(error))) break;
      }
    }
    playingItself = false;
  }

  tables.follow(id, (row) => (row ? show(row) : refresh()), signal);
  // A tab that was asleep may have missed another's news.
  document.addEventListener("visibilitychange", () => document.hidden || refresh(), { signal });
  refresh();

  return {
    /** @param {Command} command */
    async send(command) {
      const before = latest;
      try {
        await tables.command(id, command);
      } finally {
        if (latest === before) await catchUp();
      }
    },
    introduce() {},
    close: () => closed.abort(),
  };
}
