// What both games' standings share.

import { h, icon, unseen } from "../dom.js";
import { nameOf } from "../parts/pieces.js";
import * as words from "../words.js";

/** It scrolls when there are many players, so a keyboard must be able to reach it. @param {HTMLElement} content */
export const standingsBox = (content) =>
  h("section", { class: "standings", tabindex: 0, "aria-label": words.table.standings }, content);

/** A player's name, and the marks beside it. @param {import("../types.js").View} view @param {number} seat @param {number | null} place */
export function badges(view, seat, place) {
  const player = view.players[seat];
  const opened = view.opening_totals[seat];
  return [
    nameOf(player),
    player.bot &&
      h("span", { title: words.table.computer }, icon("robot"), unseen(words.table.computer)),
    place !== null && h("b", { class: "badge" }, words.ordinal(place)),
    opened != null && h("b", { class: "badge" }, `${opened}`),
    h("span", { class: "chance", "data-seat": seat }),
  ];
}

/** @type {WeakMap<Element, Element>} */
const followed = new WeakMap();

/** Scroll to the mover once a turn, and leave the box alone otherwise. @param {HTMLElement} box @param {Element} item */
export function keepInView(box, item) {
  if (followed.get(box) === item) return;
  followed.set(box, item);
  requestAnimationFrame(() => {
    const [outer, inner] = [box.getBoundingClientRect(), item.getBoundingClientRect()];
    box.scrollBy(
      inner.left + inner.width / 2 - outer.left - outer.width / 2,
      inner.top + inner.height / 2 - outer.top - outer.height / 2,
    );
  });
}
