// Octo's choices, best first, with the server's reason.

import { h, unseen } from "../dom.js";
import * as words from "../words.js";
import { diceRow, die } from "./pieces.js";

/** A keep as its dice, and any other move as its word. @param {string} move */
export function movePicture(move) {
  const dice = [...move.replace(/\D/g, "")].map((face) => die(Number(face)));
  return dice.length ? [diceRow(...dice), unseen(move)] : [words.capital(move)];
}

/** @param {import("../types.js").Hint} hint */
export function ranking(hint) {
  const heads = words.coach.heads.map((head, n) =>
    n === 1 && !hint.exact ? words.coach.estimated : head,
  );
  const rows = hint.choices.map(({ move, win, points, bust }) => {
    const figures = [words.amount(win, "chance"), points.toFixed(1), words.percent(bust)];
    return h(
      "tr",
      {},
      h("th", { scope: "row" }, ...movePicture(move)),
      ...figures.map((figure) => h("td", {}, figure)),
    );
  });
  return [
    h("p", { class: "reason" }, hint.reason),
    h(
      "table",
      { class: "choices-table" },
      h("thead", {}, h("tr", {}, ...heads.map((head) => h("th", { scope: "col" }, head)))),
      h("tbody", {}, ...rows),
    ),
    h("p", { class: "quiet" }, words.coach.note),
  ];
}
