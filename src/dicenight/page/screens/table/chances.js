// Each player's chance to win, when this device has asked to see it.

import { percent } from "../../ui/gettext.js";
import { estimated } from "../../ui/phrases.js";
import { Question } from "../../ui/question.js";

/** @import { Schemas, View } from "../../backend/backend.js" */
/** @import { LiveTable } from "./live-table.js" */

/** @param {View} view */
export const hasChances = (view) => view.players.length > 1 && view.odds_open && !view.over;

export class Chances {
  /** @type {Question<Schemas["OddsOut"]>} */
  question = new Question();
  /** The show runs behind the table, so a few are kept. @type {Schemas["OddsOut"][]} */
  #known = [];
  #table;

  /** @param {LiveTable} table */
  constructor(table) {
    this.#table = table;
  }

  /** Those of the view on the screen, by seat. It asks for any that are missing. */
  texts() {
    const { id, view, latest, device, connection } = this.#table;
    if (!device.preferences.chances || !hasChances(view)) {
      this.stop();
      return undefined;
    }
    const { answer } = this.question;
    if (answer && !this.#known.includes(answer))
      this.#known = [answer, ...this.#known.filter(({ revision }) => revision >= view.revision)];
    if (connection.online) {
      const key = [latest.view.revision, connection.count];
      this.question.ask(key, (signal) => device.backend.odds(id, { signal }));
    }
    // While a child looks for the matches, the chances would give the answer away.
    const odds = view.held === null && this.#known.find((one) => one.revision === view.revision);
    if (!odds) return view.players.map(() => "…");
    return odds.win
      .map((chance) => percent(chance))
      .map((chance) => (odds.exact ? chance : estimated(chance)));
  }

  stop() {
    this.question.cancel();
  }
}
