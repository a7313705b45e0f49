// Controls for the options that the catalogue declares, and the "More options" section.

import { field, select, stepper, toggle } from "../../ui/controls.js";
import { _, say } from "../../ui/gettext.js";
import { h } from "../../ui/render.js";
import { anyUnusual, chosen, labels } from "./plan.js";

/** @import { Child } from "../../ui/render.js" */
/** @import { Form } from "./form.js" */
/** @import { Option, Values } from "./plan.js" */

/** The option that has a card of its own in a race. */
export const FINISH_LINE = "up_to";

/**
 * A section that starts open only if it holds something unusual, so nothing carries over unseen.
 * @param {Form} form @param {{ key: string, title: string, unusual: boolean }} section @param {...Child} children
 */
export function folding(form, { key, title, unusual }, ...children) {
  form.open[key] ??= unusual;
  /** @param {Event} click */
  function fold(click) {
    click.preventDefault();
    form.open[key] = !form.open[key];
  }
  return h(
    "details",
    { class: "card", open: form.open[key] },
    h("summary", { onclick: fold }, title),
    h("div", { class: "stack" }, ...children),
  );
}

/**
 * A switch or a stepper. A number with no usual value follows the number of players.
 * @param {Form} form @param {Option} option @param {Values} values
 * @param {(news: Values) => unknown} change
 * @param {string} [owner] The player whose handicap it is.
 */
export function optionControl(form, option, values, change, owner) {
  const [label, value] = [say(option.label), chosen(option, values)];
  const spoken = owner ? _("{name}: {option}", { name: owner, option: label }) : label;
  if (option.kind === "flag") {
    const set = (/** @type {boolean} */ on) => change({ [option.name]: on });
    return toggle(label, value === true, set, { "aria-label": owner && spoken });
  }
  const players = form.plan.players.length;
  const range = { ...rangeOf(option), value: Number(value ?? players) };
  const set = (/** @type {number} */ count) =>
    change({ [option.name]: option.usual === null && count === players ? null : count });
  return h("div", { class: "field" }, h("span", {}, label), stepper(spoken, range, set));
}

/** @param {Option} option */
export const rangeOf = ({ least, most }) => ({ least: least ?? 0, most: most ?? 0 });

/** @param {Form} form */
export function moreOptions(form) {
  const { game, traits, shown } = form;
  const options = game.options.filter(({ name }) => !(traits.race && name === FINISH_LINE));
  const starter = shown.starters[game.name] ?? null;
  const unusual =
    starter !== null || anyUnusual(options, shown.options) || (traits.choices && !shown.hints);
  /** @type {[number | string, string][]} */
  const starters = [["", _("The highest roll")], ...labels(shown).entries()];
  /** @param {string} seat */
  const pickStarter = (seat) =>
    form.overrule((plan) => ({
      ...plan,
      starters: { ...plan.starters, [game.name]: seat ? Number(seat) : null },
    }));
  /** @param {Values} news */
  const change = (news) => form.change({ options: { ...form.plan.options, ...news } });
  return folding(
    form,
    { key: "options", title: _("More options"), unusual },
    field(_("Who starts"), select(starters, starter ?? "", pickStarter)),
    ...options.map((option) => optionControl(form, option, shown.options, change)),
    traits.choices && toggle(_("Allow hints"), shown.hints, (hints) => form.change({ hints })),
  );
}
