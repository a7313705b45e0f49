// The middle of the table: whose turn it is, their shelf of dice set aside, and the tray.

import { animate, h, refill } from "../dom.js";
import { avatar, die, nameOf, pop, UNROLLED } from "../parts/pieces.js";
import { notes, rattle } from "../sound.js";
import * as words from "../words.js";
import { eventOf, lineFor } from "./narration.js";

/** @import { Child } from "../dom.js" */
/** @import { Player, View } from "../types.js" */

const TUMBLE = 600;
const SLIDE = 420;
const READ = 1100;

/** @param {import("./desk.js").Desk} desk */
export function newStage(desk) {
  const banner = h("div", { class: "banner" });
  const shelf = h("div", { class: "shelf", role: "img" });
  const tray = h("div", { class: "tray" });
  const stamp = h("div", { class: "stamp" });
  const caption = h("p", { class: "caption" });
  const element = h(
    "div",
    { class: "stage" },
    banner,
    h("div", { class: "box wood" }, shelf, h("div", { class: "well" }, tray, stamp)),
    caption,
  );

  const stage = {
    element,
    shelf,
    tray,

    /** @param {Player} player @param {unknown} shows @param {() => Child[]} beside */
    present(player, shows, beside) {
      element.dataset.colour = player.colour;
      refill(banner, [player.label, player.animal, player.colour, shows], () => [
        avatar(player),
        h("h2", {}, nameOf(player)),
        ...beside(),
      ]);
    },

    /** @param {number[]} aside @param {number} places @param {number} [wanted] shown in each empty place */
    shelve(aside, places, wanted = UNROLLED) {
      element.style.setProperty("--dice", `${Math.max(places, 3)}`);
      shelf.setAttribute("aria-label", words.octo.aside(aside));
      refill(shelf, [aside, places, wanted], () =>
        Array.from({ length: places }, (_, n) =>
          h(
            "span",
            { class: "place" },
            n < aside.length ? die(aside[n], "own") : die(wanted, "ghost"),
          ),
        ),
      );
    },

    /** @param {unknown} shows @param {() => Child[]} dice */
    lay(shows, dice) {
      refill(tray, shows, dice);
      const count = tray.children.length;
      tray.dataset.dice = count <= 3 ? "few" : count <= 5 ? "some" : "many";
      tray.style.setProperty("--count", `${count}`);
      tray.style.setProperty("--half", `${Math.ceil(count / 2)}`);
    },

    /** @param {unknown} shows @param {() => Child[]} content */
    mark(shows = null, content = () => []) {
      refill(stamp, shows, content);
    },

    /** @param {unknown} shows @param {() => Child[]} content */
    tell(shows, content) {
      refill(caption, shows, content);
    },

    /** The answer to a tap, before the server's. */
    shake() {
      stage.mark();
      const frames = [{ rotate: "-14deg" }, { rotate: "14deg", translate: "0 -12%" }];
      for (const piece of tray.children)
        animate(piece, frames, { duration: 90, iterations: 5, direction: "alternate" });
    },

    async tumble() {
      rattle();
      for (const [index, piece] of [...tray.children].entries()) {
        const way = Math.random() < 0.5 ? -1 : 1;
        const frames = [
          { translate: `${way * 50}% 70%`, rotate: `${way * -300}deg`, scale: 0.5, opacity: 0 },
          {
            translate: `${way * -6}% -16%`,
            rotate: `${way * 14}deg`,
            scale: 1.08,
            opacity: 1,
            offset: 0.65,
          },
          {},
        ];
        animate(piece, frames, {
          duration: TUMBLE - 160,
          delay: index * 20,
          easing: "ease-out",
          fill: "backwards",
        });
      }
      await desk.pause(TUMBLE);
    },

    /** Move dice from the tray to the shelf's places from `first` on, which the caller has filled. @param {Element[]} pieces @param {number} first */
    async slide(pieces, first) {
      for (const [index, piece] of pieces.entries()) {
        const landed = shelf.children[first + index].children[0];
        const [from, to] = [piece.getBoundingClientRect(), landed.getBoundingClientRect()];
        const offset = `${from.x + from.width / 2 - to.x - to.width / 2}px ${from.y + from.height / 2 - to.y - to.height / 2}px`;
        piece.classList.add("taken");
        animate(landed, [{ translate: offset, scale: from.width / to.width }, {}], {
          duration: SLIDE,
          easing: "cubic-bezier(.4,0,.2,1.15)",
        });
      }
      notes(...pieces.map((_, index) => first + index));
      await desk.pause(SLIDE + 100);
    },

    /** The opening is the same in both games. @param {View} view */
    drawOpening(view) {
      stage.present(view.players[view.to_move ?? 0], "opening", () => [
        h("span", { class: "aim" }, words.table.highestStarts),
      ]);
      stage.shelve([], 0);
      stage.mark();
      stage.lay(["unrolled", view.dice_to_roll], () =>
        Array.from({ length: view.dice_to_roll }, () => die(UNROLLED)),
      );
    },

    /** @param {View} view */
    async performOpening(view) {
      const [rolled, outcome] = view.events;
      stage.lay(["opening", view.revision], () => rolled.faces.map((face) => die(face)));
      await stage.tumble();
      stage.tell(view.revision, () => [lineFor(view, rolled)]);
      desk.say(lineFor(view, rolled), rolled.seat, true);
      await desk.pause(READ);
      if (!outcome) return;
      const starter = eventOf(view, "started")?.seat;
      stage.mark([view.revision], () => [
        starter !== undefined && avatar(view.players[starter]),
        h("b", {}, lineFor(view, outcome)),
      ]);
      pop(stamp);
      desk.say(lineFor(view, outcome), starter ?? rolled.seat);
      await desk.pause(1.6 * READ);
    },
  };
  return stage;
}

/** @typedef {ReturnType<typeof newStage>} Stage */
