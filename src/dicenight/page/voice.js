// Words for the ear: the browser's own speech, and a live region for screen readers.

import { h } from "./dom.js";
import { preferences } from "./memory.js";

const LINES_KEPT = 6;

// Some browsers load their voices only once asked.
globalThis.speechSynthesis?.getVoices();

// Safari speaks later only if it first spoke during a tap. A swipe does not count.
addEventListener(
  "click",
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
  // Some voices work by sending the text away, and it holds children's names.
  const voices = speechSynthesis
    .getVoices()
    .filter((v) => v.localService && v.lang.startsWith("en"));
  const voice =
    voices.find((v) => v.default) ?? voices.find((v) => v.lang === navigator.language) ?? voices[0];
  if (!voice) return;
  speechSynthesis.speak(
    Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang }),
  );
}

export function hush() {
  if ("speechSynthesis" in window) speechSynthesis.cancel();
}
