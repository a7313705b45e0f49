// The pages for learning. They and their styles are fetched when one is first opened.

import { h } from "../dom.js";
import { editorScreen } from "./editor.js";
import { exhibitScreen, labScreen } from "./lab.js";
import { reviewScreen } from "./review.js";
import { trainerScreen } from "./trainer.js";

const styled = new Promise((done) => {
  document.head.append(
    h("link", { rel: "stylesheet", href: "static/css/learn.css", load: done, error: done }),
  );
});

/** @param {string} kind @param {string} name @param {URLSearchParams} query */
export async function learnScreen(kind, name, query) {
  await styled;
  if (kind === "review") return reviewScreen(name);
  if (kind === "train") return trainerScreen(query);
  if (kind === "position") return editorScreen(query);
  return name ? exhibitScreen(name, query) : labScreen();
}
