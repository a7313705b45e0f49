// Keeps the keyboard's focus on the table when the control that had it goes away.

import { dialogIsOpen } from "../../ui/dialogs.js";

// At the finish it is the heading, so that a child still pressing a key starts no new game.
const OBVIOUS = [
  ".finish h2, .gathering h2",
  '.tray button:not(.taken, [aria-disabled="true"])',
  ".actions :is(.big, .key)",
  ".actions button",
];

/** @param {HTMLElement} body @param {string[]} selectors */
function focusFirst(body, selectors) {
  const found = selectors.map((selector) => body.querySelector(selector)).find(Boolean);
  if (found instanceof HTMLElement) found.focus({ preventScroll: true });
}

export class Focus {
  /** @type {HTMLElement | undefined} */
  #last;
  #phase = "";
  #diceToTap = false;

  /** Hooks for the table's body.
   * @param {string} phase @param {boolean} diceToTap Whether the next thing to do is in the tray. */
  hooks(phase, diceToTap) {
    return {
      // Not through the renderer, since this changes nothing that is drawn.
      created: (/** @type {HTMLElement} */ body) =>
        body.addEventListener("focusin", ({ target }) => {
          if (target instanceof HTMLElement) this.#last = target;
        }),
      drawn: (/** @type {HTMLElement} */ body) => this.#place(body, phase, diceToTap),
    };
  }

  /** @param {HTMLElement} body @param {string} phase @param {boolean} diceToTap */
  #place(body, phase, diceToTap) {
    if (dialogIsOpen()) return;
    const [active, last] = [document.activeElement, this.#last];
    const newDice = diceToTap && !this.#diceToTap && body.contains(active);
    const newPhase = phase !== this.#phase;
    [this.#phase, this.#diceToTap] = [phase, diceToTap];
    if (newPhase || newDice || active?.matches(".taken")) focusFirst(body, OBVIOUS);
    else if (active === document.body && last && (!last.isConnected || last.matches(".taken"))) {
      const same = `[data-key="${last.dataset.key}"]`;
      focusFirst(body, diceToTap ? OBVIOUS : [same, ...OBVIOUS]);
    }
  }
}
