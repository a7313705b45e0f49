// Which learning screen an address names. These and their styles are fetched when first opened.

import { Refusal } from "../../backend/backend.js";
import { unreachable } from "../../ui/phrases.js";
import { editorScreen } from "./editor.js";
import { exhibitScreen } from "./exhibit.js";
import { isExhibit } from "./exhibit-texts.js";
import { labScreen } from "./lab.js";
import { reviewScreen } from "./review.js";
import { trainerScreen } from "./trainer.js";

/** @type {Promise<unknown> | undefined} */
let styles;

/** After a failure, the next call tries again. */
function loadStyles() {
  styles ??= new Promise((onload, failed) => {
    const link = document.createElement("link");
    function onerror() {
      link.remove();
      styles = undefined;
      failed(new Refusal("unreachable", unreachable()));
    }
    const href = `${document.documentElement.dataset.files}css/learn.css`;
    Object.assign(link, { rel: "stylesheet", href, onload, onerror });
    document.head.append(link);
  });
  return styles;
}

/**
 * A screen asks for nothing until it is drawn.
 * @param {string} kind @param {string} name @param {URLSearchParams} query
 * @returns {Promise<import("../../ui/screen.js").Screen>}
 */
export async function learnScreen(kind, name, query) {
  await loadStyles();
  if (kind === "review") return reviewScreen(name);
  if (kind === "train") return trainerScreen(query);
  if (kind === "position") return editorScreen(query);
  return isExhibit(name) ? exhibitScreen(name, query) : labScreen();
}
