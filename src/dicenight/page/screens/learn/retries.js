// A review's costliest choices, each of which can be tried again in a dialog.

import { backend } from "../../backend/current.js";
import { button, trouble } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialogs.js";
import { _ } from "../../ui/gettext.js";
import { avatar, icon } from "../../ui/pieces.js";
import { Question } from "../../ui/question.js";
import { h } from "../../ui/render.js";
import { queryOf } from "./editor-state.js";
import { section, waiting } from "./frame.js";
import { editorLink, options, outcome, positionPicture } from "./position.js";

/** @import { Schemas, View } from "../../backend/backend.js" */

/** @param {Schemas["Retry"]} retry @param {View["players"]} players */
const titleOf = ({ seat, move }, players) =>
  _("{name}, move {move}", { name: players[seat].label, move });

/** @param {import("./review-state.js").Reviewed} reviewed */
export function retries({ review, end: { players } }) {
  const buttons = review.retries.map((retry) =>
    button(
      { class: "button retry", onclick: () => openRetry(retry, players) },
      avatar(players[retry.seat]),
      h("span", {}, titleOf(retry, players)),
      icon("repeat"),
    ),
  );
  return buttons.length > 0 && section(_("Try these again"), ...buttons);
}

/** @param {Schemas["Retry"]} retry @param {View["players"]} players */
function openRetry(retry, players) {
  const { position, starter, played } = retry;
  const names = [...players.slice(starter), ...players.slice(0, starter)].map(({ label }) => label);
  /** @type {Question<Schemas["PositionOut"]>} */
  const question = new Question();
  /** @type {Schemas["Answer"] | undefined} */
  let given;

  function body() {
    const judged = question.answer;
    if (!judged) return [waiting(question), trouble(question)];
    const inTheGame = h("p", {}, _("In the game it was “{move}”.", { move: played }));
    return [
      positionPicture(judged, names),
      given
        ? outcome(judged, given, inTheGame, editorLink(position))
        : options(judged, (answer) => {
            given = answer;
          }),
    ];
  }

  question.ask(position, (signal) => backend.position(queryOf(position), { signal }));
  openDialog(() => titleOf(retry, players), body, {
    className: "retrying",
    onclose: () => question.cancel(),
  });
}
