// Each player's handicaps and, for a race, a wish, the finish line and the odds that they give.

import { field, pictureChoice, select, stepper, trouble } from "../../ui/controls.js";
import { _, faces, percent, say } from "../../ui/gettext.js";
import { diceCount, minutes, working } from "../../ui/phrases.js";
import { avatar, die, nameOf, upTo } from "../../ui/pieces.js";
import { h } from "../../ui/render.js";
import { FINISH_LINE, folding, optionControl, rangeOf } from "./options.js";
import { anyUnusual, chosen, labels, withSeat } from "./plan.js";

/** @import { Form } from "./form.js" */
/** @import { Seat, Values } from "./plan.js" */

const LENGTHS = [5, 10, 15, 20, 30];
const EVEN = "even";

/** @param {Form} form */
export function headStarts(form) {
  const { game, shown, traits } = form;
  if (!game.handicaps.length) return null;
  const names = labels(shown);
  const unusual =
    form.wish !== null || shown.players.some((seat) => anyUnusual(game.handicaps, seat.handicaps));
  const cards = shown.players.map((seat, n) => handicaps(form, seat, names[n], form.race?.win[n]));
  return folding(
    form,
    { key: "head starts", title: _("Head starts"), unusual },
    traits.race &&
      h(
        "p",
        { class: "quiet" },
        _("Fewer dice is quicker. So, by far, is rolling again after a miss."),
      ),
    h("ul", { class: "stack" }, ...cards),
    ...(traits.race ? wishFields(form, names) : []),
  );
}

/** @param {Form} form @param {Seat} seat @param {string} label @param {number} [chance] */
function handicaps(form, seat, label, chance) {
  /** @param {Values} news */
  const change = (news) =>
    form.overrule((plan) =>
      withSeat(plan, seat.key, { handicaps: { ...seat.handicaps, ...news } }),
    );
  const controls = form.game.handicaps.map((option) =>
    option.name === "dice"
      ? stepper(
          _("dice for {name}", { name: label }),
          { ...rangeOf(option), value: Number(chosen(option, seat.handicaps)), shown: diceCount },
          (dice) => change({ dice }),
        )
      : optionControl(form, option, seat.handicaps, change, label),
  );
  const wins = chance !== undefined && _("wins {chance}", { chance: percent(chance) });
  return h(
    "li",
    { key: seat.key, class: "handicap", "data-colour": seat.colour },
    avatar(seat),
    h("span", { class: "who" }, nameOf({ label }), h("b", { class: "wins" }, wins)),
    ...controls,
  );
}

/** @param {Form} form @param {string[]} names */
function wishFields(form, names) {
  const { wish } = form;
  /** @type {[number | string, string][]} */
  const who = names.map((name, seat) => [seat, _("{name} to win 2 in 3", { name })]);
  /** @type {[number | string, string][]} */
  const lengths = LENGTHS.map((length) => [length, minutes(length)]);
  /** @param {string} value */
  function pickWho(value) {
    const favour = value === EVEN ? null : Number(value);
    form.change({ wish: value ? { favour, minutes: wish?.minutes ?? null } : null });
  }
  /** @param {string} value */
  const pickLength = (value) =>
    form.change({ wish: { favour: wish?.favour ?? null, minutes: value ? Number(value) : null } });
  return [
    field(
      _("I would like"),
      select(
        [["", _("To set it myself")], ...who, [EVEN, _("An even race")]],
        wish ? (wish.favour ?? EVEN) : "",
        pickWho,
      ),
    ),
    field(_("Lasting"), select([["", _("As it is")], ...lengths], wish?.minutes ?? "", pickLength)),
    status(form, wish ? granted(form, names) : []),
    wish && trouble(form.odds),
  ];
}

/** What has been set up for the wish. @param {Form} form @param {string[]} names */
function granted({ wish, race, odds }, names) {
  if (!race) return odds.busy ? [working()] : [];
  const [seat, last] = [wish?.favour ?? null, faces(race.up_to)];
  return [
    seat === null
      ? _("Set to the nearest: even chances, up to {faces}.", { faces: last })
      : _("Set to the nearest: {name} starts and wins {chance}, up to {faces}.", {
          name: names[seat],
          chance: percent(race.win[seat]),
          faces: last,
        }),
    minutes(race.minutes),
  ];
}

/** @param {Form} form @param {string[]} lines */
const status = (form, lines) =>
  h(
    "div",
    { class: "quiet length", role: "status", "aria-busy": form.odds.busy && "true" },
    ...lines.map((line) => h("p", {}, line)),
  );

/** @param {Form} form */
export function finishLine(form) {
  const option = form.traits.race && form.game.options.find(({ name }) => name === FINISH_LINE);
  if (!option) return null;
  const { least, most } = rangeOf(option);
  const choices = upTo(most - least + 1).map((n) => ({
    value: `${least + n}`,
    label: faces(least + n),
    picture: die(least + n),
  }));
  /** It replaces a wished-for length, but not the rest of the wish. @param {string} value */
  const pick = (value) =>
    form.change({
      options: { ...form.plan.options, [FINISH_LINE]: Number(value) },
      wish: form.wish && { ...form.wish, minutes: null },
    });
  return h(
    "div",
    { class: "card stack" },
    pictureChoice(say(option.label), choices, `${chosen(option, form.shown.options)}`, pick),
    status(form, form.race ? [minutes(form.race.minutes)] : []),
    !form.wish && trouble(form.odds),
  );
}
