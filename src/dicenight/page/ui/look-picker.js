// Choosing a player's animal and colour. No two players get the same pair.

import { button, pictureChoice } from "./controls.js";
import { openDialog, toast } from "./dialogs.js";
import { _ } from "./gettext.js";
import { animalName, colourName } from "./phrases.js";
import { ANIMALS, avatar, COLOURS, isTaken } from "./pieces.js";
import { h } from "./render.js";

/** @import { Look, Named } from "./pieces.js" */

/**
 * A player's animal, which opens a choice of others.
 * @param {Named} player @param {Look[]} others @param {(look: Look) => unknown} change
 * @param {import("./render.js").Child} [picture]
 */
export const lookButton = (player, others, change, picture = avatar(player)) =>
  button(
    {
      class: "look",
      "aria-label": _("Change {name}'s animal and colour", { name: player.label }),
      onclick: () => pick(player, others, change),
    },
    picture,
  );

/** @param {Look} before @param {Look[]} others @param {(look: Look) => unknown} change */
function pick(before, others, change) {
  let look = { animal: before.animal, colour: before.colour };

  /** In the present colour, unless someone has that. @param {string} animal */
  const asAnimal = (animal) =>
    [look.colour, ...COLOURS]
      .map((colour) => ({ animal, colour }))
      .find((one) => !isTaken(one, others)) ?? { ...look, animal };

  /** @param {Look} next */
  function choose(next) {
    if (isTaken(next, others)) toast(_("Another player has that animal in that colour."));
    else look = next;
  }

  function body() {
    const animals = ANIMALS.map((value) => ({
      value,
      label: animalName(value),
      picture: avatar(asAnimal(value)),
      unavailable: isTaken(asAnimal(value), others),
    }));
    const colours = COLOURS.map((value) => ({
      value,
      label: colourName(value),
      picture: h("span", { class: "avatar", "data-colour": value }),
      unavailable: isTaken({ ...look, colour: value }, others),
    }));
    return [
      pictureChoice(_("Animal"), animals, look.animal, (animal) => choose(asAnimal(animal))),
      pictureChoice(_("Colour"), colours, look.colour, (colour) => choose({ ...look, colour })),
      button({ class: "button primary", onclick: () => dialog.close() }, _("Done")),
    ];
  }

  const dialog = openDialog(() => _("Pick an animal and a colour"), body, {
    className: "look-picker",
    onclose: () => isTaken(look, [before]) || change(look),
  });
}
