// The layout that the album's screens share.

import { button, homeLink, trouble } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialogs.js";
import { _ } from "../../ui/gettext.js";
import { icon } from "../../ui/pieces.js";
import { h } from "../../ui/render.js";
import { workButton } from "../../ui/work-button.js";

/** @import { Child } from "../../ui/render.js" */

/**
 * @template T
 * @param {{ title: string, back?: string, colour?: string, action?: Child }} head
 * @param {import("../../ui/question.js").Question<T>} question
 * @param {(answer: T) => Child[]} body
 */
export function page({ title, back, colour = "teal", action }, question, body) {
  const gone = question.refusal?.code === "no_such_person";
  const answer = gone ? undefined : question.last;
  return h(
    "div",
    { class: "page album", "data-colour": colour },
    h(
      "header",
      { class: "bar" },
      back
        ? h("a", { class: "round", href: back, "aria-label": _("Back") }, icon("back"))
        : homeLink(),
      h("h1", { tabindex: -1 }, h("bdi", {}, title)),
      (answer && action) || (back ? homeLink() : h("span", { class: "spacer" })),
    ),
    gone ? h("p", { class: "card", role: "alert" }, question.refusal?.message) : trouble(question),
    !answer &&
      question.busy &&
      h("p", { class: "quiet centred", role: "status", "aria-busy": "true" }, _("Loading…")),
    ...(answer ? body(answer) : []),
  );
}

/** @param {string} title @param {...Child} children */
export const section = (title, ...children) =>
  h("section", { key: title, class: "stack" }, h("h2", {}, title), ...children);

/** @param {string} href @param {string} label */
export const moreLink = (href, label) => h("a", { class: "button", href }, label, icon("forward"));

/**
 * Ask before something that cannot be undone. The dialog stays until it is done, to show any refusal.
 * @param {string} title @param {string[]} lines @param {string} answer
 * @param {() => Promise<unknown>} work @param {() => Child} [extra]
 */
export function confirm(title, lines, answer, work, extra) {
  const dialog = openDialog(
    () => title,
    () => [
      ...lines.map((line) => h("p", {}, line)),
      extra?.(),
      h(
        "div",
        { class: "row wrap" },
        button(
          { class: "button primary", autofocus: true, onclick: () => dialog.close() },
          _("Cancel"),
        ),
        workButton(title, () => work().then(dialog.close), { class: "button grave" }, answer),
      ),
    ],
  );
}

/** A late answer must not pull someone off another screen. @param {string} route @returns {() => void} */
export function thenGoTo(route) {
  const here = location.hash;
  return () => {
    if (location.hash === here) location.hash = route;
  };
}
