// An Octo position as a picture, and as a question whose answer stays hidden until it is tried.

import { fill, h } from "../dom.js";
import { button } from "../parts/controls.js";
import { diceRow, die, UNROLLED } from "../parts/pieces.js";
import { movePicture, ranking } from "../parts/ranking.js";
import { fanfare } from "../sound.js";
import * as words from "../words.js";

/** @import { Child } from "../dom.js" */

/** @typedef {{ totals: number[], mover: number, round: number, rounds: number, rotate_start: boolean, aside: number[], rolled: number[] }} Position */
/** @typedef {import("../types.js").Hint & { position: Position, win: number[], legal: string[], left: number, waiting: number[], obvious: string | null }} Judged */

/** @param {Position} position */
export function queryOf({ totals, aside, rolled, mover, round, rounds, rotate_start }) {
  const numbers = { mover: `${mover}`, round: `${round}`, rounds: `${rounds}` };
  const query = new URLSearchParams({
    totals: totals.join(","),
    aside: aside.join(""),
    rolled: rolled.join(""),
    ...numbers,
  });
  if (rotate_start) query.set("rotate_start", "true");
  return query;
}

/** @param {Judged} judged @param {string[]} [names] from the starter on */
export function positionPicture({ position, left, waiting }, names) {
  const { totals, mover, round, rounds, aside, rolled } = position;
  const players = totals.map((total, seat) => {
    const name = names?.[seat] ?? (seat === mover ? words.trainer.you : words.trainer.player(seat));
    const note =
      seat === mover
        ? words.trainer.mover
        : waiting.includes(seat)
          ? words.trainer.toPlay
          : words.trainer.played;
    return h(
      "li",
      { "aria-current": `${seat === mover}` },
      h("bdi", { class: "name" }, name),
      h("b", {}, `${total}`),
      h("small", {}, note.toLowerCase()),
    );
  });
  const loose = rolled.length
    ? rolled.map((face) => die(face, aside.includes(face) ? "closed" : ""))
    : Array.from({ length: left }, () => die(UNROLLED));
  const described = `${words.octo.aside(aside)}. ${rolled.length ? words.trainer.rolled(rolled) : words.dice(left)}`;
  return h(
    "div",
    { class: "stack" },
    h("p", { class: "quiet" }, words.octo.round(round, rounds)),
    h("ul", { class: "totals" }, ...players),
    h(
      "div",
      { class: "slab wood", role: "img", "aria-label": described },
      aside.length > 0 && diceRow(...aside.map((face) => die(face, "own"))),
      diceRow(...loose),
    ),
  );
}

/** @param {Judged} judged @param {() => Child[]} afterwards */
export function question(judged, afterwards) {
  const element = h("div", { class: "stack" });
  /** @param {string} move */
  function answer(move) {
    const cost = judged.choices.find((choice) => choice.move === move)?.cost ?? 0;
    const right = cost < 0.0005;
    const verdict = h(
      "h2",
      { tabindex: -1, class: "verdict" },
      right ? words.trainer.right : words.trainer.wrong(cost, judged.exact),
    );
    fill(element, verdict, ...ranking(judged), ...afterwards());
    verdict.focus();
    if (right) fanfare();
  }
  const options = judged.legal.map((move) =>
    button({ click: () => answer(move) }, ...movePicture(move)),
  );
  fill(
    element,
    h("h2", {}, words.trainer.question),
    h("div", { class: "row wrap options" }, ...options),
  );
  return element;
}

/** @param {Position} position */
export const editorLink = (position) =>
  h("a", { class: "button", href: `#/position?${queryOf(position)}` }, words.trainer.edit);
