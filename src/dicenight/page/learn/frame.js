// What the learning pages share.

import { call } from "../api.js";
import { fill, h, icon } from "../dom.js";
import { homeLink } from "../parts/controls.js";
import * as words from "../words.js";

/** @import { Child } from "../dom.js" */

/** @param {string} title @param {string} back @param {...Child} children @returns {import("../types.js").Screen} */
export function page(title, back, ...children) {
  const backLink = h(
    "a",
    { class: "round", href: back, "aria-label": words.learn.back },
    icon("back"),
  );
  const bar = h("header", { class: "bar" }, backLink, h("h1", { tabindex: -1 }, title), homeLink());
  return {
    title,
    element: h("div", { class: "page learn", "data-colour": "teal" }, bar, ...children),
  };
}

/** @param {string} title @param {...Child} children */
export const section = (title, ...children) =>
  h("section", { class: "card stack" }, h("h2", {}, title), ...children);

export const problemLine = () => h("p", { class: "problem", role: "alert" });

/**
 * Fetches for one part of a page, one at a time. A request that a newer one has overtaken gives
 * null, and so does a refusal, whose cause goes in `problem`.
 * @param {HTMLElement} problem
 */
export function fetcher(problem) {
  let latest = 0;
  /** @type {Promise<any>} */
  let underWay = Promise.resolve();
  return (/** @type {string} */ path) => {
    const mine = ++latest;
    underWay = underWay.then(async () => {
      if (mine !== latest) return null;
      try {
        const answer = await call("GET", `page/${path}`, { patience: 300_000 });
        fill(problem);
        return mine === latest ? answer : null;
      } catch (error) {
        if (mine === latest) fill(problem, words.sentence(/** @type {Error} */ (error).message));
        return null;
      }
    });
    return underWay;
  };
}

/** Keep the settings in the link, without leaving the page. @param {URLSearchParams} query */
export function keepInLink(query) {
  history.replaceState(null, "", `${location.hash.split("?")[0]}?${query}`);
}

/** The first cell of each row is its heading. @param {string} label @param {Child[]} heads @param {Child[][]} rows */
export function dataTable(label, heads, rows) {
  const body = rows.map(([first, ...cells]) =>
    h("tr", {}, h("th", { scope: "row" }, first), ...cells.map((cell) => h("td", {}, cell))),
  );
  const table = h(
    "table",
    { class: "data" },
    h("thead", {}, h("tr", {}, ...heads.map((head) => h("th", { scope: "col" }, head)))),
    h("tbody", {}, ...body),
  );
  return h("div", { class: "scrolls", tabindex: 0, role: "group", "aria-label": label }, table);
}

/** A chart's table, built only once someone opens it. @param {() => Child[]} build */
export function numbers(build) {
  const body = h("div", { class: "stack" });
  const element = h("details", { class: "numbers" }, h("summary", {}, words.learn.numbers), body);
  const refresh = () => element.open && fill(body, ...build());
  element.addEventListener("toggle", refresh);
  return { element, refresh };
}

/** @param {string} path */
export const csvLink = (path) =>
  h(
    "a",
    { class: "button", href: `api/page/${path}`, download: true },
    icon("bank"),
    words.learn.csv,
  );
