import { call, Refusal } from "../api.js";
import { fill, h, icon } from "../dom.js";
import { keepPass } from "../memory.js";
import { button } from "../parts/controls.js";
import { avatar, die } from "../parts/pieces.js";
import * as words from "../words.js";
import { myGames } from "./my-games.js";

/** @import { GameName, Screen } from "../types.js" */

const TABLE_CODE_LENGTH = 6;

/** @returns {Screen} */
export function homeScreen() {
  const games = myGames();
  const element = h(
    "div",
    { class: "page home" },
    h("header", {}, h("h1", { tabindex: -1 }, words.common.app), h("p", {}, words.home.tagline)),
    h("div", { class: "games" }, gameCard("one-o-five"), gameCard("octo")),
    games.unfinished,
    waysIn(),
    h(
      "nav",
      { class: "row wrap" },
      h("a", { class: "button", href: "#/lab" }, icon("chart"), words.lab.title),
      h("a", { class: "button", href: "#/train" }, icon("hint"), words.trainer.title),
    ),
    games.finished,
    h("p", { class: "quiet centred" }, words.home.credit),
  );
  return { element, title: words.common.app, leave: games.stop };
}

/** @param {GameName} game */
function gameCard(game) {
  const { title, about, suits, takes } = words.games[game];
  const octo = game === "octo";
  const dice = (octo ? [5, 5, 5, 6, 2, 4, 1, 3] : [1, 1, 1, 4, 2]).map((face, n) =>
    die(face, n < 3 ? "own" : ""),
  );
  const mascot = avatar(
    octo ? { animal: "owl", colour: "teal" } : { animal: "rabbit", colour: "red" },
  );
  return h(
    "a",
    { class: "game-card", href: `#/new/${game}`, "data-colour": octo ? "teal" : "red" },
    h(
      "span",
      { class: "picture wood" },
      mascot,
      h("span", { class: "spill", "data-game": game }, ...dice),
    ),
    h(
      "span",
      { class: "about" },
      h("h2", {}, title),
      h("span", {}, about),
      h("span", { class: "quiet" }, `${suits} · ${takes}`),
    ),
    h("span", { class: "go" }, icon("play")),
  );
}

function waysIn() {
  const problem = h("p", { class: "problem", role: "alert" });
  const code = h("input", {
    id: "code",
    type: "text",
    required: true,
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
  });
  const file = h("input", { type: "file", hidden: true, change: open });

  /** @param {Promise<{ id: string, token?: string, device: number }>} request @param {(refusal: Refusal) => string} explain */
  async function enter(request, explain) {
    fill(problem);
    try {
      const { id, token, device } = await request;
      if (token) keepPass(id, { token, device });
      location.hash = `#/t/${id}`;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      fill(problem, error.status ? explain(error) : error.message);
    }
  }

  /** @param {Event} event */
  function join(event) {
    event.preventDefault();
    const link = code.value.match(/#\/t\/\w+/);
    if (link) return location.assign(link[0]);
    const forHost = code.value.replace(/\W/g, "").length > TABLE_CODE_LENGTH + 2;
    enter(
      call("POST", forHost ? "recover" : "find", { body: { code: code.value.slice(0, 40) } }),
      (refusal) =>
        refusal.status === 404 && !forHost ? words.home.wrongCode : words.sentence(refusal.message),
    );
  }

  async function open() {
    const body = file.files?.[0];
    if (body)
      await enter(call("POST", "imports", { body }), (refusal) =>
        words.home.badRecord(refusal.message),
      );
    file.value = "";
  }

  return h(
    "div",
    { class: "card ways-in" },
    h(
      "form",
      { submit: join },
      h("label", { for: "code" }, words.home.join),
      code,
      button({ type: "submit" }, words.home.go),
    ),
    button({ click: () => file.click() }, icon("file"), words.home.open),
    file,
    problem,
  );
}
