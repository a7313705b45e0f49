// Any Octo position, with every choice ranked. The link holds the position.

import { fill, h } from "../dom.js";
import { field, toggle } from "../parts/controls.js";
import { ranking } from "../parts/ranking.js";
import * as words from "../words.js";
import { fetcher, keepInLink, page, problemLine } from "./frame.js";
import { positionPicture } from "./position.js";

const EXAMPLE = "totals=0,0&rolled=12234555";

/** @param {URLSearchParams} given */
export function editorScreen(given) {
  const query = given.toString() ? given : new URLSearchParams(EXAMPLE);
  const problem = problemLine();
  const get = fetcher(problem);
  const answer = h("section", { class: "card stack" }, words.learn.working);
  /** @type {HTMLInputElement} */
  const link = h("input", { type: "text", readonly: true, focus: () => link.select() });

  async function show() {
    keepInLink(query);
    link.value = location.href;
    /** @type {import("./position.js").Judged | null} */
    const judged = await get(`position?${query}`);
    answer.hidden = problem.hasChildNodes();
    if (!judged) return;
    const chance = () => [
      h("p", {}, words.trainer.noChoice(judged.win[judged.position.mover], judged.exact)),
    ];
    fill(answer, positionPicture(judged), ...(judged.choices.length ? ranking(judged) : chance()));
  }

  /** @param {string} name @param {string} value */
  function set(name, value) {
    value ? query.set(name, value) : query.delete(name);
    show();
  }

  /** @param {string} name @param {string} label @param {number} [from] what people count it from, if the link counts from 0 */
  function entry(name, label, from = 0) {
    const shift = (/** @type {string} */ text, /** @type {number} */ by) =>
      by && /^\d+$/.test(text) ? `${Number(text) + by}` : text;
    const optional = {
      placeholder: name === "round" || from ? words.trainer.fitting : null,
      inputmode: name === "totals" ? null : "numeric",
    };
    /** @type {HTMLInputElement} */
    const input = h("input", {
      type: "text",
      autocomplete: "off",
      value: shift(query.get(name) ?? "", from),
      ...optional,
      input: () => set(name, shift(input.value.trim(), -from)),
    });
    return field(label, input);
  }

  show();
  return page(
    words.trainer.editor,
    "#/train",
    h(
      "div",
      { class: "card stack editor" },
      ...Object.entries(words.trainer.fields).map(([name, label]) => entry(name, label)),
      entry("mover", words.trainer.moverNumber, 1),
      toggle(words.setup.rotate, query.get("rotate_start") === "true", (on) =>
        set("rotate_start", on ? "true" : ""),
      ),
      field(words.trainer.link, link),
    ),
    problem,
    answer,
  );
}
