// A game, looked back on.

import { call } from "../api.js";
import { fill, h, icon, unseen, upTo } from "../dom.js";
import { button } from "../parts/controls.js";
import { avatar, die, nameOf } from "../parts/pieces.js";
import { openDialog, toast } from "../parts/popups.js";
import * as words from "../words.js";
import { dataTable, fetcher, page, problemLine, section } from "./frame.js";
import { editorLink, positionPicture, queryOf, question } from "./position.js";
import { timeline } from "./timeline.js";

/** @import { View } from "../types.js" */
/** @typedef {{ index: number, seat: number, starter: number, played: string, position: import("./position.js").Position }} Retry */

/**
 * @typedef {{
 *   exact: boolean, history: number[][], turning_point: [number, number] | null, retries: Retry[],
 *   players: { luck: number, skill: number, gifts: number, unjudged: number }[], decisions: { seat: number }[],
 *   faces: { counts: number[], low: number, high: number, unusual: number[] }[],
 *   seed: { verified: boolean | null, rolls: number, hash: string, cause: string },
 * }} Review
 */

/** @param {string} id */
export function reviewScreen(id) {
  const problem = problemLine();
  const get = fetcher(problem);
  const body = h(
    "div",
    { class: "stack roomy" },
    h("p", { class: "centred", role: "status" }, words.learn.working),
  );

  async function load() {
    /** @type {Review | null} */
    const review = await get(`tables/${id}/review`);
    /** @type {View | null} */
    const view = review && (await call("GET", `tables/${id}`).catch(toast));
    if (!view || !review) return fill(body);
    const course = timeline(view, review.history, review.exact);
    fill(
      body,
      course.element,
      accounts(view, review, course.show),
      retries(view, review),
      fairness(view, review),
    );
  }

  load();
  return page(words.review.title, `#/t/${id}`, problem, body);
}

/** @param {View} view @param {Review} review @param {(move: number) => void} show */
function accounts(view, review, show) {
  const parts = /** @type {(keyof typeof words.review.parts)[]} */ (
    view.octo ? ["luck", "skill", "gifts"] : ["luck"]
  );
  if (review.players.some(({ unjudged }) => Math.abs(unjudged) >= 0.005)) parts.push("unjudged");
  const items = review.players.map((account, seat) => {
    const player = view.players[seat];
    const chose = review.decisions.some((decision) => decision.seat === seat);
    const figures = parts.map((part) =>
      h("span", {}, `${words.review.parts[part]} `, h("b", {}, words.signed(account[part]))),
    );
    return h(
      "li",
      { class: "account", "data-colour": player.colour },
      avatar(player),
      h(
        "div",
        {},
        nameOf(player),
        h("p", {}, words.review.verdict(account, chose)),
        h("p", { class: "figures" }, ...figures),
      ),
    );
  });
  const [index, swing] = review.turning_point ?? [];
  return section(
    words.review.accounts,
    view.race && h("p", {}, words.review.allLuck),
    h("ul", { class: "stack" }, ...items),
    h("p", { class: "quiet" }, view.octo ? words.review.key : words.review.raceKey),
    index !== undefined &&
      h(
        "div",
        { class: "field" },
        words.review.turned(index + 1, swing ?? 0),
        button({ class: "button tight", click: () => show(index + 1) }, words.review.showMe),
      ),
  );
}

/** @param {View} view @param {Review} review */
function retries(view, review) {
  /** @param {Retry} retry @param {string} title */
  async function open({ position, starter, played }, title) {
    const judged = await call("GET", `page/position?${queryOf(position)}`).catch(toast);
    if (!judged || document.querySelector("dialog")) return;
    const names = view.players.map(
      (_, seat) => view.players[(starter + seat) % view.players.length].label,
    );
    openDialog(
      title,
      positionPicture(judged, names),
      question(judged, () => [h("p", {}, words.review.played(played)), editorLink(position)]),
    );
  }
  const buttons = review.retries.map((retry) => {
    const player = view.players[retry.seat];
    const title = words.review.retry(player.label, retry.index + 1);
    return button(
      { class: "button retry", click: () => open(retry, title) },
      avatar(player),
      h("span", {}, title),
      icon("repeat"),
    );
  });
  return buttons.length > 0 && section(words.review.retries, ...buttons);
}

/** @param {View} view @param {Review} review */
function fairness(view, { faces, seed }) {
  const heads = [
    words.octo.player,
    ...upTo(6).map((n) => h("span", {}, die(n + 1), unseen(words.faces(n + 1)))),
    words.review.usual,
  ];
  const rows = faces.map(({ counts, low, high, unusual }, seat) => [
    nameOf(view.players[seat]),
    ...counts.map((count, n) => (unusual.includes(n + 1) ? h("b", {}, `${count}*`) : `${count}`)),
    `${low}–${high}`,
  ]);
  const check = seed.verified
    ? words.review.verified(seed.rolls)
    : (seed.verified === false ? words.review.failed : words.review.unverified)(seed.cause);
  return section(
    words.review.fair,
    dataTable(words.review.fair, heads, rows),
    h("p", { class: "quiet" }, words.review.range),
    view.dice === "app" && h("p", {}, check),
    seed.verified && h("code", {}, seed.hash),
  );
}
