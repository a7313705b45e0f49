// The server's shapes, as far as the page uses them. /openapi.json has them in full.

/** @typedef {"one-o-five" | "octo"} GameName */
/** @typedef {{ animal: string, colour: string }} Look */
/** @typedef {Look & { label: string }} Named */

/**
 * @typedef {Named & {
 *   name: string, bot: string | null, device: number | null, connected: boolean,
 *   total: number, scores: number[],
 *   number: number, aside: number, dice: number, keep_rolling: boolean,
 * }} Player Octo fills in `total` and `scores`, and One-O-Five the last four.
 */

/**
 * @typedef {{
 *   type: string, seat: number, seats: number[], faces: number[], face: number, count: number,
 *   pips: number, again: boolean, place: number, lost: number, points: number, total: number,
 *   scorekeeper: number | null, change: string,
 * }} GameEvent Each type has only some of these.
 */

/** @typedef {{ move: string, face?: number, count?: number, banks?: number, next?: string[] }} Option */

/**
 * @typedef {{
 *   showing: "ready" | "opening" | "race" | "choice" | "kept" | "bust" | "scored",
 *   seat: number, aside: number[], rolled: number[], unrolled: number, wanted: number | null,
 * }} Tabletop
 */

/**
 * @typedef {{
 *   id: string, code: string, revision: number, game: GameName, over: boolean,
 *   to_move: number | null, places: (number | null)[], players: Player[], started: boolean,
 *   dice: "app" | "real", hints: boolean, pace: number, host: number, held: number | null,
 *   throw_for_bot: boolean, rematch: string | null, proof: { hash: string } | null,
 *   opening: boolean, opening_totals: (number | null)[], dice_to_roll: number, tabletop: Tabletop,
 *   events: GameEvent[], undone: string | null, legal: Option[], short_entries: string[],
 *   undo: { move: string, seat: number | null } | null,
 *   race: { up_to: number, play_on: boolean, mid_turn: string | null, changes: string[] } | null,
 *   octo: { round: number, rounds: number, points: number, closed: number[],
 *           scorekeeper: number | null, to_lead: number | null } | null,
 * }} View
 */

/** @typedef {{ token: string, device: number }} Pass */
/** @typedef {{ move: string, win: number, points: number, bust: number, cost: number }} Choice */
/** @typedef {{ exact: boolean, reason: string, choices: Choice[] }} Hint */

/**
 * @typedef {{ dice: number[], keep_rolling: boolean[], up_to: number, first: number | null,
 *   win: number[], minutes: number }} RaceOdds
 */

/**
 * What each game puts on the table.
 * @typedef {object} Board
 * @property {HTMLElement} standings
 * @property {HTMLElement} stage
 * @property {HTMLElement} actions
 * @property {(view: View) => void} draw Show a view at rest. Drawing it twice changes nothing.
 * @property {(view: View, before: View) => Promise<void>} perform Act out how it came about.
 * @property {(key: string) => void} press A keyboard shortcut.
 */

/** @typedef {{ element: HTMLElement, title: string, leave?: () => void }} Screen */

export {};
