import { call } from "../api.js";
import { h, icon, refill } from "../dom.js";
import { button } from "../parts/controls.js";
import { avatar, confetti, nameOf } from "../parts/pieces.js";
import { fanfare } from "../sound.js";
import { speak } from "../voice.js";
import * as words from "../words.js";
import { downloadLink } from "./menu.js";
import { accountOf } from "./narration.js";

/** @import { View } from "../types.js" */

const PODIUM = 3;
const CHEER = 2000;

/** @param {import("./desk.js").Desk} desk */
export function finishPanel(desk) {
  const element = h("div", { class: "finish" });

  /** @param {View} view */
  const headline = (view) =>
    words.finish.won(
      view.players.filter((_, seat) => view.places[seat] === 1).map(({ label }) => label),
    );

  /** @param {View} view @param {(id: string) => void} joinRematch */
  function draw(view, joinRematch) {
    refill(element, [view.revision, view.rematch, desk.isHost], () => {
      const placed = view.players.map((player, seat) => ({
        player,
        place: view.places[seat] ?? Infinity,
      }));
      const podium = placed
        .filter(({ place }) => place <= PODIUM)
        .sort((a, b) => a.place - b.place);
      const steps = podium.map(({ player, place }) =>
        h(
          "li",
          { "data-place": place, "data-colour": player.colour },
          place === 1 && icon("crown"),
          avatar(player),
          h("span", { class: "plinth wood" }, h("b", {}, words.ordinal(place)), nameOf(player)),
        ),
      );
      async function again() {
        const next = desk.isHost ? (await desk.ask("POST", "/rematch"))?.id : view.rematch;
        if (next) joinRematch(next);
      }
      const playOn = desk.isHost && view.race?.changes.includes("set play_on");
      return [
        h("h2", { tabindex: -1 }, headline(view)),
        h("ol", { class: "podium" }, ...steps),
        !desk.isHost && !view.rematch && h("p", { class: "quiet" }, words.finish.waitForHost),
        view.octo &&
          h("p", { class: "quiet" }, accountOf({ ...view, events: view.events.slice(-2, -1) })),
        h(
          "div",
          { class: "row wrap" },
          playOn &&
            button({ click: () => desk.move("set play_on") }, icon("play"), words.finish.playOn),
          (desk.isHost || view.rematch) &&
            button(
              { class: "button primary", click: again },
              icon("repeat"),
              view.rematch ? words.finish.next : words.finish.again,
            ),
          view.players.length > 1 &&
            h(
              "a",
              { class: "button", href: `#/review/${view.id}` },
              icon("chart"),
              words.review.title,
            ),
          downloadLink(view),
          desk.canUndo && button({ click: () => desk.undo() }, icon("undo"), words.table.undo),
        ),
      ];
    });
  }

  function celebrate() {
    // A child may still be tapping where the Roll button was.
    element.classList.add("fresh");
    setTimeout(() => element.classList.remove("fresh"), CHEER);
    // Asking now wakes the server's solver, so that the review is there when it is wanted.
    if (desk.isHost) call("GET", `page/tables/${desk.id}/moments/0`).catch(() => {});
    fanfare();
    confetti(element);
    speak(headline(desk.view));
  }

  return { element, draw, celebrate };
}
