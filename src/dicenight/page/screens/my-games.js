// This device's games on the home page. The unfinished are kept up to date, for a teacher's class.

import { call, Refusal } from "../api.js";
import { h, icon, refill } from "../dom.js";
import { knownTables, noteTable } from "../memory.js";
import { avatar } from "../parts/pieces.js";
import * as words from "../words.js";

/** @import { Known } from "../memory.js" */
/** @import { View } from "../types.js" */

const FINISHED_LISTED = 5;
const MOST_FOLLOWED = 40;
const REFRESH = 5000;

export function myGames() {
  const [unfinished, finished] = [
    h("section", { class: "stack" }),
    h("section", { class: "stack" }),
  ];
  /** Null for a table that the server no longer has. @type {Map<string, View | null>} */
  const live = new Map();

  /** @param {HTMLElement} section @param {string} title @param {[string, Known][]} tables */
  function list(section, title, tables) {
    section.hidden = !tables.length;
    const ids = tables.map(([id]) => id);
    refill(section, ids, () => [
      !section.hidden && h("h2", {}, title),
      h(
        "ul",
        { class: "stack" },
        ...ids.map((id) =>
          h("li", {}, h("a", { class: "card saved", href: `#/t/${id}`, "data-key": id })),
        ),
      ),
    ]);
    for (const [index, link] of section.querySelectorAll("a").entries()) {
      const [id, known] = tables[index];
      const view = live.get(id);
      refill(link, [known, view && progress(view)], () => row(known, view));
    }
  }

  function draw() {
    list(unfinished, words.home.unfinished, latest(false));
    list(finished, words.home.recent, latest(true).slice(0, FINISHED_LISTED));
  }

  /** @param {string} id */
  async function fetchView(id) {
    try {
      const view = await call("GET", `tables/${id}`);
      live.set(id, view);
      noteTable(view);
    } catch (error) {
      if (error instanceof Refusal && error.status === 404) live.set(id, null);
      else live.delete(id); // What cannot be refreshed must not look live.
    }
  }

  async function refresh() {
    if (document.hidden) return;
    const ids = newestFirst().flatMap(([id, { over }]) =>
      over || live.get(id) === null ? [] : [id],
    );
    await Promise.all(ids.slice(0, MOST_FOLLOWED).map(fetchView));
    draw();
  }

  draw();
  refresh();
  const timer = setInterval(refresh, REFRESH);
  return { unfinished, finished, stop: () => clearInterval(timer) };
}

const newestFirst = () =>
  Object.entries(knownTables()).sort(([, a], [, b]) => (b.at ?? 0) - (a.at ?? 0));

/** @param {boolean} over */
const latest = (over) => newestFirst().filter(([, table]) => table.game && table.over === over);

/** @param {Known} known @param {View | null} [view] */
function row({ game = "octo", players = [], at = 0 }, view) {
  const names = words.listed(players.map((player) => player.label));
  const when = new Date(at).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  const playing = view && !view.over;
  return [
    h("span", { class: "huddle" }, ...players.slice(0, 3).map(avatar)),
    h(
      "span",
      {},
      h("b", {}, h("bdi", {}, names)),
      h(
        "span",
        { class: "quiet" },
        words.games[game].title,
        playing && ` · ${words.spacedCode(view.code)}`,
      ),
      h("span", { class: "quiet" }, playing ? progress(view) : when),
    ),
    icon("play"),
  ];
}

/** @param {View} view */
function progress({ started, opening, octo, players, to_move }) {
  const claimed = players.filter(({ device }) => device !== null);
  if (!started) return words.home.gathering(claimed.length, players.length);
  const mover = players[to_move ?? 0];
  if (claimed.includes(mover) && !mover.connected) return words.table.away(mover.label);
  if (opening) return words.table.whoStarts;
  if (octo) return words.octo.round(octo.round, octo.rounds);
  return words.home.leaderOn(Math.max(...players.map(({ number }) => number)));
}
