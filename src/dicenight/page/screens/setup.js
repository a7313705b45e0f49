import { call } from "../api.js";
import { h, icon, refill } from "../dom.js";
import { keepPass, prefer } from "../memory.js";
import {
  button,
  field,
  homeLink,
  iconButton,
  pictureChoice,
  preference,
  select,
  stepper,
  toggle,
  tucked,
} from "../parts/controls.js";
import { showHowTo } from "../parts/how-to.js";
import { lookButton } from "../parts/look-picker.js";
import { toast } from "../parts/popups.js";
import * as words from "../words.js";
import {
  hasUnusualOptions,
  keepPlan,
  lastPlan,
  MAX_PLAYERS,
  named,
  newSeat,
  tableOf,
} from "./plan.js";
import { raceOptions } from "./race-options.js";

/** @import { GameName, Screen } from "../types.js" */
/** @import { Plan, Seat } from "./plan.js" */

const MAX_ROUNDS = 32;
const WAY_ICONS = { screen: "screen", phones: "phones", real: "die" };

/** @param {GameName} game @returns {Screen} */
export function setupScreen(game) {
  const plan = lastPlan();
  const title = words.games[game].title;
  const seats = h("ul", { class: "stack" });
  const adders = h(
    "div",
    { class: "row" },
    adder("plus", words.setup.addPlayer, null),
    adder("robot", words.setup.addComputer, "careful"),
  );
  const options = h("div", { class: "stack" });
  const race = game === "one-o-five" ? raceOptions(plan, draw) : null;
  let starting = false;

  /** @param {Partial<Plan>} news */
  function change(news) {
    Object.assign(plan, news);
    draw();
  }

  function draw() {
    const looks = plan.players.map(({ animal, colour, bot }) => [animal, colour, Boolean(bot)]);
    refill(seats, looks, () => plan.players.map(seatRow));
    adders.hidden = plan.players.length >= MAX_PLAYERS;
    refill(options, [plan.players.map((seat) => named(seat).label), plan.starters], moreOptions);
    race?.draw();
    keepPlan(plan);
  }

  /** @param {string} picture @param {string} label @param {string | null} bot */
  function adder(picture, label, bot) {
    const click = () => change({ players: [...plan.players, newSeat(plan.players, bot)] });
    return button({ "aria-label": words.setup.add(label), click }, icon(picture), label);
  }

  /** @param {Seat} seat @param {number} index */
  function seatRow(seat, index) {
    /** @param {Partial<Seat>} news */
    const edit = (news) => {
      Object.assign(seat, news);
      draw();
    };
    const { label } = named(seat);
    /** @type {HTMLInputElement} */
    const name = h("input", {
      type: "text",
      value: seat.name,
      placeholder: words.capital(seat.animal),
      maxlength: 100,
      dir: "auto",
      autocomplete: "off",
      "aria-label": words.setup.name(index + 1),
      input: () => edit({ name: name.value }),
    });
    const level = () =>
      select(Object.entries(words.bots), seat.bot ?? "", (bot) => edit({ bot }), {
        "aria-label": words.setup.level(label),
      });
    const remove = () =>
      change({ players: plan.players.filter((other) => other !== seat), starters: {} });
    return h(
      "li",
      { class: "seat-row" },
      lookButton(named(seat), `look-${index}`, edit),
      name,
      seat.bot &&
        (game === "octo"
          ? level()
          : h("span", { class: "quiet" }, icon("robot"), words.seats.computer)),
      plan.players.length > 1 &&
        iconButton("close", words.setup.remove(label), remove, { "data-key": `remove-${index}` }),
    );
  }

  function moreOptions() {
    /** @type {[number | string, string][]} */
    const starters = plan.players.map((seat, index) => [index, named(seat).label]);
    starters.unshift(["", words.setup.highestRoll]);
    const pickFirst = (/** @type {string} */ seat) =>
      change({ starters: { ...plan.starters, [game]: seat ? Number(seat) : null } });
    const first = field(
      words.setup.first,
      select(starters, plan.starters[game] ?? "", pickFirst, { "data-key": "first" }),
    );
    if (race) {
      return [
        first,
        toggle(words.setup.extraRoll, plan.extra_roll, (on) => change({ extra_roll: on })),
        toggle(words.setup.playOn, plan.play_on, (on) => change({ play_on: on })),
        preference("find"),
        preference("quiz"),
      ];
    }
    const rounds = { value: plan.rounds ?? plan.players.length, most: MAX_ROUNDS, key: "rounds" };
    return [
      first,
      h(
        "div",
        { class: "field" },
        words.setup.rounds,
        stepper(words.setup.rounds, rounds, (count) =>
          change({ rounds: count === plan.players.length ? null : count }),
        ),
      ),
      toggle(words.setup.rotate, plan.rotate_start, (on) => change({ rotate_start: on })),
      toggle(words.setup.hints, plan.hints, (on) => change({ hints: on })),
    ];
  }

  async function start() {
    if (starting) return;
    starting = true;
    try {
      const pass = await call("POST", "tables", { body: tableOf(game, plan) });
      keepPass(pass.id, pass);
      // With real dice, the odds are what the app adds to the game.
      const real = plan.way === "real";
      if (real !== plan.last_was_real) prefer("chances", real);
      change({ last_was_real: real });
      location.replace(`#/t/${pass.id}`);
    } catch (error) {
      starting = false;
      toast(error);
    }
  }

  const ways = Object.entries(WAY_ICONS).map(([value, picture]) => ({
    value,
    picture: icon(picture),
    label: words.setup.ways[/** @type {keyof typeof WAY_ICONS} */ (value)],
  }));
  const more = tucked(words.setup.options, options);
  // Last time's must not carry over unseen.
  more.open = hasUnusualOptions(game, plan);
  draw();
  const element = h(
    "div",
    { class: "page", "data-colour": race ? "red" : "teal" },
    h(
      "header",
      { class: "bar" },
      homeLink(),
      h("h1", { tabindex: -1 }, title),
      iconButton("help", words.common.howTo, () => showHowTo(game)),
    ),
    h("section", { class: "card stack" }, h("h2", {}, words.setup.who), seats, adders),
    race?.headStarts,
    h(
      "div",
      { class: "card ways" },
      pictureChoice(words.setup.how, ways, plan.way, (way) => change({ way }), { captions: true }),
    ),
    race?.finishLine,
    more,
    h(
      "div",
      { class: "start" },
      button({ class: "big", click: start }, icon("play"), words.setup.play),
    ),
  );
  return { element, title };
}
