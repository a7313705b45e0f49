// A flick of the finger across the dice.

// A flick covers this many pixels within this many milliseconds.
const FAR = 36;
const QUICK = 180;

/** @typedef {{ x: number, y: number, time: number }} Point */

// Listeners are made anew at each drawing, so the stroke is kept here.
/** @type {{ start: Point, trail: Point[], thrown: boolean } | null} */
let stroke = null;

/** @param {PointerEvent} event @returns {Point} */
const pointOf = ({ clientX: x, clientY: y, timeStamp: time }) => ({ x, y, time });

/**
 * Listeners for an element. A quick stroke throws, once, and a tap is left alone.
 * @param {() => unknown} onThrow @returns {import("./render.js").Props}
 */
export const flick = (onThrow) => ({
  /** @param {Element} element */
  created(element) {
    // These come many times a second, so they do not go through the renderer, which would redraw.
    element.addEventListener("touchmove", /** @type {EventListener} */ (keepStill), {
      passive: false,
    });
    element.addEventListener("pointermove", /** @type {EventListener} */ (follow));
    element.addEventListener("pointerdown", /** @type {EventListener} */ (begin));
  },
  onflick: onThrow,
});

/** @param {PointerEvent} down */
function begin(down) {
  const start = pointOf(down);
  stroke = down.isPrimary && down.button === 0 ? { start, trail: [start], thrown: false } : null;
  const over = new AbortController();
  const end = () => {
    if (stroke?.thrown) swallowClick();
    stroke = null;
    over.abort();
  };
  for (const type of ["pointerup", "pointercancel"])
    addEventListener(type, end, { capture: true, signal: over.signal });
}

/** @param {PointerEvent} move */
function follow(move) {
  const { currentTarget: element, pointerType } = move;
  if (!stroke || stroke.thrown || !(element instanceof Element)) return;
  const now = pointOf(move);
  stroke.trail = [...stroke.trail.filter(({ time }) => now.time - time <= QUICK), now];
  if (!stroke.trail.some(({ x, y }) => Math.hypot(now.x - x, now.y - y) >= FAR)) return;
  if (pointerType !== "mouse" && scrolls(element, stroke.start, now)) return;
  stroke.thrown = true;
  element.dispatchEvent(new Event("flick"));
}

/** A browser that began to pan would take the stroke away. @param {TouchEvent} move */
function keepStill(move) {
  const { currentTarget: element, touches } = move;
  if (!stroke || !move.cancelable || !(element instanceof Element)) return;
  const now = { x: touches[0].clientX, y: touches[0].clientY, time: move.timeStamp };
  // A tap wobbles, and Safari would not click after it.
  if (Math.hypot(now.x - stroke.start.x, now.y - stroke.start.y) < 10) return;
  if (!scrolls(element, stroke.start, now)) move.preventDefault();
}

/** Whether the stroke is for moving a page that does not fit, as with large text or a zoom.
 * @param {Element} element @param {Point} from @param {Point} to */
function scrolls(element, from, to) {
  if ((visualViewport?.scale ?? 1) > 1.01) return true;
  if (Math.abs(to.x - from.x) > Math.abs(to.y - from.y)) return false;
  for (let box = element.parentElement; box; box = box.parentElement) {
    const may = !box.parentElement || /auto|scroll/.test(getComputedStyle(box).overflowY);
    if (may && box.scrollHeight > box.clientHeight + 1) return true;
  }
  return false;
}

/** A mouse clicks at the end of any stroke. */
function swallowClick() {
  /** @param {Event} click */
  const swallow = (click) => click.stopImmediatePropagation();
  addEventListener("click", swallow, { capture: true });
  setTimeout(() => removeEventListener("click", swallow, { capture: true }));
}
