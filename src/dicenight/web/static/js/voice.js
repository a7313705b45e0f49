// Words for the ear: the browser's own speech, and a live region for screen readers.

import { h } from "./dom.js";
import { preferences } from "./memory.js";

const LINES_KEPT = 6;

// Safari speaks later only if it first spoke during a tap.
addEventListener(
  "touchend",
  () => globalThis.speechSynthesis?.speak(new SpeechSynthesisUtterance("")),
  { once: true },
);

/** Each line is a new node, so that a repeated result is read out again. @param {string} text */
export function announce(text) {
  const log = document.getElementById("announcer");
  log?.append(h("p", {}, text));
  if (log && log.children.length > LINES_KEPT) log.firstChild?.remove();
}

/** @param {string} text @param {{ asked?: boolean, interrupt?: boolean }} [how] */
export function speak(text, { asked = false, interrupt = asked } = {}) {
  if (!("speechSynthesis" in window) || !(asked || (preferences.speech && !preferences.muted)))
    return;
  if (interrupt) hush();
  const utterance = new SpeechSynthesisUtterance(text);
  // Some voices work by sending the text away, and it holds children's names.
  const voices = speechSynthesis
    .getVoices()
    .filter((v) => v.localService && v.lang.startsWith("en"));
  utterance.voice =
    voices.find((voice) => voice.default) ??
    voices.find((v) => v.lang === navigator.language) ??
    voices[0] ??
    null;
  utterance.lang = utterance.voice?.lang ?? "en";
  if (utterance.voice || !speechSynthesis.getVoices().length) speechSynthesis.speak(utterance);
}

export function hush() {
  if ("speechSynthesis" in window) speechSynthesis.cancel();
}
