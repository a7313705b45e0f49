// Which screen an address names.

import { Refusal } from "../backend/backend.js";
import { backend } from "../backend/current.js";
import { homeLink, trouble } from "../ui/controls.js";
import { appName, unreachable } from "../ui/phrases.js";
import { Question } from "../ui/question.js";
import { h } from "../ui/render.js";
import { homeScreen } from "./home/screen.js";
import { setupScreen } from "./setup/screen.js";
import { tableScreen } from "./table/screen.js";

/** @import { Screen } from "../ui/screen.js" */

const LEARNING = ["review", "train", "position", "lab"];

/** @param {string} hash @returns {Screen} */
export function screenAt(hash) {
  const [, kind, name = "", query = ""] =
    hash.match(/^#\/(\w+)(?:\/([\w-]+))?\/?(?:\?(.*))?/) ?? [];
  if (kind === "t" && name) return tableScreen(name);
  if (kind === "new") return setupScreen(name) ?? homeScreen();
  if (!LEARNING.includes(kind)) return homeScreen();
  return onceLoaded(async (signal) => {
    const { learnScreen } = await learningPages();
    const screen = await learnScreen(kind, name, new URLSearchParams(query));
    if (signal.aborted) screen.leave?.();
    return screen;
  });
}

let importFailed = false;

/** These are fetched only when opened, which keeps the first load small. */
async function learningPages() {
  try {
    return await import("./learn/screens.js");
  } catch {
    // Some browsers never try a failed import again, short of a reload. That needs the server.
    const again = importFailed;
    importFailed = true;
    await backend.catalogue();
    if (again) location.reload();
    throw new Refusal("unreachable", unreachable());
  }
}

/** @param {(signal: AbortSignal) => Promise<Screen>} load @returns {Screen} */
function onceLoaded(load) {
  /** @type {Question<Screen>} */
  const screen = new Question();
  screen.ask("screen", load);
  const waiting = () =>
    h(
      "div",
      { class: "page", key: "loading", "aria-busy": screen.busy && "true" },
      h("header", { class: "bar" }, homeLink(), h("h1", {}, appName())),
      trouble(screen),
    );
  return {
    title: () => screen.answer?.title() ?? appName(),
    view: () => (screen.answer ? screen.answer.view() : waiting()),
    leave() {
      screen.answer?.leave?.();
      screen.cancel();
    },
  };
}
