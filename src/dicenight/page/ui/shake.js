// Shake to roll. It is off until someone turns it on, and the sensor runs only while it is wanted.

import { prefer, preferences } from "../memory/preferences.js";
import { toggle } from "./controls.js";
import { dialogIsOpen, toast } from "./dialogs.js";
import { _ } from "./gettext.js";
import { redraw } from "./redraw.js";
import { ShakeDetector } from "./shake-detector.js";

// A desktop's browser has the event too, but no sensor.
const canShake = () =>
  isSecureContext && "DeviceMotionEvent" in window && matchMedia("(pointer: coarse)").matches;

/** An iPhone asks its owner, and only during a tap. A refusal turns the switch off. */
async function askForSensor() {
  const sensor = /** @type {{ requestPermission?: () => Promise<string> }} */ (DeviceMotionEvent);
  const answer = await sensor.requestPermission?.().catch(() => "not asked");
  if (answer !== "denied") return;
  prefer("shake", false);
  toast(_("This browser may not feel the device move, so shaking is off."));
  redraw();
}

export const shakeSwitch = () =>
  canShake() &&
  toggle(_("Shake to roll"), preferences.shake, (on) => {
    prefer("shake", on);
    if (on) askForSensor();
  });

export class ShakeToRoll {
  /** @type {AbortController | undefined} */
  #listening;
  #roll;

  /** @param {() => unknown} roll */
  constructor(roll) {
    this.#roll = roll;
  }

  /** @param {boolean} inPlay It must stay so between turns, to tell a new shake from a long one. */
  set(inPlay) {
    const wanted = inPlay && preferences.shake && canShake();
    if (wanted === Boolean(this.#listening)) return;
    this.#listening?.abort();
    this.#listening = wanted ? this.#listen() : undefined;
  }

  #listen() {
    const [listening, detector] = [new AbortController(), new ShakeDetector()];
    const { signal } = listening;
    /** @param {DeviceMotionEvent} motion */
    const moved = ({ accelerationIncludingGravity: felt, timeStamp }) => {
      // A device with no sensor sends one event with nothing in it.
      if (felt?.x == null) return;
      const reading = [felt.x, felt.y ?? 0, felt.z ?? 0];
      if (!detector.feel(reading, timeStamp) || dialogIsOpen()) return;
      this.#roll();
      redraw();
    };
    addEventListener("devicemotion", moved, { signal });
    // The permission does not outlast the browser, though the switch does.
    addEventListener("click", askForSensor, { signal, once: true });
    return listening;
  }
}
