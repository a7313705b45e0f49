// The second half of a double tap must not land on whatever has replaced the first half's button.

const DOUBLE_TAP = 500;

/** @type {{ control: Element, box: DOMRect } | null} */
let first = null;
let timer = 0;

/** @param {MouseEvent} click */
function guard(click) {
  // A click from the keyboard, or passed on by a label, has no place on the screen.
  if (click.detail === 0 || !(click.target instanceof Element)) return;
  const control = click.target.closest("label") ?? click.target.closest("a, button, summary");
  if (!control) return;
  const { clientX: x, clientY: y } = click;
  if (
    first &&
    first.control !== control &&
    x > first.box.left &&
    x < first.box.right &&
    y > first.box.top &&
    y < first.box.bottom
  ) {
    click.preventDefault();
    click.stopPropagation();
    return;
  }
  first = { control, box: control.getBoundingClientRect() };
  clearTimeout(timer);
  timer = setTimeout(() => {
    first = null;
  }, DOUBLE_TAP);
}

export const guardDoubleTaps = () => addEventListener("click", guard, { capture: true });
