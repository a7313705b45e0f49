// Plays the table's sounds, and keeps the sound device asleep in between, since awake it uses CPU.

import { preferences } from "../memory/preferences.js";
import { vibrate } from "./vibration.js";

/** @typedef {typeof import("./sounds/index.js")} Kit */

// Waking can swallow the start of a sound on a wireless speaker, so it stays awake between rolls.
const LINGER = 4000;
// A sound that cannot start this soon would no longer match the picture.
const TOO_LATE = 300;

/** @type {AudioContext | undefined} */
let audio;
/** @type {AudioNode | undefined} */
let out;
/** @type {Promise<Kit | undefined> | undefined} */
let fetching;
// The first start needs a tap. After that, Safari too lets the page wake it at any time.
let allowed = false;
let bedtime = 0;
let timer = 0;

/** Opening the sound device is slow, so it is done before the first tap. */
export function prepareSound() {
  if (!("AudioContext" in window)) return;
  audio = new AudioContext();
  // A browser may start it unasked: on a site that it trusts, or after a phone call.
  audio.onstatechange = () => {
    if (audio?.state !== "running") return;
    allowed = true;
    if (document.hidden) sleep();
    else stayAwake(0);
  };
  const tapped = () => {
    allowed = true;
    wake();
  };
  for (const gesture of ["pointerup", "click", "keydown"])
    addEventListener(gesture, tapped, { capture: true });
  // Waking as the finger lands hides the time that it takes.
  addEventListener("pointerdown", wake, { capture: true });
  document.addEventListener("visibilitychange", () => document.hidden && sleep());
}

/** @returns {Promise<Kit | undefined>} the kit, once it can be heard */
async function wake() {
  if (!audio || !allowed || preferences.muted || document.hidden) return;
  fetching ??= import("./sounds/index.js").catch(() => {
    fetching = undefined;
    return undefined;
  });
  stayAwake(0);
  const [kit] = await Promise.all([fetching, audio.resume().catch(() => {})]);
  return audio.state === "running" ? kit : undefined;
}

/** @param {number} sounding for this many more milliseconds */
function stayAwake(sounding) {
  bedtime = Math.max(bedtime, performance.now() + sounding + LINGER);
  clearTimeout(timer);
  timer = setTimeout(sleep, bedtime - performance.now());
}

/** Whatever was sounding is dropped, or its end would be heard on waking. */
function sleep() {
  out?.disconnect();
  out = undefined;
  audio?.suspend().catch(() => {});
}

/** @param {(kit: Kit) => import("./sounds/notes.js").Note[]} compose @param {number[]} [pulses] */
async function play(compose, pulses) {
  if (pulses) vibrate(pulses);
  const asked = performance.now();
  const kit = await wake();
  if (!audio || !kit || performance.now() - asked > TOO_LATE) return;
  const notes = compose(kit);
  out ??= kit.limiter(audio);
  // A moment ahead, or the first note would lose its attack.
  kit.schedule(notes, out, audio.currentTime + 0.02);
  stayAwake(kit.lengthOf(notes) * 1000);
}

export const sounds = {
  /** @param {number} count of dice */
  tumble: (count) => void play((kit) => kit.tumble(count), [14, 170, 10, 130, 6]),
  click: () => void play((kit) => kit.click()),
  /** @param {number} step from 0 @param {number} steps the dice in a full set */
  hop: (step, steps) => void play((kit) => kit.hop(step, steps), [10]),
  miss: () => void play((kit) => kit.miss()),
  fullSet: () => void play((kit) => kit.fullSet(), [12, 68, 12, 68, 12, 88, 35]),
  fanfare: () => void play((kit) => kit.fanfare()),
  bank: () => void play((kit) => kit.bank()),
  bust: () => void play((kit) => kit.bust()),
  /** @param {number} n the die being counted, from 1 */
  count: (n) => void play((kit) => kit.count(n)),
  /** @param {string} animal @param {import("./sounds/voices.js").Mood} mood */
  voice: (animal, mood) => void play((kit) => kit.voice(animal, mood)),
  clap: () => void play((kit) => kit.clap()),
};
