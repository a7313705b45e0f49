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

/** @param {Element} tray */
export function tumble(tray) {
  for (const [index, piece] of [...tray.children].entries()) {
    const way = Math.random() < 0.5 ? -1 : 1;
    const frames = [
      { translate: `${way * 50}% 70%`, rotate: `${way * -300}deg`, scale: 0.5, opacity: 0 },
      {
        translate: `${way * -6}% -16%`,
        rotate: `${way * 14}deg`,
        scale: 1.08,
        opacity: 1,
        offset: 0.65,
      },
      {},
    ];
    const timing = { duration: 440, delay: index * 20, easing: "ease-out" };
    animate(piece, frames, { ...timing, fill: "backwards" });
  }
}

/** @param {Element} landed a die on the shelf @param {number} source its place in the tray */
export function slideFromTray(landed, source) {
  const piece = landed.closest(".box")?.querySelector(".tray")?.children[source];
  if (!piece) return;
  const [from, to] = [piece.getBoundingClientRect(), landed.getBoundingClientRect()];
  const [x, y] = offset(from, to);
  animate(landed, [{ translate: `${x}px ${y}px`, scale: from.width / to.width }, {}], {
    duration: 420,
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
