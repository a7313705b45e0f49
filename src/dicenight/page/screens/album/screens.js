// Which of the album's screens an address names. These, their styles and the stickers are fetched when first opened.

import { loadStyles } from "../../ui/styles.js";
import { coverScreen } from "./cover.js";
import { gamesScreen } from "./games.js";
import { personScreen } from "./person.js";
import { stickerBookScreen } from "./sticker-book.js";

/**
 * @param {string} kind @param {string} name @param {URLSearchParams} query @param {AbortSignal} signal
 * @returns {Promise<import("../../ui/screen.js").Screen>}
 */
export async function albumScreen(kind, name, query, signal) {
  await loadStyles("album");
  signal.throwIfAborted();
  if (kind === "games") return gamesScreen(name);
  if (!name) return coverScreen(query.get("code"));
  return kind === "stickers" ? stickerBookScreen(name) : personScreen(name);
}
