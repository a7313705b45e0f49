import { fill, h } from "../dom.js";
import { button, field, select } from "../parts/controls.js";
import * as words from "../words.js";
import { fetcher, keepInLink, page, problemLine } from "./frame.js";
import { editorLink, positionPicture, question } from "./position.js";

/** @param {URLSearchParams} query */
export function trainerScreen(query) {
  const problem = problemLine();
  const get = fetcher(problem);
  const puzzle = h("section", { class: "card stack", tabindex: -1 }, words.learn.working);

  async function show() {
    keepInLink(query);
    /** @type {import("./position.js").Judged | null} */
    const judged = await get(`puzzle?${query}`);
    puzzle.hidden = problem.hasChildNodes();
    if (!judged) return;
    const afterwards = () => [
      h("p", {}, words.trainer.trap(judged.obvious ?? "")),
      h(
        "div",
        { class: "row wrap" },
        button(
          { class: "button primary", click: () => another().then(() => puzzle.focus()) },
          words.trainer.next,
        ),
        editorLink(judged.position),
      ),
    ];
    fill(puzzle, positionPicture(judged), question(judged, afterwards));
  }

  function another() {
    query.set("seed", `${Math.floor(Math.random() * 1e6)}`);
    return show();
  }

  const grade = select(
    Object.entries(words.trainer.grades),
    query.get("grade") ?? "blunder",
    (value) => {
      query.set("grade", value);
      another();
    },
  );
  query.has("seed") ? show() : another();
  return page(
    words.trainer.title,
    "#/",
    h("div", { class: "card" }, h("p", {}, words.trainer.about), field(words.trainer.grade, grade)),
    problem,
    puzzle,
    h("a", { class: "button", href: "#/position" }, words.trainer.editor),
  );
}
