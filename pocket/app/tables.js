// This device's tables: read from storage, changed by the table's worker, and told to every tab.

import { randomHex } from "../../src/dicenight/page/backend/random.js";
import { noSuchTable, refuse } from "./refusals.js";
import { readRow, remove } from "./storage.js";

/** @import { Command, Schemas } from "../../src/dicenight/page/backend/backend.js" */
/** @import { Row } from "./storage.js" */
/** @import { PythonWorker } from "./workers.js" */

// For work that goes through a whole game, which may have 100,000 moves.
export const REPLAY = { patience: 180_000 };

const fresh = () => ({ id: randomHex(16), secret: randomHex(32) });

export class Tables {
  /** Told when a game begins, ends or is deleted. */
  onMilestone = () => {};
  #followers = new EventTarget();
  #otherTabs = new BroadcastChannel("dicenight tables");
  #player;
  #solver;
  #release;

  /** @param {PythonWorker} player @param {PythonWorker} solver @param {string} release the player's address */
  constructor(player, solver, release) {
    this.#player = player;
    this.#solver = solver;
    this.#release = release;
    this.#otherTabs.onmessage = ({ data }) => this.#tell(data.id, data.row);
  }

  /** It needs Python only for a view that another release drew. @param {string} id @returns {Promise<Row>} */
  async row(id) {
    const row = await readRow(id).catch(refuse);
    if (!row) throw noSuchTable();
    return row.drawnBy === this.#release ? row : this.#player.call(["redraw", id]);
  }

  /** @param {string} id @param {(row?: Row) => void} changed With no row, read it again. @param {AbortSignal} signal */
  follow(id, changed, signal) {
    const listener = (/** @type {any} */ { detail }) => changed(detail ?? undefined);
    this.#followers.addEventListener(id, listener, { signal });
  }

  /** @param {"create" | "openFile"} how @param {...unknown} from @returns {Promise<Schemas["Pass"]>} */
  async begin(how, ...from) {
    const [{ id, shown }] = await this.#player.call([how, fresh(), ...from], REPLAY);
    this.onMilestone();
    // Now there is something to lose. A browser may ask the person, or decide by itself.
    navigator.storage?.persist?.().catch(() => {});
    return { id, token: id, device: shown.view.host, revision: shown.view.revision };
  }

  /** @param {string} id @param {Command} command */
  async command(id, command) {
    if (command.type !== "delete")
      return this.#publish(await this.#player.call(["command", id, command, fresh()]));
    // Not by way of Python, which could not open a damaged game.
    await remove(id).catch(refuse);
    this.#broadcast(id);
    this.onMilestone();
  }

  /** Have whoever follows these read them again. @param {string[]} ids */
  changedElsewhere(ids) {
    for (const id of ids) this.#broadcast(id);
  }

  /** What the table does next by itself, if anything. @param {string} id @param {AbortSignal} signal
   * @returns {Promise<{ revision: number, choice: string | null, pause: number } | null>} */
  async next(id, signal) {
    const due = await this.#player.call(["about", id, "next"]);
    if (!due) return null;
    const { revision, choice } = due.hard
      ? await this.#solver.call(["about", id, "bot_move"], { signal })
      : due;
    return {
      revision,
      choice,
      pause: await this.#player.call(["about", id, "pause_before", choice]),
    };
  }

  /** @param {string} id @param {number} revision @param {string | null} choice */
  async carryOut(id, revision, choice) {
    this.#publish(await this.#player.call(["carryOut", id, revision, choice]));
  }

  /** @param {Row[]} rows */
  #publish(rows) {
    for (const row of rows) this.#broadcast(row.id, row);
    if (rows.some((row) => row.shown.view.over || row.version === 1)) this.onMilestone();
  }

  /** @param {string} id @param {Row} [row] */
  #broadcast(id, row) {
    this.#tell(id, row);
    this.#otherTabs.postMessage({ id, row });
  }

  /** @param {string} id @param {Row} [row] */
  #tell(id, row) {
    const detail = row?.drawnBy === this.#release ? row : undefined;
    this.#followers.dispatchEvent(new CustomEvent(id, { detail }));
  }
}
