// The backend that this edition of the page uses.

export { server as backend } from "./server.js";

/** @type {import("./edition.js").Edition} */
export const edition = { networked: true, notice: () => null, homeNote: () => null };
