// Dice and animals.

import { animate, art, h, upTo } from "../dom.js";

/** @import { Look, Named } from "../types.js" */

export const ANIMALS = ["fox", "frog", "bear", "cat", "owl", "pig", "rabbit", "panda"];
export const COLOURS = ["red", "green", "blue", "yellow", "purple", "pink", "teal", "orange"];
export const UNROLLED = 0;

/**
 * @param {number} face
 * @param {string} [kind] `own` is in its player's colour, `ghost` an empty place, `closed` barred.
 */
export function die(face, kind = "") {
  return h(
    "span",
    { class: `die ${kind}`, "data-face": face },
    face !== UNROLLED && art(`pips-${face}`, "pips"),
  );
}

/** @param {...Node} dice */
export const diceRow = (...dice) => h("span", { class: "dice-row" }, ...dice);

/** @param {Look} look */
export const avatar = ({ animal, colour }) =>
  h("span", { class: "avatar", "data-colour": colour }, art(animal, "animal"));

/** A name in any script, which cannot reorder the text around it. @param {Named} player */
export const nameOf = (player) => h("bdi", { class: "name" }, player.label);

/** An animal that nobody has, or failing that one in a new colour. @param {Look[]} taken @returns {Look} */
export function freeLook(taken) {
  const animal = ANIMALS.find((name) => taken.every((look) => look.animal !== name));
  const colour = COLOURS.find((name) => taken.every((look) => look.colour !== name));
  if (animal && colour) return { animal, colour };
  const all = upTo(64).map((n) => ({
    animal: ANIMALS[n % 8],
    colour: COLOURS[(n + (n >> 3)) % 8],
  }));
  return (
    all.find(
      (one) => !taken.some((look) => look.animal === one.animal && look.colour === one.colour),
    ) ?? all[0]
  );
}

/** @param {Element} element */
export function pop(element) {
  animate(element, [{ scale: 1 }, { scale: 1.25 }, { scale: 1 }], {
    duration: 380,
    easing: "ease-out",
  });
}

/** @param {Element} element */
export function wiggle(element) {
  animate(
    element,
    [0, -9, 8, -5, 0].map((turn) => ({ rotate: `${turn}deg` })),
    { duration: 420 },
  );
}

/** @param {HTMLElement} over */
export function confetti(over) {
  const bits = upTo(32).map((n) => h("i", { "data-colour": COLOURS[n % COLOURS.length] }));
  const shower = h("div", { class: "confetti" }, ...bits);
  over.append(shower);
  for (const bit of bits) {
    const [angle, reach] = [Math.random() * 2 * Math.PI, 18 + Math.random() * 32];
    const landing = `${Math.cos(angle) * reach}vmin ${Math.sin(angle) * reach + 8}vmin`;
    const frames = [
      { opacity: 1 },
      { opacity: 1, offset: 0.7 },
      { translate: landing, rotate: "540deg" },
    ];
    animate(bit, frames, { duration: 1400, easing: "cubic-bezier(.1,.7,.3,1)" });
  }
  setTimeout(() => shower.remove(), 1500);
}
