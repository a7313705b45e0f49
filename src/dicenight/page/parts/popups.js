// Dialogs, and the passing message at the top of the screen.

import { fill, h } from "../dom.js";
import * as words from "../words.js";
import { button, iconButton } from "./controls.js";

const TOAST_TIME = 7000;

/** @param {string} title @param {...import("../dom.js").Child} children */
export function openDialog(title, ...children) {
  /** @type {HTMLDialogElement} */
  const dialog = h(
    "dialog",
    { "aria-label": title, close: () => dialog.remove() },
    h(
      "div",
      { class: "dialog-head" },
      h("h2", {}, title),
      iconButton("close", words.common.close, () => dialog.close()),
    ),
    h("div", { class: "stack" }, ...children),
  );
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * Closing it counts as the safe answer.
 * @param {string} title @param {string[]} lines @param {{ safe: string, bold: string }} answers
 * @returns {Promise<boolean>} whether the bold answer was given
 */
export function askFirst(title, lines, { safe, bold }) {
  const dialog = openDialog(
    title,
    ...lines.map((line) => h("p", {}, line)),
    h(
      "div",
      { class: "row" },
      button({ class: "button primary", autofocus: true, click: () => dialog.close() }, safe),
      button({ click: () => dialog.close("bold") }, bold),
    ),
  );
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "bold")),
  );
}

let toastTimer = 0;

/** @param {unknown} trouble */
export function toast(trouble) {
  const text = words.sentence(trouble instanceof Error ? trouble.message : String(trouble));
  // An open dialog covers the rest of the page, so the message goes inside it.
  const dialog = [...document.querySelectorAll("dialog")].at(-1);
  const shelf = document.getElementById("toast");
  if (dialog) {
    dialog.querySelector(".problem")?.remove();
    dialog.firstElementChild?.after(h("p", { class: "problem", role: "alert" }, text));
  } else if (shelf) {
    fill(shelf, h("p", {}, text));
    clearTimeout(toastTimer);
    toastTimer = setTimeout(() => fill(shelf), TOAST_TIME);
  }
}
