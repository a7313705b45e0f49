// The warning for a browser that will not keep this device's seats.

import { storageWorks } from "../memory/storage.js";
import { _ } from "./gettext.js";
import { h } from "./render.js";

/** Nothing, if all is well. */
export const storageWarning = () =>
  !storageWorks() &&
  h(
    "div",
    { class: "card stack warning", role: "note" },
    h(
      "p",
      { class: "problem" },
      _("This browser is not saving site data, so your seats last only while this tab is open."),
    ),
    h(
      "p",
      { class: "quiet" },
      _(
        "Games are still saved. If the tab closes, a host can get back in with a code from “dicenight tables --recover”, and can free a guest's seat.",
      ),
    ),
  );
