// The backend that this edition of the page uses.

export { server as backend } from "./server.js";
