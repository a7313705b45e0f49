// Draws the middle of the table: whose turn it is, their shelf of dice set aside, and the tray.

import { pop } from "../ui/anim.js";
import { _ } from "../ui/gettext.js";
import { setAside } from "../ui/phrases.js";
import { avatar, die, nameOf, UNROLLED, upTo } from "../ui/pieces.js";
import { h } from "../ui/render.js";
import { openingResult } from "./board.js";
import { eventOf, sharedLine } from "./events.js";
import { once, slideFromTray, tumble } from "./motion.js";

/** @import { View } from "../backend/backend.js" */
/** @import { Child, Props, VNode } from "../ui/render.js" */
/** @import { Board, OpeningStep } from "./board.js" */

/**
 * @typedef {object} Scene
 * @property {View["players"][number]} player
 * @property {Child[]} beside What follows the player's name.
 * @property {Child} [shelf]
 * @property {VNode[]} dice Those in the tray.
 * @property {object | false} [tumbling] The dice tumble once for each such object.
 * @property {boolean} [shaking] They have been thrown, and the table has not answered yet.
 * @property {Child} [stamp]
 * @property {Child[]} caption
 * @property {Props} [props]
 */

/** @param {Scene} scene */
export function stage({ player, beside, shelf, dice, tumbling, shaking, stamp, caption, props }) {
  const count = dice.length;
  const tray = h(
    "div",
    {
      class: shaking ? "tray shaking" : "tray",
      "data-dice": count <= 3 ? "few" : count <= 5 ? "some" : "many",
      style: { "--count": count, "--half": Math.ceil(count / 2) },
      drawn: once(tumbling, tumble),
    },
    ...dice,
  );
  return h(
    "div",
    { key: "stage", class: "stage", "data-colour": player.colour, ...props },
    h("div", { class: "banner" }, avatar(player), h("h2", {}, nameOf(player)), ...beside),
    h("div", { class: "box wood" }, shelf, h("div", { class: "well" }, tray, !shaking && stamp)),
    h("p", { class: "caption" }, ...caption),
  );
}

/** The same picture with more attributes or hooks. @param {VNode} node @param {Props} props @returns {VNode} */
const withProps = (node, props) => ({ ...node, props: { ...node.props, ...props } });

/** A die that has left the tray keeps its place, so that the others lie still. @param {VNode} node */
export const taken = (node) => withProps(node, { class: `${node.props.class} taken` });

/** @param {...Child} children */
export const stamp = (...children) => h("div", { class: "stamp" }, ...children);

/**
 * @param {number[]} aside
 * @param {number} places
 * @param {object} [more]
 * @param {number} [more.wanted] The face shown in each empty place.
 * @param {number[]} [more.from] Where in the tray the last dice of `aside` slide from.
 * @param {number[]} [more.tallies] The running totals under the dice counted so far.
 * @param {Props} [more.props]
 */
export function shelf(aside, places, { wanted = UNROLLED, from = [], tallies = [], props } = {}) {
  /** @param {number} n */
  function place(n) {
    if (n >= aside.length) return h("span", { class: "place" }, die(wanted, "ghost"));
    const source = from[n - aside.length + from.length];
    const slides = once(source !== undefined, (landed) => slideFromTray(landed, source));
    return h(
      "span",
      { class: "place", drawn: once(n < tallies.length, pop) },
      withProps(die(aside[n], "own"), { key: "own", drawn: slides }),
      n < tallies.length && h("b", { class: "tally" }, `${tallies[n]}`),
    );
  }
  const style = { "--dice": Math.max(places, 3) };
  return h(
    "div",
    { class: "shelf", role: "img", "aria-label": setAside(aside), style, ...props },
    ...upTo(places).map(place),
  );
}

/**
 * Dice not yet thrown, or a real roll as far as it has been typed.
 * @param {Board<any>} board @param {number} count
 * @param {() => unknown} roll A small child taps the dice, and not the button.
 */
export function diceInHand({ table, typed }, count, roll) {
  if (typed.length)
    return upTo(count).map((n) => (n < typed.length ? die(typed[n]) : die(UNROLLED, "ghost")));
  const rollable = table.you.turn && table.view.dice === "app" && table.view.legal.length === 1;
  return upTo(count).map(() => withProps(die(UNROLLED), { onclick: rollable ? roll : undefined }));
}

const highestStarts = () => h("span", { class: "aim" }, _("Highest roll starts"));

/** Before a roll for who starts. @param {View} view @param {VNode[]} dice @param {string} account @returns {Scene} */
export const openingScene = (view, dice, account) => ({
  player: view.players[view.to_move ?? 0],
  beside: [highestStarts()],
  dice,
  caption: [account],
});

/** @param {OpeningStep} step @returns {Scene} */
export function openingStepScene(step) {
  const { kind, view } = step;
  const [rolled, result] = [eventOf(view, "opening_rolled"), openingResult(view)];
  const verdict =
    kind === "opening_result" &&
    result &&
    stamp(
      "seat" in result && avatar(view.players[result.seat]),
      h("b", {}, sharedLine(view, result)),
    );
  return {
    player: view.players[rolled?.seat ?? 0],
    beside: [highestStarts()],
    dice: rolled?.faces.map((face) => die(face)) ?? [],
    tumbling: kind === "opening_tumble" && step,
    stamp: verdict && withProps(verdict, { created: pop }),
    caption: [kind !== "opening_tumble" && rolled && sharedLine(view, rolled)],
  };
}
