import { h } from "../dom.js";
import * as words from "../words.js";
import { button, pictureChoice } from "./controls.js";
import { ANIMALS, avatar, COLOURS } from "./pieces.js";
import { openDialog } from "./popups.js";

/** @import { Look } from "../types.js" */

/** A player's animal, which opens a choice of others. @param {import("../types.js").Named} player @param {string} key @param {(look: Look) => unknown} change */
export function lookButton(player, key, change) {
  const label = words.setup.changeLook(player.label);
  return button(
    { class: "look", "aria-label": label, "data-key": key, click: () => pick(player, change) },
    avatar(player),
  );
}

/** @param {Look} current @param {(look: Look) => unknown} change */
function pick({ animal, colour }, change) {
  const look = { animal, colour };
  const animals = ANIMALS.map((value) => ({
    value,
    label: words.capital(value),
    picture: avatar({ animal: value, colour }),
  }));
  const colours = COLOURS.map((value) => ({
    value,
    label: words.capital(value),
    picture: h("span", { class: "avatar", "data-colour": value }),
  }));
  const dialog = openDialog(
    words.setup.look,
    pictureChoice(words.setup.animal, animals, animal, (value) => {
      look.animal = value;
    }),
    pictureChoice(words.setup.colour, colours, colour, (value) => {
      look.colour = value;
      for (const { picture } of animals) picture.dataset.colour = value;
    }),
    button({ class: "button primary", click: () => dialog.close() }, words.setup.done),
  );
  dialog.classList.add("look-picker");
  dialog.addEventListener("close", () => change(look));
}
