// Which screen an address names.

import { Refusal } from "../backend/backend.js";
import { backend } from "../backend/current.js";
import { homeLink, trouble } from "../ui/controls.js";
import { appName, unreachable } from "../ui/phrases.js";
import { Question } from "../ui/question.js";
import { h } from "../ui/render.js";
import { homeScreen } from "./home/screen.js";
import { tableScreen } from "./table/screen.js";

/** @import { Screen } from "../ui/screen.js" */

const LEARNING = ["review", "train", "position", "lab"];
const ALBUM = ["album", "stickers", "games"];

/** The last screen other than a learning one, if it lists games. @type {string | undefined} */
let lastList;

/** @param {string} hash @returns {Screen} */
export function screenAt(hash) {
  const [, kind, name = "", text = ""] = hash.match(/^#\/(\w+)(?:\/([\w-]+))?\/?(?:\?(.*))?/) ?? [];
  const query = new URLSearchParams(text);
  if (LEARNING.includes(kind))
    return onceLoaded(async () => {
      const { learnScreen } = await fetched(import("./learn/screens.js"));
      return learnScreen(kind, name, query, lastList);
    });
  lastList = kind === "t" ? undefined : hash.split("?")[0] || "#/";
  if (ALBUM.includes(kind))
    return onceLoaded(async (signal) => {
      const { albumScreen } = await fetched(import("./album/screens.js"));
      return albumScreen(kind, name, query, signal);
    });
  if (kind === "new")
    return onceLoaded(async () => {
      const { setupScreen } = await fetched(import("./setup/screen.js"));
      return setupScreen(name) ?? homeScreen();
    });
  return kind === "t" && name ? tableScreen(name) : homeScreen();
}

let importFailed = false;

/** Screens that are fetched only when opened, which keeps the first load small.
 * @template T @param {Promise<T>} module */
async function fetched(module) {
  try {
    return await module;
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
  screen.ask("screen", async (signal) => {
    const loaded = await load(signal);
    if (signal.aborted) loaded.leave?.();
    return loaded;
  });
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
