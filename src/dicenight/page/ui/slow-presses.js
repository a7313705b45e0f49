// A small child holds a button down. Browsers take that for a long press, and open a menu or do
// nothing. Here it is a press, when the finger lifts, on any control.

// Shorter than any platform's long press.
const SLOW = 300;
const CONTROLS = "a, button, summary, label:has([type=checkbox], [type=radio])";

/** @type {{ control: HTMLElement, box: DOMRect, since: number } | null} */
let press = null;

/** @param {TouchEvent} touch */
function begin({ target, touches, timeStamp }) {
  const alone = touches.length === 1 && target instanceof Element;
  // Dice that wait to be rolled take a tap, though they are not buttons.
  const control = alone && (target.closest(CONTROLS) ?? target.closest(".die"));
  press =
    control instanceof HTMLElement
      ? { control, box: control.getBoundingClientRect(), since: timeStamp }
      : null;
}

/** @param {TouchEvent} lift */
function end(lift) {
  const ended = press;
  press = null;
  // The end of a scroll cannot be cancelled.
  if (!ended || !lift.cancelable || lift.timeStamp - ended.since < SLOW) return;
  const { clientX: x, clientY: y } = lift.changedTouches[0];
  const { left, right, top, bottom } = ended.box;
  if (x < left || x > right || y < top || y > bottom) return;
  // Some browsers would click as well.
  lift.preventDefault();
  ended.control.click();
}

function abandon() {
  press = null;
}

export function acceptSlowPresses() {
  addEventListener("touchstart", begin, { capture: true, passive: true });
  addEventListener("touchend", end, { capture: true, passive: false });
  for (const type of ["touchcancel", "scroll"]) addEventListener(type, abandon, { capture: true });
  for (const type of ["contextmenu", "dragstart", "selectstart"])
    addEventListener(type, (event) => press && event.preventDefault(), { capture: true });
}
