// One table: its frame, and the board, gathering or finish inside it.

import { fill, h, icon, mainButton, refill } from "../dom.js";
import { forgetTable, keepPass, noteTable, prefer, preferences } from "../memory.js";
import { button, homeLink, iconButton } from "../parts/controls.js";
import { UNROLLED } from "../parts/pieces.js";
import { showChances } from "../table/chances.js";
import { Desk } from "../table/desk.js";
import { finishPanel } from "../table/finish.js";
import { openMenu } from "../table/menu.js";
import { octoBoard } from "../table/octo.js";
import { raceBoard } from "../table/race.js";
import { gathering } from "../table/seats.js";
import { hush } from "../voice.js";
import * as words from "../words.js";

/** @import { Board, Screen, View } from "../types.js" */

const LONG_OFFLINE = 10_000;
const BOARDS = { "one-o-five": raceBoard, octo: octoBoard };

/** A win waits while a child is still finding its dice. @param {View} view */
const ended = (view) => view.over && view.held === null;

/** @param {string} id @returns {Screen} */
export function tableScreen(id) {
  const title = h("h1", { tabindex: -1 }, words.common.app);
  const connection = h("span", { class: "connection", role: "status" });
  const advice = h("div", { class: "toast", role: "status" });
  const tools = h("span", { class: "tools" });
  const body = h("div", { class: "table-body" });
  const element = h(
    "div",
    { class: "table" },
    h(
      "header",
      { class: "bar" },
      homeLink(),
      h("span", { class: "titles" }, title, connection),
      tools,
    ),
    advice,
    body,
  );
  const desk = new Desk(id, { perform, draw, gone });
  const gather = gathering(desk);
  const finish = finishPanel(desk);
  /** @type {Board | undefined} */
  let board;
  /** @type {View | undefined} */
  let drawn;

  /** @param {View} view @param {View} before */
  async function perform(view, before) {
    if (board && before.started && !ended(before)) await board.perform(view, before);
  }

  function draw() {
    const view = desk.seen;
    element.dataset.online = `${desk.online}`;
    element.dataset.ready = `${desk.ready}`;
    refill(connection, desk.online, () => [desk.online ? words.table.online : words.table.offline]);
    const lost = Boolean(view) && !desk.online && Date.now() - desk.since > LONG_OFFLINE;
    refill(advice, lost, () => [lost && h("p", {}, words.common.unreachable)]);
    if (!view) fill(body, h("p", { class: "card" }, words.common.unreachable));
    if (!view || desk.performing || desk.sending) return;
    element.dataset.revision = `${view.revision}`;
    element.dataset.dice = view.dice;
    refill(tools, [preferences.muted], toolButtons);
    if (view.started) drawBoard(view);
    else gather.draw(view);
    const phase = !view.started ? "gathering" : ended(view) ? "over" : "playing";
    if (phase !== body.dataset.phase) mount(view, phase);
    if (view.over !== drawn?.over || view.started !== drawn?.started) noteTable(view);
    if (view.rematch && drawn && view.rematch !== drawn.rematch) joinRematch(view.rematch);
    drawn = view;
  }

  /** @param {View} view */
  function drawBoard(view) {
    board ??= BOARDS[view.game](desk);
    board.draw(view);
    showChances(desk, board.standings);
    if (ended(view)) finish.draw(view, joinRematch);
  }

  /** @param {View} view @param {string} phase */
  function mount(view, phase) {
    body.dataset.phase = phase;
    element.classList.toggle("playing", phase === "playing");
    fill(title, words.games[view.game].title);
    document.title = `${title.textContent} – ${words.common.app}`;
    if (!board) fill(body, gather.element);
    else if (phase === "over") fill(body, board.standings, finish.element);
    else fill(body, board.standings, board.stage, board.actions);
    // At the finish, a child still pressing the key must not start a new game.
    const next =
      phase === "playing" ? board && mainButton(board.actions) : body.querySelector("h2");
    if (!document.querySelector("dialog")) next?.focus({ preventScroll: true });
    if (phase === "over" && drawn) finish.celebrate();
  }

  function toolButtons() {
    const mute = () => {
      prefer("muted", !preferences.muted);
      hush();
      draw();
    };
    return [
      iconButton("again", words.table.sayAgain, () => desk.sayAgain()),
      iconButton(preferences.muted ? "mute" : "sound", words.table.mute, mute, {
        "aria-pressed": `${preferences.muted}`,
        "data-key": "mute",
      }),
      iconButton("menu", words.table.menu, () => openMenu(desk)),
    ];
  }

  /** @param {string} next */
  function joinRematch(next) {
    if (desk.pass) keepPass(next, desk.pass);
    location.replace(`#/t/${next}`);
  }

  function gone() {
    leave();
    forgetTable(id);
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    element.className = "page centred";
    const goHome = button(
      { class: "button primary", click: () => location.replace("#/") },
      icon("home"),
      words.common.home,
    );
    fill(element, h("h1", {}, words.common.goneTitle), h("p", {}, words.common.gone), goHome);
    goHome.focus();
  }

  /** @param {KeyboardEvent} event */
  function shortcut(event) {
    const typing = event.target instanceof HTMLInputElement || document.querySelector("dialog");
    // A key held down must not roll for the next player too.
    if (event.repeat && !typing && event.key === "Enter") event.preventDefault();
    if (
      !preferences.keys ||
      typing ||
      event.repeat ||
      event.ctrlKey ||
      event.metaKey ||
      event.altKey
    )
      return;
    const key = event.key.toLowerCase();
    if (key === "a") desk.sayAgain();
    else if (key === "u") desk.undo();
    else if (body.dataset.phase === "playing") board?.press(key);
  }

  /** A small child taps the dice, and not the button. @param {MouseEvent} click */
  function rollTapped({ target }) {
    const unrolled =
      target instanceof Element && target.closest(`.tray > [data-face="${UNROLLED}"]`);
    if (unrolled && desk.view.legal.length === 1) board?.press("r");
  }

  function leave() {
    desk.leave();
    removeEventListener("keydown", shortcut);
  }

  addEventListener("keydown", shortcut);
  body.addEventListener("click", rollTapped);
  return { element, title: words.common.app, leave };
}
