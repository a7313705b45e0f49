// The stage's animations, as hooks for the nodes that they move.

import { animate } from "../ui/anim.js";

/** @type {WeakMap<Element, unknown>} */
const lastCause = new WeakMap();

/**
 * A `drawn` hook that runs `effect` each time that `cause` becomes something new and truthy.
 * @param {unknown} cause @param {(element: HTMLElement) => unknown} effect
 */
export const once = (cause, effect) => (/** @type {HTMLElement} */ element) => {
  if (lastCause.get(element) === cause) return;
  lastCause.set(element, cause);
  if (cause) effect(element);
};

/** @param {Element} landed a die on the shelf @param {number} source its place in the tray */
export function slideFromTray(landed, source) {
  const piece = landed.closest(".box")?.querySelector(".tray")?.children[source];
  if (!piece) return;
  const [from, to] = [piece.getBoundingClientRect(), landed.getBoundingClientRect()];
  const [x, y] = offset(from, to);
  animate(landed, [{ translate: `${x}px ${y}px`, scale: from.width / to.width }, {}], {
    duration: 320,
    easing: "cubic-bezier(.4,0,.2,1.15)",
  });
}

/** Scroll the standings, and not the page, until this is in their middle. @param {Element} item */
export function centreInStandings(item) {
  requestAnimationFrame(() => {
    const box = item.closest(".standings");
    if (!box) return;
    const [x, y] = offset(item.getBoundingClientRect(), box.getBoundingClientRect());
    box.scrollBy(x, y);
  });
}

/** How far the centre of one box is from another's. @param {DOMRect} a @param {DOMRect} b */
const offset = (a, b) => [
  a.x + a.width / 2 - b.x - b.width / 2,
  a.y + a.height / 2 - b.y - b.height / 2,
];
