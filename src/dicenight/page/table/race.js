// One-O-Five's board.

import { h, icon, refill, unseen, upTo } from "../dom.js";
import { preferences } from "../memory.js";
import { button } from "../parts/controls.js";
import { avatar, diceRow, die, pop, UNROLLED, wiggle } from "../parts/pieces.js";
import { notes } from "../sound.js";
import { announce } from "../voice.js";
import * as words from "../words.js";
import {
  bigButton,
  keypad,
  lastRoll,
  pressKey,
  situation,
  undoButton,
  waiting,
} from "./actions.js";
import { celebrate } from "./counting.js";
import { accountOf, eventOf, lineFor } from "./narration.js";
import { raceTrack } from "./race-track.js";
import { newStage } from "./stage.js";

/** @import { Board, Player, View } from "../types.js" */

const LOOK = 450;
const TAKE_IN = 800;

/** @param {import("./desk.js").Desk} desk @returns {Board} */
export function raceBoard(desk) {
  const track = raceTrack();
  const stage = newStage(desk);
  const actions = h("div", { class: "actions" });
  /** The matches of the roll on the table that have reached the shelf. */
  let found = 0;

  /** @param {Player} player @param {number} face @param {number} aside */
  function present(player, face, aside) {
    stage.present(player, face, () => [
      h(
        "span",
        { class: "wants" },
        unseen(`${words.race.wants} ${words.faces(face)}`),
        die(face, "own"),
      ),
    ]);
    stage.shelve(Array(aside).fill(face), player.dice, face);
    actions.dataset.colour = player.colour;
  }

  /** @param {View} view */
  function draw(view) {
    track.draw(view);
    if (view.held !== null && view.tabletop.wanted) layRoll(view);
    else if (view.opening) stage.drawOpening(view);
    else if (view.to_move !== null) {
      const player = view.players[view.to_move];
      present(player, player.number, player.aside);
      stage.mark();
      stage.lay(["unrolled", view.dice_to_roll], () =>
        upTo(view.dice_to_roll).map(() => die(UNROLLED)),
      );
    }
    if (view.held === null) drawCaption(view);
    if (view.opening) actions.dataset.colour = view.players[view.to_move ?? 0].colour;
    refill(actions, situation(desk), () => controls(view));
  }

  /** @param {View} view */
  function drawCaption(view) {
    const { showing, seat, rolled, wanted } = view.tabletop;
    const outcome =
      eventOf(view, "completed") ?? eventOf(view, "set_aside") ?? eventOf(view, "blank");
    stage.tell(["rest", view.revision], () =>
      outcome && (showing === "race" || view.dice === "real")
        ? [...lastRoll(view.players[outcome.seat ?? seat], rolled, wanted), lineFor(view, outcome)]
        : [accountOf(view)],
    );
  }

  /** The roll as it fell. Its dice are buttons on the device of a child who is finding the matches. @param {View} view */
  function layRoll(view) {
    const { seat, aside, rolled, wanted } = view.tabletop;
    const finding = view.held !== null && desk.holds(seat);
    stage.lay(["roll", view.revision, finding], () => {
      found = 0;
      stage.tell(["roll", view.revision], () => [
        view.held !== null && words.race.find(wanted ?? 0),
      ]);
      return rolled.map((face) => (finding ? findable(view, face) : die(face)));
    });
    present(view.players[seat], wanted ?? 0, aside.length + found);
    stage.mark();
  }

  /** @param {View} view @param {number} face */
  function findable(view, face) {
    const { seat, wanted } = view.tabletop;
    const piece = button(
      { class: "piece", "data-face": face, "aria-label": words.table.die(face), click: tap },
      die(face),
    );
    async function tap() {
      if (!desk.ready || piece.classList.contains("taken")) return;
      if (face !== wanted) return nudge(piece, words.race.nudge(face, wanted ?? 0), seat);
      const sliding = shelveMatches(view, [piece]);
      const last = found === eventOf(view, "set_aside")?.count;
      desk.say(`${found}`, seat, true);
      stage.tell(["found", view.revision], () => [words.race.find(wanted ?? 0)]);
      const next =
        stage.tray.querySelector("button:not(.taken)") ?? actions.querySelector("button");
      if (next instanceof HTMLElement) next.focus({ preventScroll: true });
      await sliding;
      if (last) desk.ask("DELETE", "/hold");
    }
    return piece;
  }

  /** @param {Element} piece @param {string} text @param {number} seat */
  function nudge(piece, text, seat) {
    wiggle(piece);
    for (const wanted of stage.element.querySelectorAll(".wants")) pop(wanted);
    stage.tell(text, () => [text]);
    announce(text);
    desk.say(text, seat, true);
  }

  /** @param {View} view @param {Element[]} pieces */
  function shelveMatches(view, pieces) {
    const { seat, aside, wanted } = view.tabletop;
    const first = aside.length + found;
    found += pieces.length;
    present(view.players[seat], wanted ?? 0, aside.length + found);
    return stage.slide(pieces, first);
  }

  /** @param {View} view */
  function controls(view) {
    const { seat, wanted } = view.tabletop;
    if (view.held !== null && wanted && desk.holds(seat)) {
      const matches = eventOf(view, "set_aside")?.count ?? 0;
      const none = bigButton(
        { class: "big plain", "data-shortcut": "0", click },
        die(wanted, "closed"),
        words.race.none(wanted),
      );
      function click() {
        if (desk.ready && found < matches) nudge(none, words.race.lookAgain(wanted ?? 0), seat);
        else if (desk.ready) desk.ask("DELETE", "/hold");
      }
      return [none];
    }
    if (!desk.myTurn)
      return [
        h("div", { class: "row" }, view.dice === "real" && undoButton(desk), ...waiting(desk)),
      ];
    const player = view.players[view.to_move ?? 0];
    if (view.dice === "real") return view.opening ? keypad(desk, stage) : matchKeys(view, player);
    const extra = view.race?.mid_turn === "extra_roll";
    const label = extra
      ? words.race.extraRoll
      : view.race?.mid_turn
        ? words.race.rollAgain
        : words.table.roll;
    function roll() {
      if (!desk.ready) return;
      stage.shake();
      desk.move("roll", { hold: preferences.find && !view.opening });
    }
    return [
      bigButton(
        { class: extra ? "big reward" : "big", "data-shortcut": "r", click: roll },
        avatar(player),
        label,
        icon(extra ? "star" : "die"),
      ),
    ];
  }

  /** @param {View} view @param {Player} player */
  function matchKeys(view, player) {
    const extra = view.race?.mid_turn === "extra_roll";
    const keys = view.short_entries.map((move, count) =>
      button(
        {
          class: "key count",
          "data-key": `${count}`,
          "aria-label": words.race.matched(count),
          click: () => desk.move(move),
        },
        `${count}`,
        diceRow(...upTo(count).map(() => die(player.number, "own"))),
      ),
    );
    return [
      h(
        "div",
        { class: "row" },
        undoButton(desk),
        h(
          "p",
          { class: "ask" },
          extra && icon("star"),
          extra && `${words.race.extraRoll} `,
          words.race.howMany(player.number),
        ),
      ),
      h("div", { class: "keys counts" }, ...keys),
    ];
  }

  /** @param {View} view @param {View} before */
  async function perform(view, before) {
    if (eventOf(view, "opening_rolled")) return stage.performOpening(view);
    const outcome = eventOf(view, "set_aside") ?? eventOf(view, "blank");
    if (!outcome) return;
    const { seat, face, count = 0 } = outcome;
    if (!eventOf(view, "rolled")) {
      const { aside } = before.players[seat];
      stage.lay(["told", view.revision], () =>
        upTo(before.dice_to_roll).map((n) => die(n < count ? face : UNROLLED)),
      );
      present(view.players[seat], face, aside + count);
      stage.tell(["outcome", view.revision], () => [lineFor(view, outcome)]);
      await stage.slide([...stage.tray.children].slice(0, count), aside);
    } else {
      if (view.revision !== before.revision) {
        layRoll(view);
        await stage.tumble();
        if (view.held !== null) return;
        await desk.pause(LOOK);
      }
      const matches = [
        ...stage.tray.querySelectorAll(`:scope > [data-face="${face}"]:not(.taken)`),
      ];
      stage.tell(["outcome", view.revision], () => [lineFor(view, outcome)]);
      desk.say(lineFor(view, outcome), seat, true);
      if (matches.length) await shelveMatches(view, matches);
      if (!count) notes(0);
      await desk.pause(matches.length ? LOOK : TAKE_IN);
    }
    const completed = eventOf(view, "completed");
    if (!completed) return;
    // The lane shows the full set while it is counted, and only then moves on.
    const full = { ...view.tabletop, wanted: face, aside: Array(completed.count).fill(face) };
    track.draw({ ...view, held: seat, tabletop: full });
    await celebrate(desk, stage, actions, view, completed);
  }

  /** @param {string} key */
  function press(key) {
    const piece =
      /^[1-6]$/.test(key) && stage.tray.querySelector(`button[data-face="${key}"]:not(.taken)`);
    if (piece instanceof HTMLElement) piece.click();
    else pressKey(actions, key);
  }

  return { standings: track.element, stage: stage.element, actions, draw, perform, press };
}
