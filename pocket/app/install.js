// The foot of Home: whether it works off line, how to add it to the home screen, and the licences.

import { button } from "../../src/dicenight/page/ui/controls.js";
import { _ } from "../../src/dicenight/page/ui/gettext.js";
import { tryAgain } from "../../src/dicenight/page/ui/phrases.js";
import { redraw } from "../../src/dicenight/page/ui/redraw.js";
import { h } from "../../src/dicenight/page/ui/render.js";
import { offlineState, refresh } from "./offline.js";

/** The browser's offer to install, which can be used once.
 * @type {(Event & { prompt?: () => Promise<unknown> }) | undefined} */
let offer;
let installed = matchMedia("(display-mode: standalone)").matches;

addEventListener("beforeinstallprompt", (event) => {
  // The browser's own banner could cover a game.
  event.preventDefault();
  offer = event;
  redraw();
});

addEventListener("appinstalled", () => {
  installed = true;
  redraw();
});

const offlineSentence = () =>
  ({
    ready: _("Ready to play off line."),
    saving: _("Not yet saved for playing off line."),
    failed: _("It could not be saved for playing off line. Check the network and the free space."),
    insecure: _("To play off line, open Dice Night from an address that starts with https."),
    unsupported: _(
      "This browser will not keep Dice Night for playing off line. A private window may be why.",
    ),
  })[offlineState()];

function install() {
  const taken = offer;
  offer = undefined;
  return taken?.prompt?.();
}

function howToInstall() {
  if (installed || offlineState() !== "ready") return false;
  if (offer) return button({ onclick: install }, _("Add to home screen"));
  if (!matchMedia("(pointer: coarse)").matches) return false;
  // Only Apple's browsers have this, and there the installed app has storage of its own.
  if ("standalone" in navigator)
    return h(
      "p",
      {},
      _("To keep it, tap Share, then Add to Home Screen, and open it there once while on line."),
    );
  return h("p", {}, _("To keep it, choose Add to Home screen in the browser's menu."));
}

export const homeNote = () =>
  h(
    "footer",
    { class: "pocket-note quiet centred", key: "pocket-note" },
    h("p", { role: "status" }, offlineSentence()),
    offlineState() === "failed" && button({ onclick: refresh }, tryAgain()),
    howToInstall(),
    h("a", { href: new URL("licences.html", import.meta.url).href }, _("Licences")),
  );
