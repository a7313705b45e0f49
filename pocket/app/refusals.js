// What can go wrong in the pocket edition, in words, each with its way forward.

import { Refusal, refusalFor } from "../../src/dicenight/page/backend/backend.js";
import { needsServer } from "../../src/dicenight/page/backend/edition.js";
import { _ } from "../../src/dicenight/page/ui/gettext.js";
import { StorageError } from "./storage.js";

export const noOthers = () => Promise.reject(new Refusal("needs_server", needsServer()));

export const noSuchTable = () =>
  new Refusal(
    "no_such_table",
    _("This game is not on this device. It may have been deleted, or played on another."),
  );

export const stopped = () =>
  new Refusal("stopped", _("Dice Night stopped for a moment. Nothing is lost, so try again."));

export const dropped = () => new Refusal("dropped", _("The answer is no longer wanted."));

/** @param {string} error the name of what the worker threw */
export const failedToStart = (error) =>
  error === "DownloadError"
    ? new Refusal(
        "download_broken",
        _("Dice Night could not finish downloading. Check the connection, and try again."),
      )
    : new Refusal(
        "failed_to_start",
        _(
          "Dice Night could not start in this browser. Close other tabs and try again, or update the browser.",
        ),
      );

/** @param {string} kind the name of the browser's own error */
export function storageRefusal(kind) {
  if (kind === "QuotaExceededError")
    return new Refusal(
      "storage_full",
      _(
        "This device has no room to save the game. Make some room, or delete an old game, and try again.",
      ),
    );
  if (kind === "VersionError")
    return new Refusal(
      "storage_newer",
      _(
        "These games were saved by a newer Dice Night. Connect to the internet, and open it again.",
      ),
    );
  return new Refusal(
    "storage_blocked",
    _(
      "This browser is not letting Dice Night save games. Allow site data for it, or leave private browsing, and try again.",
    ),
  );
}

/** @param {unknown} error @returns {never} */
export function refuse(error) {
  throw error instanceof StorageError ? storageRefusal(error.kind) : error;
}

/** @param {import("./in-worker.js").Failure} failure */
export function refusalOf(failure) {
  if ("problem" in failure) return refusalFor(failure.problem);
  if ("storage" in failure) return storageRefusal(failure.storage);
  return "gone" in failure ? noSuchTable() : stopped();
}
