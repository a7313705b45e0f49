// The album's people in set-up: who is here tonight, and keeping the album in step with the plan.
// A game can always start without the album, so nothing here holds one up for long or refuses it.

import { Refusal } from "../../backend/backend.js";
import { edition } from "../../backend/current.js";
import { toast } from "../../ui/dialogs.js";
import { Question } from "../../ui/question.js";
import { isNewcomer, withPeople, withSeat } from "./plan.js";

/** @import { Backend, Schemas } from "../../backend/backend.js" */
/** @import { Form } from "./form.js" */
/** @import { Seat } from "./plan.js" */

export class People {
  /** @type {Question<Schemas["AlbumView"]>} */
  question = new Question();
  /** The people who were changed here, and so are newer than any answer. @type {Set<string>} */
  #edited = new Set();
  /** Changes go one at a time, so that the last one made is the last to arrive. @type {Promise<unknown>} */
  #saving = Promise.resolve();
  #leaving = new AbortController();
  #album;
  #form;

  /** @param {Backend["album"]} album @param {Form} form */
  constructor(album, form) {
    this.#album = album;
    this.#form = form;
    this.question.ask("people", async (signal) => {
      const view = await album.home();
      // Just after an update, the pocket edition shows no album until its Python has started.
      const whole = view.id !== null || edition.networked;
      if (whole && !signal.aborted && form.stage === "editing")
        form.change(withPeople(form.plan, view.people, this.#edited));
      return view;
    });
    album.watch(() => this.question.retry(), this.#leaving.signal);
  }

  stop() {
    this.#leaving.abort();
    this.question.cancel();
  }

  /** As they are now, with what was changed here. */
  get all() {
    return this.question.last?.people ?? [];
  }

  /** Who is in each seat, if the album is known to have them. If not, it goes by their names. */
  inSeats() {
    return this.#form.plan.players.map(({ person }) =>
      this.all.some(({ id }) => id === person) ? person : null,
    );
  }

  /** Change a seat, and its person with it. @param {Seat} seat @param {Partial<Seat>} news */
  edit({ key, person }, news) {
    this.#form.change(withSeat(this.#form.plan, key, news));
    if (!person) return;
    const { animal, colour, helps } = news;
    const kept = { ...(animal && { animal, colour }), ...(helps && { helps }) };
    this.#edited.add(person);
    Object.assign(this.all.find(({ id }) => id === person) ?? {}, kept);
    const save = () => this.#album.change({ type: "edit_person", person, ...kept });
    this.#saving = this.#saving.then(save).catch((error) => {
      if (!(error instanceof Refusal)) throw error;
      toast(error);
    });
  }

  /** Give each new name a page. One that is refused plays as a guest, and is tried again next time. */
  async addNewcomers() {
    for (const { key, name, animal, colour, helps } of this.#form.plan.players.filter(isNewcomer)) {
      const details = { name: name.trim(), animal, colour, ...(helps && { helps }) };
      try {
        const album = await this.#album.change({ type: "add_person", ...details });
        this.question.last = album;
        this.#form.change(withSeat(this.#form.plan, key, { person: album.people.at(-1)?.id }));
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        if (error.code !== "name_taken") return;
      }
    }
  }
}
