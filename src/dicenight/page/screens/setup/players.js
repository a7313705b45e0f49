// Who is playing, and which of them find and count their own dice.

import { dropUsualHelp, usualHelps } from "../../memory/preferences.js";
import { button, iconButton, select, toggle } from "../../ui/controls.js";
import { _ } from "../../ui/gettext.js";
import { lookButton } from "../../ui/look-picker.js";
import {
  animalName,
  computer,
  helpLabel,
  helpsTitle,
  LEVELS,
  levelLabel,
  levelName,
  nameLabel,
  removeLabel,
} from "../../ui/phrases.js";
import { avatar, icon, nameOf } from "../../ui/pieces.js";
import { h } from "../../ui/render.js";
import { folding } from "./options.js";
import { helpsOf, labels, newSeat, withoutSeat, withSeat } from "./plan.js";

/** @import { Form } from "./form.js" */
/** @import { Seat } from "./plan.js" */

const USUAL_LEVEL = "careful";

/** @param {Form} form @param {Seat} seat @returns {(news: Partial<Seat>) => void} */
const editor = (form, seat) => (news) => form.change(withSeat(form.plan, seat.key, news));

/** @param {Form} form */
export function whoIsPlaying(form) {
  const { players } = form.plan;
  const names = labels(form.plan);
  /** @param {string | null} bot */
  const add = (bot) => () =>
    form.change({ players: [...players, newSeat(players, usualHelps(), bot)] });
  return h(
    "section",
    { class: "card stack" },
    h("h2", {}, _("Who is playing?")),
    h("ul", { class: "stack" }, ...players.map((seat, n) => seatRow(form, seat, n + 1, names[n]))),
    players.length < form.catalogue.max_players &&
      h(
        "div",
        { class: "row wrap" },
        button({ "aria-label": _("Add a player"), onclick: add(null) }, icon("plus"), _("Player")),
        button(
          { "aria-label": _("Add a computer"), onclick: add(USUAL_LEVEL) },
          icon("robot"),
          computer(),
        ),
      ),
  );
}

/** @param {Form} form @param {Seat} seat @param {number} number @param {string} name */
function seatRow(form, seat, number, name) {
  const edit = editor(form, seat);
  const others = form.plan.players.filter((other) => other !== seat);
  const level = form.traits.choices
    ? select(
        LEVELS.map((one) => [one, levelName(one)]),
        seat.bot ?? "",
        (bot) => edit({ bot }),
        { "aria-label": levelLabel(name) },
      )
    : h("span", { class: "quiet" }, icon("robot"), computer());
  return h(
    "li",
    { key: seat.key, class: "seat-row" },
    lookButton({ ...seat, label: name }, others, edit),
    h("input", {
      type: "text",
      value: seat.name,
      placeholder: animalName(seat.animal),
      maxlength: form.catalogue.max_name,
      dir: "auto",
      autocomplete: "off",
      "aria-label": nameLabel(number),
      oninput: (event) => edit({ name: event.target.value }),
    }),
    seat.bot && level,
    others.length > 0 &&
      iconButton("close", removeLabel(name), () => form.change(withoutSeat(form.plan, seat.key))),
  );
}

/** @param {Form} form */
export function findingAndCounting(form) {
  const { plan } = form;
  const names = labels(plan);
  if (!form.traits.race || plan.players.every(({ bot }) => bot)) return null;
  const unusual = plan.players.some((seat) => Object.values(helpsOf(plan, seat)).includes(true));
  const cards = plan.players.map((seat, n) => !seat.bot && helpsCard(form, seat, names[n]));
  return folding(
    form,
    { key: "helps", title: helpsTitle(), unusual },
    h("ul", { class: "stack" }, ...cards),
  );
}

/** @param {Form} form @param {Seat} seat @param {string} name */
function helpsCard(form, seat, name) {
  const helps = seat.helps ?? { find: false, count: false };
  /** @param {"find" | "count"} help */
  const helpSwitch = (help) =>
    toggle(helpLabel(help, name), helps[help], (on) => {
      if (!on) dropUsualHelp(help);
      editor(form, seat)({ helps: { ...helps, [help]: on } });
    });
  return h(
    "li",
    { key: seat.key, class: "handicap", "data-colour": seat.colour },
    avatar(seat),
    h("span", { class: "who" }, nameOf({ label: name })),
    form.plan.way !== "real" && helpSwitch("find"),
    helpSwitch("count"),
  );
}
