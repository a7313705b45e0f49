// Octo's board. A choice of dice stays on this device until Roll or Stop sends it.

import { fill, h, icon, mainButton, refill, upTo } from "../dom.js";
import { button, iconButton } from "../parts/controls.js";
import { avatar, die, UNROLLED, wiggle } from "../parts/pieces.js";
import { openDialog } from "../parts/popups.js";
import { notes, sigh } from "../sound.js";
import { announce } from "../voice.js";
import * as words from "../words.js";
import { bigButton, keypad, pressKey, situation, undoButton, waiting } from "./actions.js";
import { showHint, tutorAllows } from "./coach.js";
import { accountOf, eventOf, lineFor } from "./narration.js";
import { scoreSheet } from "./score-sheet.js";
import { newStage } from "./stage.js";

/** @import { Board, View } from "../types.js" */

const DICE = 8;
const UNDERSTAND_BUST = 2200;
const SEE_SCORE = 900;

/** @param {import("./desk.js").Desk} desk @returns {Board} */
export function octoBoard(desk) {
  const sheet = scoreSheet();
  const stage = newStage(desk);
  const actions = h("div", { class: "actions" });
  const turnScore = h("b");
  let drawnFor = "";

  const chosen = () => [...stage.tray.querySelectorAll('[aria-pressed="true"]')];

  /** The legal keep that the chosen dice make. */
  function keep() {
    const pieces = chosen();
    const face = Number(pieces[0]?.getAttribute("data-face"));
    return desk.view.legal.find((option) => option.face === face && option.count === pieces.length);
  }

  /** @param {View} view */
  function draw(view) {
    sheet.draw(view);
    // Faces being typed and dice being chosen are kept until the game itself changes.
    const signature = JSON.stringify([view.revision, desk.myTurn]);
    if (signature !== drawnFor) {
      drawnFor = signature;
      if (view.opening) stage.drawOpening(view);
      else drawTurn(view, view.to_move ?? view.tabletop.seat);
      stage.tell(["rest", view.revision], () => [
        view.tabletop.showing === "choice" && desk.myTurn ? words.octo.choose : accountOf(view),
      ]);
    }
    drawActions();
  }

  function drawActions() {
    const { view } = desk;
    actions.dataset.colour = view.players[view.to_move ?? 0].colour;
    fill(turnScore, `${keep()?.banks ?? view.octo?.points}`);
    refill(actions, [situation(desk), keep()], () => controls(view));
  }

  /** @param {View} view @param {number} seat whose turn the banner shows */
  function drawTurn(view, seat) {
    const { showing, aside, rolled, unrolled } = view.tabletop;
    const { round = 1, rounds = 1, to_lead = null } = view.octo ?? {};
    if (seat === view.to_move) {
      const aim =
        to_lead === null
          ? words.octo.round(round, rounds)
          : to_lead
            ? words.octo.toLead(to_lead)
            : words.octo.leading;
      stage.present(view.players[seat], aim, () => [
        h("span", { class: "aim" }, aim),
        h("span", { class: "turn-score" }, h("small", {}, words.octo.thisTurn), turnScore),
      ]);
    }
    stage.shelve(aside, DICE);
    stage.shelf.dataset.colour = view.players[view.tabletop.seat].colour;
    stage.shelf.classList.toggle("lost", showing === "bust");
    const choosing =
      showing === "choice" &&
      view.to_move !== null &&
      desk.holds(view.to_move) &&
      !view.players[view.to_move].bot;
    stage.lay([view.revision, choosing], () => [
      ...rolled.map((face) =>
        choosing
          ? choosable(face, aside.includes(face))
          : die(face, aside.includes(face) ? "closed" : ""),
      ),
      ...upTo(unrolled).map(() => die(UNROLLED)),
    ]);
    const end = eventOf(view, "busted") ?? eventOf(view, "scored");
    stage.element.dataset.showing = showing;
    if (!end || !aside.length) return stage.mark();
    stage.mark(view.revision, () => [
      avatar(view.players[end.seat]),
      end.points
        ? h("b", { class: "sum" }, `+${end.points}`)
        : h("span", {}, h("b", {}, words.octo.bust), h("small", {}, words.octo.onlyClosed)),
    ]);
  }

  /** @param {number} face @param {boolean} closed */
  function choosable(face, closed) {
    const state = closed
      ? { "aria-disabled": "true", "aria-label": words.octo.closedDie(face) }
      : { "aria-pressed": "false", "aria-label": words.table.die(face) };
    const piece = button(
      { class: "piece", "data-face": face, ...state, click },
      die(face, closed ? "closed" : ""),
    );
    function click() {
      if (closed) return explain(piece, words.octo.closed(face));
      const others = chosen().filter(
        (other) => other !== piece && other.getAttribute("data-face") === `${face}`,
      );
      choose(chosen().includes(piece) ? others : [...others, piece]);
    }
    return piece;
  }

  /** @param {Element[]} pieces */
  function choose(pieces) {
    if (!desk.ready) return;
    for (const piece of stage.tray.querySelectorAll("[aria-pressed]"))
      piece.setAttribute("aria-pressed", `${pieces.includes(piece)}`);
    if (pieces.length) notes(pieces.length);
    drawActions();
  }

  /** @param {Element} about @param {string} text */
  function explain(about, text) {
    wiggle(about);
    stage.tell(text, () => [text]);
    announce(text);
  }

  /** @param {"roll" | "stop"} decision */
  async function decide(decision) {
    const { view } = desk;
    const option = keep();
    if (!desk.ready) return;
    if (view.tabletop.showing === "choice" && !option)
      return explain(stage.tray, `${words.octo.choose}.`);
    const next = option?.next?.includes(decision) ? decision : undefined;
    if (
      !(await tutorAllows(desk, option?.move ?? decision, next)) ||
      desk.view.revision !== view.revision
    )
      return;
    if (decision === "roll" && !option) stage.shake();
    if (!option) return desk.move(decision);
    // Real dice are thrown by hand, so their roll is a move of its own.
    return desk.move(option.move, {
      next: next === "roll" && view.dice === "real" ? undefined : next,
    });
  }

  /** @param {View} view */
  function controls(view) {
    if (!desk.myTurn) return [h("div", { class: "row" }, undoButton(desk), ...waiting(desk))];
    const player = view.players[view.to_move ?? 0];
    const choosing = view.tabletop.showing === "choice";
    const option = keep();
    const mayStop = !player.bot && (choosing || view.legal.some(({ move }) => move === "stop"));
    const banks = choosing ? option?.banks : view.octo?.points;
    const unready = `${choosing && !option}`;
    const stop = () =>
      button(
        {
          class: "big stop",
          "data-key": "s",
          "aria-disabled": unready,
          click: () => decide("stop"),
        },
        h(
          "span",
          {},
          words.octo.stop,
          " ",
          banks !== undefined && h("small", {}, words.octo.bank(banks)),
        ),
      );
    if (view.dice === "real" && !choosing)
      return keypad(desk, stage, ...(mayStop ? [stop()] : wholeTurn(view)));
    const roll = { "data-shortcut": "r", "aria-disabled": unready, click: () => decide("roll") };
    const hint = iconButton("hint", words.coach.hint, () => showHint(desk, option), {
      "data-key": "h",
      "aria-disabled": `${!mayStop}`,
    });
    const tools = h("span", { class: "side" }, undoButton(desk), view.hints && hint);
    if (!mayStop)
      return [
        h(
          "div",
          { class: "row" },
          tools,
          bigButton(roll, avatar(player), words.table.roll, icon("die")),
        ),
      ];
    if (option?.next?.length === 0) return [h("div", { class: "row" }, tools, stop())];
    const left = choosing ? view.tabletop.rolled.length - (option?.count ?? 0) : view.dice_to_roll;
    return [
      h(
        "div",
        { class: "row" },
        tools,
        bigButton(
          roll,
          h(
            "span",
            {},
            words.table.roll,
            " ",
            unready === "false" && h("small", {}, words.dice(left)),
          ),
        ),
        stop(),
      ),
    ];
  }

  /** @param {View} view */
  function wholeTurn(view) {
    if (!view.short_entries.length) return [];
    function pickScore() {
      const scores = view.short_entries
        .filter((move) => move !== "bust")
        .map((move) => {
          const click = () => {
            dialog.close();
            if (desk.view.revision === view.revision) desk.move(move);
          };
          return button({ click }, move.replace("score ", ""));
        });
      const dialog = openDialog(words.octo.scoreTitle, h("div", { class: "scores" }, ...scores));
    }
    return [
      button({ class: "button primary", "data-key": "s", click: pickScore }, words.octo.enterScore),
      button({ "data-key": "b", click: () => desk.move("bust") }, words.octo.enterBust),
    ];
  }

  /** @param {View} view @param {View} before */
  async function perform(view, before) {
    drawnFor = "";
    if (eventOf(view, "opening_rolled")) return stage.performOpening(view);
    const [kept, rolled] = [eventOf(view, "set_aside"), eventOf(view, "rolled")];
    const end = eventOf(view, "busted") ?? eventOf(view, "scored");
    if (kept) {
      const showing = [...stage.tray.querySelectorAll(`:scope > [data-face="${kept.face}"]`)];
      const pieces = [
        ...new Set([...chosen().filter((piece) => showing.includes(piece)), ...showing]),
      ].slice(0, kept.count);
      stage.shelve(view.tabletop.aside, DICE);
      await stage.slide(pieces, before.tabletop.aside.length);
    }
    const hadFocus =
      stage.element.contains(document.activeElement) || actions.contains(document.activeElement);
    drawTurn(view, end?.seat ?? view.tabletop.seat);
    if (rolled && view.dice === "app") {
      stage.element.classList.add("rolling");
      await stage.tumble();
      stage.element.classList.remove("rolling");
    }
    const next = stage.tray.querySelector("[aria-pressed]") ?? mainButton(actions);
    if (hadFocus && next instanceof HTMLElement) next.focus({ preventScroll: true });
    if (!end) return;
    stage.tell(["end", view.revision], () => [lineFor(view, end)]);
    desk.say(lineFor(view, end), end.seat, true);
    if (end.points) notes(2, 4, 7);
    else sigh();
    await desk.pause(rolled ? UNDERSTAND_BUST : SEE_SCORE);
  }

  /** A face's key takes all of that face, and then one fewer each time. @param {string} key */
  function press(key) {
    const pieces = /^[1-6]$/.test(key)
      ? [...stage.tray.querySelectorAll(`[aria-pressed][data-face="${key}"]`)]
      : [];
    if (!pieces.length) return pressKey(actions, key);
    const had = chosen().filter((piece) => pieces.includes(piece)).length;
    choose(pieces.slice(0, had ? had - 1 : pieces.length));
    const option = keep();
    announce(
      option
        ? `${words.some(option.count ?? 0, Number(key))}. ${words.octo.bank(option.banks ?? 0)}`
        : words.octo.choose,
    );
  }

  return { standings: sheet.element, stage: stage.element, actions, draw, perform, press };
}
