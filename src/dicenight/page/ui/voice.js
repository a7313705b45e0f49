// Words for the ear: the browser's own speech, and `announce` for screen readers.

import { preferences } from "../memory/preferences.js";
import { LOCALE } from "./gettext.js";

export { announce } from "./dialogs.js";

// Apple's joke and robot voices. Their names are translated, but their ids are not.
const NOVELTY = /^com\.apple\.(speech\.synthesis\.voice|eloquence)\./;

export function prepareVoice() {
  if (!("speechSynthesis" in window)) return;
  // Some browsers load their voices only once asked.
  speechSynthesis.getVoices();
  // Safari speaks later only if it first spoke during a tap. A swipe does not count.
  addEventListener("click", () => speechSynthesis.speak(new SpeechSynthesisUtterance("")), {
    once: true,
  });
}

/**
 * The best voice for the page's language, if there is one.
 * @template {Pick<SpeechSynthesisVoice, "localService" | "lang" | "default" | "voiceURI">} Voice
 * @param {Voice[]} all @param {string} accent The browser's language, such as en-US.
 * @returns {Voice | undefined}
 */
export function chooseVoice(all, accent) {
  // Some voices work by sending the text away, and it holds children's names.
  const local = all.filter((v) => v.localService && v.lang.startsWith(LOCALE.split("-")[0]));
  // Safari marks every voice as the default, which says nothing.
  const chosen = local.filter((voice) => voice.default);
  if (chosen.length === 1) return chosen[0];
  const plain = local.filter((voice) => !NOVELTY.test(voice.voiceURI));
  const voices = plain.length ? plain : local;
  return voices.find((voice) => voice.lang.replace("_", "-") === accent) ?? voices[0];
}

/** @param {string} text @param {{ asked?: boolean, interrupt?: boolean }} [how] */
export function speak(text, { asked = false, interrupt = asked } = {}) {
  if (!("speechSynthesis" in window) || !(asked || (preferences.speech && !preferences.muted)))
    return;
  if (interrupt) hush();
  const voice = chooseVoice(speechSynthesis.getVoices(), navigator.language);
  if (!voice) return;
  speechSynthesis.speak(
    Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang }),
  );
}

export function hush() {
  if ("speechSynthesis" in window) speechSynthesis.cancel();
}
