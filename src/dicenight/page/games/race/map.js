// Draws the race as a place, with every animal on one path.

import { animate, confetti } from "../../ui/anim.js";
import { figure, upTo } from "../../ui/pieces.js";
import { redraw } from "../../ui/redraw.js";
import { h } from "../../ui/render.js";
import { sky } from "../../ui/sky.js";
import { once } from "../motion.js";
import { drawLands, stoneSize } from "./lands.js";
import { moodOf } from "./moods.js";
import { layPath, pointAt, standingPlaces } from "./path.js";
import { runnersOf } from "./runners.js";
import { HOP } from "./steps.js";

/** @import { VNode } from "../../ui/render.js" */
/** @import { RaceBoard } from "./board.js" */
/** @import { Path, Point } from "./path.js" */

const MOST_THAT_CLAP = 8;

/** The room that the page gives the picture. */
let room = { width: 0, height: 0 };
const measurer = new ResizeObserver(([{ target, contentRect }]) => {
  if (!target.isConnected) return measurer.unobserve(target);
  room = { width: Math.round(contentRect.width), height: Math.round(contentRect.height) };
  redraw();
});

/** @type {{ key: string, path: Path, lands: VNode } | undefined} */
let kept;

/** @param {number} lands @param {number} hops */
function backdrop(lands, hops) {
  const key = [room.width, room.height, lands, hops].join();
  if (kept?.key === key) return kept;
  const path = layPath(room.width, room.height, lands);
  kept = { key, path, lands: drawLands(path, hops) };
  return kept;
}

/** @param {RaceBoard} board */
export function raceMap(board) {
  const { step, winner } = board;
  const props = {
    key: "scene",
    class: "scene",
    "aria-hidden": "true",
    created: (/** @type {Element} */ scene) => measurer.observe(scene),
    drawn: once(step?.kind === "cheer" ? step : winner !== undefined, confetti),
  };
  return h("div", props, sky(), ...(room.width && room.height ? picture(board) : []));
}

/** @param {RaceBoard} board */
function picture(board) {
  const { view } = board.table;
  const runners = runnersOf(view, board.midRoll);
  const mover = runners.find(({ moving }) => moving) ?? runners[0];
  // With handicaps the stones are the mover's, since a hop is as long as their dice are few.
  const { path, lands } = backdrop(view.race?.up_to ?? 6, mover.dice);
  const progress = runners.map((runner) => runner.progress);
  const places = standingPlaces(path, progress, mover.seat);
  const clapping = board.step?.festive && runners.length <= MOST_THAT_CLAP;
  const animals = runners.map(({ player, seat, moving, place, leads }) => {
    const { x, y, scale } = places[seat];
    const mood = moving ? moodOf(board) : clapping ? "clap" : place ? "wave" : "wait";
    const style = {
      width: `${path.unit * scale}px`,
      height: `${path.unit * scale}px`,
      translate: `${x}px ${y}px`,
      "z-index": Math.round(y + (moving ? path.unit : 0)),
    };
    return h(
      "span",
      {
        key: player.id,
        class: "runner",
        "data-colour": player.colour,
        style,
        drawn: (runner) => travel(runner, { x, y, progress: progress[seat], path }),
      },
      figure(player, mood, leads),
    );
  });
  const toCome = upTo(mover.dice - mover.aside).map((n) => {
    const { x, y } = pointAt(path, mover.progress + (n + 1) / mover.dice);
    const style = { "--size": `${stoneSize(path, mover.dice)}px`, translate: `${x}px ${y}px` };
    return h("span", { class: "next-stone", "data-colour": mover.player.colour, style });
  });
  const { x, y } = places[mover.seat];
  const light = { translate: `${x}px ${y}px` };
  return [
    lands,
    h(
      "div",
      { class: "runners", style: { "--size": `${path.unit}px` } },
      h("span", { key: `light ${mover.seat}`, class: "light", style: light }),
      h("div", {}, ...toCome),
      ...animals,
    ),
  ];
}

/** @typedef {Point & { progress: number, path: Path }} Stop */
/** @type {WeakMap<Element, Stop>} */
const lastStop = new WeakMap();

/** A step forward is a hop, and making room for another is a shuffle. @param {Element} runner @param {Stop} to */
function travel(runner, to) {
  const from = lastStop.get(runner);
  lastStop.set(runner, to);
  if (!from || from.path.unit !== to.path.unit || (from.x === to.x && from.y === to.y)) return;
  const lift = to.progress > from.progress ? to.path.unit * 0.6 : 0;
  const frames = [
    { translate: `${from.x}px ${from.y}px`, easing: "cubic-bezier(.2,.5,.6,.9)" },
    {
      translate: `${(from.x + to.x) / 2}px ${(from.y + to.y) / 2 - lift}px`,
      easing: "cubic-bezier(.4,.1,.8,.5)",
    },
    {},
  ];
  animate(runner, frames, { duration: HOP * 0.85 });
}
