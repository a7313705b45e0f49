// The odds lab's list of exhibits.

import { _ } from "../../ui/gettext.js";
import { labTitle } from "../../ui/phrases.js";
import { die, icon } from "../../ui/pieces.js";
import { h } from "../../ui/render.js";
import { titles } from "./exhibit-texts.js";
import { page } from "./frame.js";

/** @returns {import("../../ui/screen.js").Screen} */
export function labScreen() {
  const title = labTitle;
  /** @param {[string, string]} exhibit @param {number} index */
  const link = ([name, question], index) =>
    h(
      "li",
      {},
      h(
        "a",
        { class: "card saved exhibit", href: `#/lab/${name}` },
        die(index + 1, "own"),
        h("span", {}, question),
        icon("forward"),
      ),
    );
  const view = () =>
    page(
      title(),
      "#/",
      h(
        "p",
        { class: "centred" },
        _("Guess, try it with thousands of dice, and then see the exact answer."),
      ),
      h("ol", { class: "stack" }, ...Object.entries(titles()).map(link)),
    );
  return { title, view };
}
