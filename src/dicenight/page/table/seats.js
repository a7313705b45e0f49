// Who sits where, and how a phone joins: before the game as a gathering, and during it as a dialog.

import { call } from "../api.js";
import { fill, h, icon, refill } from "../dom.js";
import { button, iconButton } from "../parts/controls.js";
import { lookButton } from "../parts/look-picker.js";
import { avatar, freeLook, nameOf } from "../parts/pieces.js";
import { openDialog } from "../parts/popups.js";
import * as words from "../words.js";

/** @import { Player, View } from "../types.js" */
/** @import { Desk } from "./desk.js" */

/** @param {Desk} desk */
export function gathering(desk) {
  const seats = seatList(desk);
  const share = h("div", { class: "card" });
  const next = h("div", { class: "stack" });
  const start = h(
    "div",
    { class: "start" },
    button(
      { class: "big", click: () => desk.ask("POST", "/start") },
      icon("play"),
      words.seats.start,
    ),
  );
  const heading = h("h2", { tabindex: -1 }, words.seats.gather);
  const element = h(
    "div",
    { class: "gathering", "data-colour": "teal" },
    share,
    h("section", { class: "card stack" }, heading, seats.element, next),
    start,
  );

  /** @param {View} view */
  function draw(view) {
    seats.draw();
    element.dataset.host = `${desk.isHost}`;
    // A server that has been started again may now be open to phones.
    if (desk.online) refill(share, desk.since, () => [invitation(view)]);
    start.hidden = !desk.isHost;
    const join = () => desk.sit("/seats", freeLook(desk.view.players));
    refill(next, [desk.isHost, desk.seated], () => [
      !desk.isHost &&
        button({ "data-key": "join", click: join }, icon("plus"), words.seats.joinAsNew),
      !desk.isHost && desk.seated && h("p", { class: "quiet centred" }, words.seats.waiting),
    ]);
  }

  return { element, draw };
}

/** @param {Desk} desk */
export function openSeats(desk) {
  const seats = seatList(desk);
  const wasSeated = desk.seated;
  const taken = desk.view.players.some(({ bot, device }) => bot || device !== null);
  const advice = !wasSeated && taken && h("p", { class: "quiet" }, words.seats.askHost);
  const dialog = openDialog(words.table.players, advice, seats.element, invitation(desk.view));
  const update = () => (!wasSeated && desk.seated ? dialog.close() : seats.draw());
  seats.draw();
  desk.watchers.add(update);
  dialog.addEventListener("close", () => desk.watchers.delete(update));
}

/** The QR code, short code and link, or how to open the server to phones. @param {View} view */
function invitation({ id, code }) {
  const element = h("div", { class: "invitation stack" });
  call("GET", "page/server").then(
    ({ address }) => {
      if (!address) {
        const commands = words.seats.openCommands.map((command) => h("code", {}, command));
        return fill(
          element,
          h("h3", {}, words.seats.closedTitle),
          h("p", {}, words.seats.closed),
          ...commands,
        );
      }
      /** @type {HTMLInputElement} */
      const link = h("input", {
        type: "text",
        readonly: true,
        value: `${address}#/t/${id}`,
        "aria-label": words.seats.link,
        focus: () => link.select(),
      });
      fill(
        element,
        h("p", {}, words.seats.scan),
        h("img", { class: "qr", src: `api/page/tables/${id}/qr`, alt: words.seats.qr }),
        h("p", {}, words.seats.orCode(address.replace(/^http:\/\/|\/$/g, ""))),
        h("p", { class: "code" }, words.spacedCode(code)),
        link,
      );
    },
    () => fill(element, words.common.unreachable),
  );
  return element;
}

/** @param {Desk} desk */
function seatList(desk) {
  const element = h("ul", { class: "stack" });

  function draw() {
    const { players, started } = desk.view;
    refill(element, players.length, () => players.map(() => h("li", { class: "seat-row" })));
    for (const [seat, player] of players.entries()) {
      const { label, animal, colour, bot, device, connected } = player;
      const shows = [label, animal, colour, bot, device, connected, started, desk.pass?.device];
      refill(/** @type {HTMLElement} */ (element.children[seat]), shows, () => row(player, seat));
    }
  }

  /** @param {Player} player @param {number} seat */
  function row(player, seat) {
    const path = `/seats/${seat}`;
    const { started, host } = desk.view;
    const { bot, device, label } = player;
    const mine = !bot && desk.holds(seat);
    const edit = (/** @type {object} */ body) => desk.ask("PATCH", path, body);
    /** @param {string} text @param {() => unknown} click @param {string} [kind] */
    const act = (text, click, kind = "") =>
      button(
        { class: `button ${kind}`, "data-key": "act", "aria-label": `${text}: ${label}`, click },
        text,
      );
    const where = bot
      ? words.seats.computer
      : mine
        ? words.seats.here
        : (device ?? host) === host
          ? words.seats.free
          : player.connected
            ? words.seats.onPhone
            : words.seats.away;
    /** @type {HTMLInputElement} */
    const name = h("input", {
      type: "text",
      value: player.name,
      maxlength: 100,
      dir: "auto",
      autocomplete: "off",
      "data-key": "name",
      "aria-label": words.setup.name(seat + 1),
      change: () => edit({ name: name.value }),
    });
    const release = () => desk.ask("DELETE", `${path}/claim`);
    return [
      mine ? lookButton(player, "look", edit) : avatar(player),
      h(
        "span",
        { class: "who" },
        mine && !started ? name : nameOf(player),
        h("small", { class: "quiet" }, where),
      ),
      !desk.isHost &&
        !bot &&
        device === null &&
        act(words.seats.claim, () => desk.sit(`${path}/claim`), "primary"),
      !desk.isHost && mine && act(words.seats.leave, release),
      desk.isHost && !mine && !bot && act(words.seats.takeBack, release),
      desk.isHost &&
        started &&
        iconButton(
          "robot",
          words.seats.toComputer(label),
          () => edit({ bot: bot ? null : "careful" }),
          { "aria-pressed": `${Boolean(bot)}` },
        ),
      desk.isHost &&
        !started &&
        iconButton("close", words.setup.remove(label), () => desk.ask("DELETE", path)),
    ];
  }

  return { element, draw };
}
