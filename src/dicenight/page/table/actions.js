// What both games put under a player's thumb.

import { fill, h, icon, upTo } from "../dom.js";
import { button, iconButton } from "../parts/controls.js";
import { avatar, diceRow, die, UNROLLED } from "../parts/pieces.js";
import * as words from "../words.js";
import { openSeats } from "./seats.js";

/** @import { Child } from "../dom.js" */
/** @import { Desk } from "./desk.js" */

/** The one obvious button. @param {import("../dom.js").Attributes} attributes @param {...Child} children */
export const bigButton = (attributes, ...children) =>
  button({ class: "big", "data-key": "main", ...attributes }, ...children);

/** What a device shows while someone else plays. @param {Desk} desk */
export function waiting(desk) {
  const { players, to_move, held } = desk.view;
  const seat = held ?? to_move ?? 0;
  const player = players[seat];
  /** @param {() => unknown} click @param {Node} picture @param {string} action @param {string | false} [why] */
  const offer = (click, picture, action, why) => [
    bigButton(
      { class: "big plain", click },
      picture,
      h("span", {}, why && h("small", {}, why), action),
    ),
  ];
  const away = !player.bot && !player.connected && words.table.away(player.label);
  const claim = `/seats/${seat}/claim`;
  const free = players.some(({ bot, device }) => !bot && device === null);
  if (!desk.seated && (free || away)) {
    const why = free ? Boolean(desk.pass) && words.table.seatTakenBack : away;
    return offer(() => openSeats(desk), icon("phones"), words.table.takeSeat, why);
  }
  if (desk.isHost && held !== null)
    return offer(() => desk.ask("DELETE", "/hold"), icon("play"), words.race.carryOn);
  // The host may take any seat back, and anyone may take one that the host has left.
  if (away && (desk.isHost || player.device === null)) {
    const takeOver = () => (desk.isHost ? desk.ask("DELETE", claim) : desk.sit(claim));
    return offer(takeOver, avatar(player), words.table.takeOver(player.label), away);
  }
  const present = held === null ? words.table.waitFor : words.race.looking;
  const doing = player.bot || player.connected ? present : words.table.away;
  return [
    bigButton(
      { class: "big plain", "aria-disabled": "true" },
      avatar(player),
      h("span", {}, doing(player.label)),
    ),
  ];
}

/** All that `waiting` and `undoButton` depend on. @param {Desk} desk */
export function situation(desk) {
  const { revision, held, players } = desk.view;
  const seats = players.map(({ device, connected }) => [device, connected]);
  return [revision, held, desk.myTurn, desk.myTurn || seats, desk.pass?.device];
}

/** It keeps its place when there is nothing to undo, so that nothing shifts. @param {Desk} desk */
export const undoButton = (desk) =>
  iconButton("undo", words.table.undo, () => desk.undo(), { "aria-disabled": `${!desk.canUndo}` });

/**
 * Six faces to tap. The roll is sent when its last die is in.
 * @param {Desk} desk @param {import("./stage.js").Stage} stage @param {...Child} extras
 */
export function keypad(desk, stage, ...extras) {
  const count = desk.view.dice_to_roll;
  /** @type {number[]} */
  const typed = [];
  const heard = h("span", { class: "unseen", role: "status" });

  function show() {
    stage.mark();
    const { octo, tabletop } = desk.view;
    if (octo && !desk.view.opening && tabletop.showing !== "kept") stage.shelve([], count);
    stage.lay(["typed", typed], () =>
      upTo(count).map((n) => (n < typed.length ? die(typed[n]) : die(UNROLLED, "ghost"))),
    );
    fill(heard, typed.join(", "));
  }

  /** @param {number} face */
  async function tap(face) {
    if (!desk.ready) return;
    typed.push(face);
    show();
    if (typed.length === count) await desk.move(`roll ${typed.splice(0).join("")}`);
  }

  function erase() {
    typed.pop();
    show();
  }

  const keys = upTo(6).map((n) =>
    button(
      {
        class: "key",
        "data-key": `${n + 1}`,
        "aria-label": words.table.die(n + 1),
        click: () => tap(n + 1),
      },
      die(n + 1),
    ),
  );
  return [
    h("p", { class: "ask" }, words.table.tapFaces(count), heard),
    h("div", { class: "keys" }, ...keys),
    h(
      "div",
      { class: "row" },
      undoButton(desk),
      ...extras,
      iconButton("erase", words.table.erase, erase, { "data-key": "backspace" }),
    ),
  ];
}

/** A keyboard shortcut presses the button that has it as its key. @param {HTMLElement} actions @param {string} key */
export function pressKey(actions, key) {
  const target = [...actions.querySelectorAll("button")].find(
    ({ dataset }) => (dataset.shortcut ?? dataset.key) === key,
  );
  target?.click();
}

/** A roll, small enough to stay in view through the next turn. @param {import("../types.js").Player} player @param {number[]} faces @param {number | null} wanted */
export const lastRoll = (player, faces, wanted) => [
  avatar(player),
  diceRow(...faces.map((face) => die(face, face === wanted ? "own" : ""))),
];
