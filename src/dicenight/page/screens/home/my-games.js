// This device's games. The unfinished are kept up to date, for a teacher's class.

import { Refusal } from "../../backend/backend.js";
import { backend, edition } from "../../backend/current.js";
import { noteMissing, noteTable, tablesNewestFirst } from "../../memory/tables.js";
import { button } from "../../ui/controls.js";
import { _, listed, pgettext } from "../../ui/gettext.js";
import { gameTitle, spacedCode } from "../../ui/phrases.js";
import { avatar, icon } from "../../ui/pieces.js";
import { redraw } from "../../ui/redraw.js";
import { h } from "../../ui/render.js";
import { progress } from "./progress.js";

/** @import { View } from "../../backend/backend.js" */
/** @import { Known } from "../../memory/tables.js" */
/** @typedef {[id: string, known: Known][]} Tables */

const FINISHED_STEP = 20;
const MOST_FOLLOWED = 40;
const REFRESH = 5000;

export function myGames() {
  /** @type {Map<string, View>} */
  const views = new Map();
  /** Those being fetched, and the finished or missing, for which once is enough. */
  const skipped = new Set();
  let finishedListed = 5;

  /** @param {boolean} over */
  const present = (over) =>
    tablesNewestFirst().filter(([, t]) => t.game && !t.missing && t.over === over);

  /** @param {string} id */
  async function fetchView(id) {
    skipped.add(id);
    try {
      const view = await backend.view(id);
      views.set(id, view);
      noteTable(view);
      if (!view.over) skipped.delete(id);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      views.delete(id); // What cannot be refreshed must not look live.
      if (error.code === "no_such_table") noteMissing(id);
      else skipped.delete(id);
    }
    redraw();
  }

  function refresh() {
    if (document.hidden) return;
    const tables = tablesNewestFirst();
    const wanted = [
      ...present(false).slice(0, MOST_FOLLOWED),
      ...present(true).slice(0, finishedListed),
      // The server may only have been started on another data folder.
      ...tables.filter(([, t]) => t.missing).slice(0, MOST_FOLLOWED),
    ];
    for (const [id] of wanted) if (!skipped.has(id)) fetchView(id);
  }

  function listMore() {
    finishedListed += FINISHED_STEP;
    refresh();
  }

  /** @param {string} title @param {Tables} rows @param {import("../../ui/render.js").Child} [more] */
  const section = (title, rows, more) =>
    rows.length > 0 &&
    h(
      "section",
      { class: "stack" },
      h("h2", {}, title),
      h("ul", { class: "stack" }, ...rows.map(([id, known]) => row(id, known, views.get(id)))),
      more,
    );

  refresh();
  const timer = setInterval(refresh, REFRESH);
  return {
    unfinished: () => section(pgettext("unfinished games", "Carry on"), present(false)),
    finished: () =>
      section(
        _("Finished games"),
        present(true).slice(0, finishedListed),
        present(true).length > finishedListed && button({ onclick: listMore }, _("Older games")),
      ),
    stop: () => clearInterval(timer),
  };
}

/** @param {string} id @param {Known} known @param {View} [view] */
function row(id, { game = "", players = [], at = 0 }, view) {
  const when = new Date(at).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  const code = view && edition.networked ? [spacedCode(view.code)] : [];
  const lines =
    view && !view.over
      ? [[gameTitle(game), ...code].join(" · "), ...progress(view)]
      : [gameTitle(game), when];
  return h(
    "li",
    { key: id },
    h(
      "a",
      { class: "card saved", href: `#/t/${id}` },
      h("span", { class: "huddle" }, ...players.slice(0, 3).map(avatar)),
      h(
        "span",
        {},
        h("b", {}, h("bdi", {}, listed(players.map((player) => player.label)))),
        ...lines.map((line) => h("span", { class: "quiet" }, line)),
      ),
      icon("play"),
    ),
  );
}
