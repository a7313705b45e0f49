// The whole page is drawn again from its state after anything happens: every listener, and every
// promise that one returns, asks for that. Other code calls `redraw()` after it changes state.

let draw = () => {};
let due = false;

/** @param {() => void} drawPage */
export function drawWith(drawPage) {
  draw = drawPage;
}

/** Several calls in one go make one drawing, before the browser next paints. */
export function redraw() {
  if (due) return;
  due = true;
  queueMicrotask(() => {
    due = false;
    draw();
  });
}

/** @param {unknown} result what a listener returned */
export function redrawAfter(result) {
  redraw();
  if (result instanceof Promise) result.finally(redraw);
}
