import { h, icon } from "../dom.js";
import { hush, speak } from "../voice.js";
import * as words from "../words.js";
import { button } from "./controls.js";
import { diceRow, die } from "./pieces.js";
import { openDialog } from "./popups.js";

/** @param {string} faces @param {string} [kind] */
const dice = (faces, kind) => [...faces].map((face) => die(Number(face), kind));

const PICTURES = {
  "one-o-five": () => [
    dice("21614"),
    [...dice("11", "own"), ...dice("111", "ghost")],
    [...dice("11111", "own"), icon("star")],
    [...dice("123456", "own"), icon("crown")],
  ],
  octo: () => [
    [...dice("12234"), ...dice("555", "own")],
    [...dice("134"), ...dice("5", "closed"), ...dice("6", "own")],
    [...dice("5556", "own"), h("b", {}, "= 21")],
    [...dice("5566", "closed"), h("b", {}, words.octo.bust)],
  ],
};

/** @param {import("../types.js").GameName} game */
export function showHowTo(game) {
  const steps = words.howTo[game];
  const items = PICTURES[game]().map((picture, step) =>
    h("li", {}, diceRow(...picture), h("p", {}, steps[step])),
  );
  openDialog(
    words.common.howTo,
    h("ol", { class: "how-to", "data-colour": game === "octo" ? "teal" : "red" }, ...items),
    button(
      { click: () => speak(steps.join(" "), { asked: true }) },
      icon("sound"),
      words.common.readAloud,
    ),
  ).addEventListener("close", hush);
}
