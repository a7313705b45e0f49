// Wooden clicks and xylophone notes, made on the spot so that there is nothing to download.

import { preferences } from "../memory/preferences.js";

const SCALE = [392, 440, 523, 587, 659, 784, 880, 1047, 1175];

/** @type {AudioContext | undefined} */
let audio;

/** Opening the sound device is slow, so it is done before the first tap. Only a tap may start it. */
export function prepareSound() {
  audio = new AudioContext();
  for (const gesture of ["pointerup", "keydown"])
    addEventListener(gesture, () => audio?.state === "running" || audio?.resume());
}

/** @param {number} pitch @param {number} delay @param {number} length seconds */
function strike(pitch, delay, length) {
  if (preferences.muted || audio?.state !== "running") return;
  const start = audio.currentTime + delay;
  const tone = new OscillatorNode(audio, { type: "triangle", frequency: pitch });
  const loudness = new GainNode(audio);
  loudness.gain.setValueAtTime(0.18, start);
  loudness.gain.exponentialRampToValueAtTime(0.001, start + length);
  tone.connect(loudness).connect(audio.destination);
  tone.start(start);
  tone.stop(start + length);
}

/** @param {...number} steps up the scale */
export function notes(...steps) {
  for (const [index, step] of steps.entries()) strike(SCALE[step], index * 0.12, 0.45);
}

export function rattle() {
  for (const delay of [0, 0.05, 0.12, 0.2, 0.31, 0.4])
    strike(700 + Math.random() * 700, delay, 0.04);
}

export const fanfare = () => notes(2, 4, 5, 7, 5, 7);

export function sigh() {
  for (const [index, pitch] of [294, 262, 196].entries()) strike(pitch, index * 0.18, 0.5);
}
