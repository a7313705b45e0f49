// The home page: a card for each game, this device's games, and the other ways in.

import { edition } from "../../backend/current.js";
import { _ } from "../../ui/gettext.js";
import { appName, gameTitle, labTitle, trainerTitle } from "../../ui/phrases.js";
import { avatar, die, icon } from "../../ui/pieces.js";
import { h } from "../../ui/render.js";
import { storageWarning } from "../../ui/storage-warning.js";
import { myGames } from "./my-games.js";
import { waysIn } from "./ways-in.js";

const cards = () => [
  {
    game: "one-o-five",
    mascot: { animal: "rabbit", colour: "red" },
    dice: [1, 1, 1, 4, 2],
    about: _("A race of luck"),
    suits: _("Age 3 and up · 5 to 30 minutes"),
  },
  {
    game: "octo",
    mascot: { animal: "owl", colour: "teal" },
    dice: [5, 5, 5, 6, 2, 4, 1, 3],
    about: _("Push your luck"),
    suits: _("Age 7 and up · 5 to 20 minutes"),
  },
];

/** @returns {import("../../ui/screen.js").Screen} */
export function homeScreen() {
  const [games, ways] = [myGames(), waysIn()];
  const view = () =>
    h(
      "div",
      { class: "page home" },
      h("header", {}, h("h1", { tabindex: -1 }, appName()), h("p", {}, _("Pick a game!"))),
      storageWarning(),
      h("div", { class: "games" }, ...cards().map(gameCard)),
      games.unfinished(),
      ways.view(),
      h(
        "nav",
        { class: "row wrap" },
        h("a", { class: "button", href: "#/lab" }, icon("chart"), labTitle()),
        h("a", { class: "button", href: "#/train" }, icon("hint"), trainerTitle()),
      ),
      games.finished(),
      edition.homeNote(),
      h("p", { class: "quiet centred" }, _("Octo is a game by Reiner Knizia.")),
    );
  function leave() {
    games.stop();
    ways.stop();
  }
  return { title: appName, view, leave };
}

/** @param {ReturnType<typeof cards>[number]} card */
const gameCard = ({ game, mascot, dice, about, suits }) =>
  h(
    "a",
    { class: "game-card", href: `#/new/${game}`, "data-colour": mascot.colour },
    h(
      "span",
      { class: "picture wood" },
      avatar(mascot),
      h(
        "span",
        { class: "spill", "data-game": game },
        ...dice.map((face) => die(face, face === dice[0] ? "own" : "")),
      ),
    ),
    h(
      "span",
      { class: "about" },
      h("h2", {}, gameTitle(game)),
      h("span", {}, about),
      h("span", { class: "quiet" }, suits),
    ),
    h("span", { class: "go" }, icon("play")),
  );
