// What the page asks of a game, and the one place where a game is looked up by its name.

import { octo } from "./octo/index.js";
import { race } from "./race/index.js";

/** @import { View } from "../backend/backend.js" */
/** @import { LiveTable } from "../screens/table/live-table.js" */
/** @import { Child } from "../ui/render.js" */

/** @typedef {{ picture: string, label: string, open: () => unknown }} MenuItem */

/**
 * @template B the game's own kind of `Board`
 * @typedef {object} Game
 * @property {(table: LiveTable) => B} newBoard The state of play on this device, with no drawing.
 * @property {(board: B, more: { chances?: string[], waiting: Child }) => Child[]} drawBoard
 *   Scene, standings, stage and buttons. `waiting` stands in for the buttons while someone else plays.
 * @property {(view: View, more?: { chances?: string[] }) => Child} standings
 * @property {(view: View) => Child} finalStandings Any that the finale leaves unsaid.
 * @property {(view: View) => string} progress How far the game has got, in a few words.
 * @property {(view: View) => string} account What the last move did.
 * @property {(table: LiveTable) => MenuItem[]} menuItems
 * @property {(view: View) => Child[]} menuSwitches
 * @property {(table: LiveTable) => Child} finishExtra What it adds under the finale.
 * @property {boolean} hasLevels Whether it matters how well the computer plays.
 */

/** @type {Record<string, Game<any>>} */
const GAMES = { "one-o-five": race, octo };

/** @param {string} name */
export const gameOf = (name) => GAMES[name];
