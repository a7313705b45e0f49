// Small animations of real elements. None runs for someone who has asked for less motion.

import { COLOURS, upTo } from "./pieces.js";

export const keepsStill = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** @param {Element} element @param {Keyframe[]} frames @param {KeyframeAnimationOptions} timing */
export function animate(element, frames, timing) {
  if (!keepsStill()) element.animate(frames, timing);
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

/** It goes after the element's own children, where the renderer leaves it alone. @param {Element} over */
export function confetti(over) {
  if (keepsStill()) return;
  const shower = over.appendChild(document.createElement("div"));
  shower.className = "confetti";
  for (const n of upTo(24)) {
    const bit = shower.appendChild(document.createElement("i"));
    bit.dataset.colour = COLOURS[n % COLOURS.length];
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
