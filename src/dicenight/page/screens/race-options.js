// One-O-Five's length and head starts, with the odds that they give.

import { call } from "../api.js";
import { fill, h, refill, upTo } from "../dom.js";
import {
  button,
  field,
  pictureChoice,
  select,
  stepper,
  toggle,
  tucked,
} from "../parts/controls.js";
import { avatar, die, nameOf } from "../parts/pieces.js";
import * as words from "../words.js";
import { named, setupOf, USUAL_DICE } from "./plan.js";

/** @import { RaceOdds } from "../types.js" */
/** @import { Plan, Seat } from "./plan.js" */

const MAX_DICE = 8;
const LENGTHS = [5, 10, 15, 20, 30];

/** @param {Plan} plan @param {() => void} changed */
export function raceOptions(plan, changed) {
  const wish = {
    favour: /** @type {number | null} */ (0),
    minutes: /** @type {number | null} */ (null),
  };
  const finish = h("div");
  const length = h("p", { class: "quiet length", role: "status" });
  const handicaps = h("ul", { class: "stack" });
  const wishes = h("div", { class: "stack" });
  const suggestion = h("p", { class: "quiet length", role: "status" });
  /** @type {HTMLElement[]} */
  const chances = [];
  /** @type {Promise<RaceOdds | null>} */
  let suggested = Promise.resolve(null);
  let asked = "";
  let applied = 0;
  let seated = plan.players;

  /** @template {object} T @param {T} target @param {Partial<T>} news */
  function set(target, news) {
    Object.assign(target, news);
    changed();
  }

  function draw() {
    const players = plan.players.map(named);
    const looks = players.map(({ label, animal, colour }) => [label, animal, colour]);
    // The wish follows its player when others leave.
    if (wish.favour !== null) wish.favour = Math.max(0, plan.players.indexOf(seated[wish.favour]));
    seated = plan.players;
    const numbers = upTo(6).map((n) => ({
      value: `${n + 1}`,
      label: words.faces(n + 1),
      picture: die(n + 1),
    }));
    refill(finish, applied, () => [
      pictureChoice(words.setup.upTo, numbers, `${plan.up_to}`, (value) =>
        set(plan, { up_to: Number(value) }),
      ),
    ]);
    refill(handicaps, [looks, applied], () => plan.players.map(handicap));
    refill(wishes, looks, wishFields);
    const body = { ...setupOf("one-o-five", plan), ...wish };
    const question = JSON.stringify([looks, body]);
    if (question === asked) return;
    asked = question;
    // One request at a time, and none for a set-up that has already changed again.
    suggested = suggested.then(() => (question === asked ? showOdds(body, question) : null));
  }

  /** @param {object} body @param {string} question @returns {Promise<RaceOdds | null>} */
  async function showOdds(body, question) {
    const answer = await call("POST", "page/fair-race", { body }).catch(() => null);
    if (!answer || question !== asked) return null;
    const { given, suggested: best } = answer;
    fill(length, words.minutes(given.minutes));
    for (const [seat, chance] of given.win.entries())
      fill(chances[seat], words.setup.wins(words.percent(chance)));
    const favoured =
      wish.favour === null
        ? words.setup.evenChances
        : `${named(plan.players[wish.favour]).label} ${words.setup.startsAndWins(words.percent(best.win[wish.favour]))}`;
    fill(suggestion, words.setup.suggestion(favoured, best.up_to, best.minutes));
    return best;
  }

  /** @param {Seat} seat @param {number} index */
  function handicap(seat, index) {
    const player = named(seat);
    const dice = { value: seat.dice, most: MAX_DICE, shown: words.dice, key: `dice-${index}` };
    chances[index] = h("b", { class: "wins" });
    return h(
      "li",
      { class: "handicap", "data-colour": seat.colour },
      avatar(seat),
      h("span", { class: "who" }, nameOf(player), chances[index]),
      stepper(words.setup.diceOf(player.label), dice, (count) => set(seat, { dice: count })),
      toggle(words.setup.keepRolling, seat.keep_rolling, (on) => set(seat, { keep_rolling: on }), {
        "aria-label": words.race.keepRolling(player.label),
      }),
    );
  }

  function wishFields() {
    /** @type {[number | string, string][]} */
    const who = plan.players.map((seat, index) => [index, words.setup.favour(named(seat).label)]);
    /** @type {[number | string, string][]} */
    const long = LENGTHS.map((minutes) => [minutes, words.minutes(minutes)]);
    const number = (/** @type {string} */ value) => (value ? Number(value) : null);
    return [
      field(
        words.setup.wish,
        select([...who, ["", words.setup.even]], wish.favour ?? "", (value) =>
          set(wish, { favour: number(value) }),
        ),
      ),
      field(
        words.setup.length,
        select([["", words.setup.anyLength], ...long], wish.minutes ?? "", (value) =>
          set(wish, { minutes: number(value) }),
        ),
      ),
    ];
  }

  async function apply() {
    const best = await suggested;
    if (best?.dice.length !== plan.players.length) return;
    for (const [index, seat] of plan.players.entries()) {
      Object.assign(seat, { dice: best.dice[index], keep_rolling: best.keep_rolling[index] });
    }
    applied += 1;
    asked = "";
    set(plan, { up_to: best.up_to, starters: { ...plan.starters, "one-o-five": best.first } });
  }

  const headStarts = tucked(
    words.setup.headStarts,
    h("p", { class: "quiet" }, words.setup.headStartsAbout),
    handicaps,
    wishes,
    suggestion,
    button({ class: "button primary", click: apply }, words.setup.useSuggestion),
  );
  // Last time's must not carry over unseen.
  headStarts.open = plan.players.some(
    ({ dice, keep_rolling }) => dice !== USUAL_DICE || keep_rolling,
  );
  return { headStarts, finishLine: h("div", { class: "card stack" }, finish, length), draw };
}
