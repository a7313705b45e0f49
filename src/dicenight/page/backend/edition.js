// What the screens need to know of the edition that they are in, besides its backend.

import { _ } from "../ui/gettext.js";

/**
 * @typedef {object} Edition
 * @property {boolean} networked Other devices can join, and there is a connection to show.
 * @property {() => import("../ui/render.js").Child} notice Drawn over every screen.
 * @property {() => import("../ui/render.js").Child} homeNote Drawn at the foot of Home.
 */

export const needsServer = () =>
  _("Playing on several phones needs a computer that runs Dice Night's server.");
