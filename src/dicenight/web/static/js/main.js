// Shows the screen that the address names.

import { fill } from "./dom.js";
import { homeScreen } from "./screens/home.js";
import { setupScreen } from "./screens/setup.js";
import { tableScreen } from "./screens/table.js";
import { hush } from "./voice.js";
import * as words from "./words.js";

/** @type {import("./types.js").Screen | undefined} */
let current;

function chooseScreen() {
  const [, kind, name] = location.hash.match(/^#\/(new|t)\/([\w-]+)/) ?? [];
  if (kind === "t") return tableScreen(name);
  if (kind === "new" && (name === "octo" || name === "one-o-five")) return setupScreen(name);
  return homeScreen();
}

function show() {
  const arriving = current === undefined;
  current?.leave?.();
  hush();
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  current = chooseScreen();
  document.title =
    current.title === words.common.app ? current.title : `${current.title} – ${words.common.app}`;
  fill(/** @type {HTMLElement} */ (document.getElementById("screen")), current.element);
  scrollTo(0, 0);
  if (!arriving) current.element.querySelector("h1")?.focus({ preventScroll: true });
}

// The pictures join this document, because some browsers' content policies block outside ones.
fetch("static/art.svg").then(async (reply) => {
  const art = new DOMParser().parseFromString(await reply.text(), "image/svg+xml");
  document.body.append(art.documentElement);
  addEventListener("hashchange", show);
  show();
});
