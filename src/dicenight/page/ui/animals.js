// The animals, put together from the parts in animals.svg.

import { describedOnce, h } from "./render.js";

/** @typedef {import("./pieces.js").Look & { bot?: string | null }} Character */
/** @typedef {keyof typeof MOODS} Mood */

/** Eyes, mouth, arms, and any marks in the air. */
const MOODS = {
  wait: ["open", "smile", "down"],
  wave: ["open", "open", "wave"],
  hope: ["wide", "smile", "clasped"],
  wonder: ["wide", "round", "giggle"],
  hop: ["open", "open", "out"],
  cheer: ["happy", "open", "up", "sparks"],
  clap: ["happy", "smile", "clasped", "claps"],
  shrug: ["worried", "wry", "shrug"],
  giggle: ["happy", "smile", "giggle"],
  oops: ["wink", "tongue", "scratch"],
  uneasy: ["worried", "round", "clasped"],
  nervous: ["worried", "wavy", "cheeks", "drop"],
  trembling: ["worried", "teeth", "cheeks", "drops"],
  bust: ["dizzy", "round", "scratch"],
};
const OWN_TAILS = ["fox", "cat", "pig", "owl"];

/** @param {string} id @param {string} [className] */
const part = (id, className) => h("use", { href: `#${id}`, class: className });

/** @param {string} animal @param {Character["bot"]} bot @param {Mood} mood @param {boolean} [crowned] */
function head(animal, bot, mood, crowned) {
  const [eyes, mouth] = MOODS[mood];
  return h(
    "g",
    { class: "head" },
    part(animal),
    part("cheeks"),
    part(`eyes-${eyes}`, "eyes"),
    part(`mouth-${mouth}`, "mouth"),
    bot && part(`level-${bot}`, "hat"),
    crowned && part("crown", bot ? "hat on-hat" : "hat"),
  );
}

/** @param {string} animal @param {string} colour @param {Character["bot"]} bot */
const face = (animal, colour, bot) =>
  h(
    "span",
    { class: "avatar", "data-colour": colour, "data-animal": animal },
    h(
      "svg",
      { class: "inked", viewBox: "3 0 94 94", "aria-hidden": "true" },
      head(animal, bot, "wait"),
    ),
  );

/** @param {string} animal @param {string} colour @param {Character["bot"]} bot @param {Mood} mood @param {boolean} crowned */
function whole(animal, colour, bot, mood, crowned) {
  const [, , arms, marks] = MOODS[mood];
  return h(
    "span",
    { class: "figure", "data-colour": colour, "data-animal": animal, "data-mood": mood },
    h(
      "svg",
      { class: "inked", viewBox: "0 0 100 120", "aria-hidden": "true" },
      bot && part("wind-up"),
      animal !== "frog" && part(`tail-${OWN_TAILS.includes(animal) ? animal : "stub"}`),
      part("body"),
      head(animal, bot, mood, crowned),
      h("g", { class: "arms" }, part(`arms-${arms}`), part(`arms-${arms}`, "fur")),
      marks && part(`mark-${marks}`),
    ),
  );
}

const [keptFace, keptWhole] = [describedOnce(face), describedOnce(whole)];

/** A face in a ring of its player's colour. @param {Character} character */
export const avatar = ({ animal, colour, bot }) => keptFace(animal, colour, bot);

/** A whole animal, `--size` tall. @param {Character} character @param {Mood} [mood] @param {boolean} [crowned] */
export const figure = ({ animal, colour, bot }, mood = "wait", crowned = false) =>
  keptWhole(animal, colour, bot, mood, crowned);
