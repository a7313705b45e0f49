// What main.js asks of every screen.

/**
 * @typedef {object} Screen
 * @property {() => string} title
 * @property {() => import("./render.js").Child} view Called for every drawing.
 * @property {() => void} [leave] Stop all that the screen has under way.
 */

export {};
