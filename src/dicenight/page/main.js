// Shows the screen that the address names.

import { fill, h } from "./dom.js";
import { guardDoubleTaps } from "./double-taps.js";
import { toast } from "./parts/popups.js";
import { homeScreen } from "./screens/home.js";
import { setupScreen } from "./screens/setup.js";
import { tableScreen } from "./screens/table.js";
import { prepareSound } from "./sound.js";
import { hush } from "./voice.js";
import * as words from "./words.js";

const RETRY = 2000;
const screen = /** @type {HTMLElement} */ (document.getElementById("screen"));

/** @type {import("./types.js").Screen | undefined} */
let current;

/** @type {Promise<typeof import("./learn/screens.js")> | undefined} */
let learning;

/** @returns {Promise<import("./types.js").Screen>} */
async function chooseScreen() {
  const [, kind, name = "", query = ""] =
    location.hash.match(/^#\/(\w+)(?:\/([\w-]+))?\/?(?:\?(.*))?/) ?? [];
  if (kind === "t" && name) return tableScreen(name);
  if (kind === "new" && (name === "octo" || name === "one-o-five")) return setupScreen(name);
  if (!["review", "train", "position", "lab"].includes(kind)) return homeScreen();
  // These pages are fetched only when opened, which keeps the first load small.
  learning ??= import("./learn/screens.js");
  const { learnScreen } = await learning;
  return learnScreen(kind, name, new URLSearchParams(query));
}

let visits = 0;

async function show() {
  const visit = ++visits;
  current?.leave?.();
  hush();
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  const next = await chooseScreen().catch(() => {
    learning = undefined;
    toast(words.common.unreachable);
    return homeScreen();
  });
  if (visit !== visits) return next.leave?.();
  current = next;
  document.title =
    next.title === words.common.app ? next.title : `${next.title} – ${words.common.app}`;
  fill(screen, next.element);
  scrollTo(0, 0);
  if (visit > 1) next.element.querySelector("h1")?.focus({ preventScroll: true });
}

async function start() {
  // The pictures join this document, because some browsers' content policies block outside ones.
  const reply = await fetch("static/art.svg");
  const art = new DOMParser().parseFromString(await reply.text(), "image/svg+xml");
  document.body.append(art.documentElement);
  guardDoubleTaps();
  addEventListener("hashchange", show);
  await show();
  setTimeout(prepareSound);
}

function keepTrying() {
  start().catch(() => {
    fill(screen, h("p", { class: "card" }, words.common.unreachable));
    setTimeout(keepTrying, RETRY);
  });
}

// Whatever has both of these also has the rest that the page uses.
if (CSS.supports("selector(:has(a))") && CSS.supports("color", "color-mix(in srgb, red, red)"))
  keepTrying();
else fill(screen, h("p", {}, words.common.tooOld));
