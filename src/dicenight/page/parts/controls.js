// Buttons and form controls. All are the browser's own, so keyboards and screen readers just work.

import { fill, h, icon } from "../dom.js";
import { prefer, preferences } from "../memory.js";
import * as words from "../words.js";

/** @import { Attributes, Child } from "../dom.js" */

/** @param {Attributes} attributes @param {...Child} children */
export const button = (attributes, ...children) =>
  h("button", { type: "button", class: "button", ...attributes }, ...children);

/** @param {string} name @param {string} label @param {() => unknown} click @param {Attributes} [more] */
export const iconButton = (name, label, click, more = {}) =>
  button(
    { class: "round", "aria-label": label, title: label, "data-key": name, click, ...more },
    icon(name),
  );

export const homeLink = () =>
  h("a", { class: "round", href: "#/", "aria-label": words.common.home }, icon("home"));

/** @param {string} label @param {boolean} on @param {(on: boolean) => unknown} change @param {Attributes} [more] */
export function toggle(label, on, change, more = {}) {
  /** @type {HTMLInputElement} */
  const input = h("input", {
    type: "checkbox",
    role: "switch",
    checked: on,
    change: () => change(input.checked),
    ...more,
  });
  return h("label", { class: "field" }, h("span", {}, label), input);
}

/** @param {Exclude<import("../memory.js").Preference, "muted">} name @param {() => unknown} [changed] */
export function preference(name, changed) {
  return toggle(words.settings[name], preferences[name], (on) => {
    prefer(name, on);
    changed?.();
  });
}

/**
 * @param {[value: string | number, label: string][]} options
 * @param {string | number} chosen
 * @param {(value: string) => unknown} change
 * @param {Attributes} [more]
 */
export function select(options, chosen, change, more = {}) {
  const items = options.map(([value, label]) =>
    h("option", { value, selected: `${value}` === `${chosen}` }, label),
  );
  /** @type {HTMLSelectElement} */
  const menu = h("select", { change: () => change(menu.value), ...more }, ...items);
  return menu;
}

/** @param {string} label @param {HTMLElement} control */
export const field = (label, control) =>
  h("label", { class: "field" }, h("span", {}, label), control);

/**
 * One of a few, each shown as a picture.
 * @param {string} legend
 * @param {{ value: string, label: string, picture: Node, disabled?: boolean }[]} options
 * @param {string} chosen
 * @param {(value: string) => unknown} change
 * @param {{ captions?: boolean }} [show]
 */
export function pictureChoice(legend, options, chosen, change, { captions = false } = {}) {
  const choices = options.map(({ value, label, picture, disabled }) =>
    h(
      "label",
      { class: "choice" },
      h("input", {
        type: "radio",
        name: legend,
        checked: value === chosen,
        disabled,
        "data-key": `${legend}-${value}`,
        change: () => change(value),
      }),
      picture,
      h("span", { class: captions ? "" : "unseen" }, label),
    ),
  );
  return h("fieldset", {}, h("legend", {}, legend), h("div", { class: "choices" }, ...choices));
}

/**
 * @param {string} what
 * @param {{ value: number, most: number, shown?: (value: number) => string, key: string }} range from 1
 * @param {(value: number) => unknown} change
 */
export function stepper(what, { value, most, shown = String, key }, change) {
  const output = h("output", {}, shown(value));
  /** @param {number} step */
  const move = (step) => () => {
    value = Math.min(most, Math.max(1, value + step));
    fill(output, shown(value));
    change(value);
  };
  return h(
    "span",
    { class: "stepper" },
    iconButton("minus", words.common.fewer(what), move(-1), { "data-key": `${key}-less` }),
    output,
    iconButton("plus", words.common.more(what), move(1), { "data-key": `${key}-more` }),
  );
}

/** A section that stays shut until wanted. @param {string} title @param {...Child} children */
export const tucked = (title, ...children) =>
  h(
    "details",
    { class: "card" },
    h("summary", {}, title),
    h("div", { class: "stack" }, ...children),
  );
