// The names being typed while players gather. Each is kept, by its seat's id, until the table has it.

/** @import { LiveTable } from "./live-table.js" */

export class Names {
  /** @type {Map<number, { text: string, finished: boolean, saving?: Promise<boolean> }>} */
  #drafts = new Map();
  #connections = 0;
  #table;

  /** @param {LiveTable} table */
  constructor(table) {
    this.#table = table;
  }

  /** What a player's field shows. @param {{ id: number, given_name: string }} player */
  of({ id, given_name }) {
    return this.#drafts.get(id)?.text ?? given_name;
  }

  /** @param {number} id @param {string} text */
  type(id, text) {
    this.#drafts.set(id, { text, finished: false });
  }

  /** @param {number} id @returns {Promise<boolean>} whether the table now has the name */
  async save(id) {
    const draft = this.#drafts.get(id);
    if (!draft) return true;
    draft.finished = true;
    draft.saving ??= this.#table.send({ type: "edit", seat: id, player: { name: draft.text } });
    const saved = await draft.saving;
    draft.saving = undefined;
    if (saved && this.#drafts.get(id) === draft) this.#drafts.delete(id);
    return saved;
  }

  async saveAll() {
    const saved = await Promise.all([...this.#drafts.keys()].map((id) => this.save(id)));
    return saved.every(Boolean);
  }

  /** Send again what a lost connection dropped, and whatever the host's Start cut short. */
  viewArrived() {
    const { latest, connection } = this.#table;
    const reconnected = connection.count !== this.#connections;
    this.#connections = connection.count;
    for (const [id, { finished }] of this.#drafts) {
      const seat = latest.view.players.findIndex((player) => player.id === id);
      if (!latest.you.may[seat]?.includes("edit")) this.#drafts.delete(id);
      else if (finished ? reconnected : latest.view.started) this.save(id);
    }
  }
}
