// What lies over a screen: dialogs, a passing message, and the log that screen readers read out.
// An open dialog makes all else inert, so messages and the log then go inside it.

import { button, iconButton } from "./controls.js";
import { _ } from "./gettext.js";
import { catchBack } from "./history.js";
import { redraw } from "./redraw.js";
import { h } from "./render.js";

/** @import { Child } from "./render.js" */

/**
 * @typedef {object} Dialog
 * @property {number} key
 * @property {() => string} title
 * @property {() => Child[]} body
 * @property {() => unknown} [onclose]
 * @property {string} [className]
 * @property {HTMLDialogElement} [element]
 */

/** `place` is the key of the dialog where it was first drawn, or PAGE.
 * @typedef {{ key: number, text: string, place?: number }} Line */

const PAGE = 0;
const TOAST_TIME = 7000;
const LINES_KEPT = 6;

/** The last is on top. @type {Dialog[]} */
let dialogs = [];
/** @type {Line[]} */
let log = [];
/** @type {Line | undefined} */
let message;
let lastKey = PAGE;

/**
 * @param {() => string} title
 * @param {() => Child[]} body
 * @param {{ onclose?: () => unknown, className?: string }} [more]
 */
export function openDialog(title, body, more = {}) {
  const dialog = { key: ++lastKey, title, body, ...more };
  dialogs = [...dialogs, dialog];
  catchBack();
  redraw();
  return { close: () => close(dialog) };
}

/** @param {Dialog} dialog */
function close(dialog) {
  if (!dialogs.includes(dialog)) return;
  dialogs = dialogs.filter((other) => other !== dialog);
  // Only the browser's own closing gives the focus back.
  dialog.element?.close();
  redraw();
  dialog.onclose?.();
}

export const dialogIsOpen = () => dialogs.length > 0;

export function closeDialogs() {
  for (const dialog of [...dialogs].reverse()) close(dialog);
}

/** What Back does. @returns {boolean} whether a dialog was open */
export function closeTopDialog() {
  const top = dialogs.at(-1);
  if (top) close(top);
  if (dialogIsOpen()) catchBack();
  return Boolean(top);
}

/**
 * Closing it counts as the safe answer.
 * @param {string} title @param {string[]} lines @param {{ safe: string, bold: string }} answers
 * @returns {Promise<boolean>} whether the bold answer was given
 */
export function askFirst(title, lines, { safe, bold }) {
  return new Promise((resolve) => {
    /** @param {boolean} answer */
    const give = (answer) => () => {
      resolve(answer);
      dialog.close();
    };
    const body = () => [
      ...lines.map((line) => h("p", {}, line)),
      h(
        "div",
        { class: "row wrap" },
        button({ class: "button primary", autofocus: true, onclick: give(false) }, safe),
        button({ onclick: give(true) }, bold),
      ),
    ];
    const dialog = openDialog(() => title, body, { onclose: () => resolve(false) });
  });
}

/** @param {unknown} trouble A sentence, or a refusal. */
export function toast(trouble) {
  const shown = { key: ++lastKey, text: trouble instanceof Error ? trouble.message : `${trouble}` };
  message = shown;
  redraw();
  setTimeout(() => {
    if (message === shown && message.place === PAGE) message = undefined;
    redraw();
  }, TOAST_TIME);
}

/** Each line is a new node, so that a repeated result is read out again. @param {string} text */
export function announce(text) {
  log = [...log, { key: ++lastKey, text }].slice(-LINES_KEPT);
  redraw();
}

/** @param {number} place */
const logIn = (place) =>
  log.filter((line) => line.place === place).map(({ key, text }) => h("p", { key }, text));

/** @param {number} place @param {import("./render.js").Props} [props] */
const messageIn = (place, props) =>
  message?.place === place && h("p", { key: message.key, ...props }, message.text);

export function overlays() {
  for (const line of [...log, message]) if (line) line.place ??= dialogs.at(-1)?.key ?? PAGE;
  return [
    h("div", { id: "announcer", class: "unseen", role: "log" }, ...logIn(PAGE)),
    h("div", { id: "toast", class: "toast", role: "alert" }, messageIn(PAGE)),
    ...dialogs.map(dialogView),
  ];
}

/** @param {Dialog} dialog */
function dialogView(dialog) {
  const { key, title, body, className } = dialog;
  /** @param {HTMLDialogElement} element */
  function created(element) {
    dialog.element = element;
    if (dialogs.includes(dialog)) element.showModal();
  }
  return h(
    "dialog",
    { key, class: className, "aria-label": title(), created, onclose: () => close(dialog) },
    h(
      "div",
      { class: "dialog-head" },
      h("h2", {}, title()),
      iconButton("close", _("Close"), () => close(dialog)),
    ),
    messageIn(key, {
      class: "problem",
      role: "alert",
      created: (line) => line.scrollIntoView({ block: "nearest" }),
    }),
    h("div", { class: "stack" }, ...body()),
    h("div", { class: "unseen", role: "log" }, ...logIn(key)),
  );
}
