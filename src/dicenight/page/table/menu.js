import { h, icon, refill, upTo } from "../dom.js";
import {
  button,
  field,
  pictureChoice,
  preference,
  select,
  toggle,
  tucked,
} from "../parts/controls.js";
import { showHowTo } from "../parts/how-to.js";
import { die } from "../parts/pieces.js";
import { askFirst, openDialog } from "../parts/popups.js";
import * as words from "../words.js";
import { hasChances } from "./chances.js";
import { openSeats } from "./seats.js";

/** @import { View } from "../types.js" */
/** @import { Desk } from "./desk.js" */

/** @param {View} view */
export function downloadLink({ id, game }) {
  const name = `${game}-${new Date().toISOString().slice(0, 10)}.json`;
  return h(
    "a",
    { class: "button", href: `api/tables/${id}/record`, download: name },
    icon("bank"),
    words.table.download,
  );
}

/** @param {Desk} desk */
export function openMenu(desk) {
  const { view, isHost } = desk;
  /** @param {string} picture @param {string} label @param {() => unknown} open */
  const leadsTo = (picture, label, open) => {
    const click = () => {
      dialog.close();
      open();
    };
    return button({ click }, icon(picture), label);
  };
  const paces = Object.entries(words.table.paces).sort(([a], [b]) => Number(b) - Number(a));
  const pace = paces.find(([seconds]) => Number(seconds) <= view.pace + 0.5)?.[0] ?? "0.8";
  const dialog = openDialog(
    words.table.menu,
    h(
      "div",
      { class: "row wrap" },
      leadsTo("help", words.common.howTo, () => showHowTo(view.game)),
      view.started && leadsTo("phones", words.table.players, () => openSeats(desk)),
      isHost &&
        view.race &&
        view.started &&
        !view.over &&
        leadsTo("crown", words.race.changes, () => openChanges(desk)),
      downloadLink(view),
    ),
    hasChances(view) && preference("chances", () => desk.redraw()),
    view.race && view.dice === "app" && preference("find"),
    view.race && preference("quiz"),
    view.octo && view.hints && preference("tutor"),
    preference("speech"),
    isHost &&
      view.players.some(({ bot }) => bot) &&
      field(
        words.table.pace,
        select(paces, pace, (seconds) => desk.ask("PATCH", "", { pace: Number(seconds) })),
      ),
    h("div", {}, preference("keys"), h("p", { class: "quiet" }, words.settings.keyList)),
    view.proof &&
      tucked(words.table.fairDice, h("p", {}, words.table.proof), h("code", {}, view.proof.hash)),
    isHost && leadsTo("close", words.table.delete, () => deleteTable(desk)),
  );
}

/** @param {Desk} desk */
async function deleteTable(desk) {
  const answers = { safe: words.common.cancel, bold: words.table.delete };
  if (await askFirst(words.table.delete, [words.table.confirmDelete], answers))
    desk.ask("DELETE", "");
}

/** One-O-Five's changes in mid-game. The server lists those on offer. @param {Desk} desk */
function openChanges(desk) {
  const form = h("div", { class: "stack" });
  let attempts = 0;

  /** The form is drawn again afterwards, so a refused change springs back. @param {string} move */
  async function change(move) {
    await desk.catchUp();
    await desk.move(move);
    attempts += 1;
    draw();
  }

  function draw() {
    const { race, players, revision } = desk.view;
    if (!race) return;
    /** @param {string} label @param {boolean} on @param {string} move @param {string} key */
    const option = (label, on, move, key) =>
      toggle(label, on, () => change(move), {
        disabled: !race.changes.includes(move),
        "data-key": key,
      });
    const numbers = upTo(6).map((n) => ({
      value: `${n + 1}`,
      label: words.faces(n + 1),
      picture: die(n + 1),
      disabled: n + 1 !== race.up_to && !race.changes.includes(`set up_to ${n + 1}`),
    }));
    refill(form, [revision, attempts], () => [
      pictureChoice(words.setup.upTo, numbers, `${race.up_to}`, (number) =>
        change(`set up_to ${number}`),
      ),
      ...players.map(({ label, keep_rolling }, seat) =>
        option(
          words.race.keepRolling(label),
          keep_rolling,
          `set keep_rolling ${seat} ${keep_rolling ? "off" : "on"}`,
          `seat-${seat}`,
        ),
      ),
      option(words.setup.playOn, race.play_on, "set play_on", "play-on"),
    ]);
  }

  draw();
  desk.watchers.add(draw);
  const dialog = openDialog(
    words.race.changes,
    h("p", { class: "quiet" }, words.race.betweenTurns),
    form,
  );
  dialog.addEventListener("close", () => desk.watchers.delete(draw));
}
