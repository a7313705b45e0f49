// What this device remembers. If the browser will not store it, it lasts until the page closes.

/** @import { GameName, Named, Pass, View } from "./types.js" */

const FINISHED_KEPT = 20;

/** @type {Map<string, unknown>} */
const unstored = new Map();

/** @template {object} T @param {string} name @param {T} usual @returns {T} */
export function recall(name, usual) {
  try {
    const stored =
      unstored.get(name) ?? JSON.parse(localStorage.getItem(`dicenight.${name}`) ?? "{}");
    return { ...usual, ...stored };
  } catch {
    return usual;
  }
}

/** @param {string} name @param {object} value */
export function remember(name, value) {
  try {
    localStorage.setItem(`dicenight.${name}`, JSON.stringify(value));
  } catch {
    unstored.set(name, value);
  }
}

const USUAL = {
  muted: false,
  speech: true,
  find: false,
  quiz: false,
  tutor: false,
  chances: false,
  keys: true,
};

/** @typedef {keyof typeof USUAL} Preference */

export const preferences = recall("preferences", USUAL);

/** @param {Preference} name @param {boolean} value */
export function prefer(name, value) {
  preferences[name] = value;
  remember("preferences", preferences);
}

/** @typedef {{ pass?: Pass, game?: GameName, players?: Named[], over?: boolean, at?: number }} Known */

/** @returns {Record<string, Known>} */
export const knownTables = () => recall("tables", {});

/** @param {string} id @param {Known} news */
function note(id, news) {
  const tables = knownTables();
  // `at` is when it was first seen here, so that a list of them keeps its order.
  tables[id] = { at: Date.now(), ...tables[id], ...news };
  const finished = Object.keys(tables).filter((other) => tables[other].over);
  finished.sort((a, b) => (tables[b].at ?? 0) - (tables[a].at ?? 0));
  for (const old of finished.slice(FINISHED_KEPT)) if (old !== id) delete tables[old];
  remember("tables", tables);
}

/** @param {string} id @param {Pass} pass */
export const keepPass = (id, { token, device }) => note(id, { pass: { token, device } });

/** @param {View} view */
export function noteTable({ id, game, over, players }) {
  note(id, {
    game,
    over,
    players: players.map(({ label, animal, colour }) => ({ label, animal, colour })),
  });
}

/** @param {string} id */
export function forgetTable(id) {
  const { [id]: _, ...rest } = knownTables();
  remember("tables", rest);
}
