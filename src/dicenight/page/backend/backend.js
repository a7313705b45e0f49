// All that the page asks of whatever runs the games. Screens know nothing of addresses or sockets.

import { say } from "../ui/gettext.js";

/** @typedef {import("./wire.d.ts").components["schemas"]} Schemas */
/** @typedef {Schemas["View"]} View */
/** @typedef {Schemas["You"]} You */
/** @typedef {Schemas["Request"]["command"]} Command */

/**
 * What follows one table.
 * @typedef {object} TableListener
 * @property {(view: View, you: You, fresh: boolean) => void} view `fresh` is the first since connecting.
 * @property {(why?: Refusal) => void} lost Until the next view, what is on show may be out of date.
 * @property {() => void} gone The table does not exist.
 */

/**
 * @typedef {object} TableLink
 * @property {(command: Command) => Promise<void>} send Settles after the view that shows its result.
 * @property {(token: string) => void} introduce Be another device from now on.
 * @property {() => void} close
 */

/** `address` is written as a person would type it, and `qr` is a picture's URL.
 * @typedef {{ address: string, link: string, qr: string }} Invitation */
/** @typedef {{ signal?: AbortSignal }} Asking With `signal`, work that is no longer wanted is dropped. */

/**
 * Each promise is rejected with a `Refusal`, or not at all.
 * @typedef {object} Backend
 * @property {() => Promise<Schemas["Catalogue"]>} catalogue The games and their options.
 * @property {(setup: Schemas["NewTable"]) => Promise<Schemas["Pass"]>} createTable
 * @property {(record: File) => Promise<Schemas["Pass"]>} importRecord
 * @property {(code: string) => Promise<Schemas["TableId"]>} findTable
 * @property {(hostCode: string) => Promise<Schemas["Pass"]>} recoverTable
 * @property {(id: string) => Promise<View>} view
 * @property {(id: string, token: string, listener: TableListener) => TableLink} openTable
 * @property {(id: string) => Promise<Invitation | null>} invitation Null if no other device can join.
 * @property {(route: string) => Promise<string>} linkTo A link such as `#/lab`, as others can open it.
 * @property {(wish: Schemas["RaceWish"], how?: Asking) => Promise<Schemas["FairRaceOut"]>} fairRace
 * @property {(id: string, how?: Asking) => Promise<Schemas["OddsOut"]>} odds
 * @property {(id: string, after?: string) => Promise<Schemas["HintOut"]>} hint
 * @property {(id: string, move: string, next?: string) => Promise<Schemas["TutorOut"]>} tutor
 * @property {(id: string, how?: Asking) => Promise<Schemas["FullReview"]>} review
 * @property {(id: string, moves: number, how?: Asking) => Promise<View>} moment
 * @property {(query: URLSearchParams, how?: Asking) => Promise<Schemas["PositionOut"]>} position
 * @property {(query: URLSearchParams, how?: Asking) => Promise<Schemas["PositionOut"]>} puzzle
 * @property {(name: string, query: URLSearchParams, how?: Asking) => Promise<Schemas["ExhibitOut"]>} exhibit
 * @property {(how?: Asking) => Promise<Schemas["Card"]>} strategyCard
 * @property {(id: string) => Promise<Blob>} recordFile
 * @property {(id: string) => Promise<Blob>} reviewFile
 * @property {(name: string, query: URLSearchParams) => Promise<Blob>} exhibitFile
 */

/** Something could not be done. `code` is for deciding what to do, and `message` is for showing. */
export class Refusal extends Error {
  /** @param {string} code @param {string} sentence */
  constructor(code, sentence) {
    super(sentence);
    this.code = code;
  }
}

/** @param {Schemas["Problem"]} problem */
export const refusalFor = ({ code, message }) => new Refusal(code, say(message));
