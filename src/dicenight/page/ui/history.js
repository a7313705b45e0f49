// The browser's history: following the address, and letting Back close a dialog.
//
// A dialog adds an entry with the same address, and marks the one beneath it. Going back is not
// instant, and would race with the next dialog or address, so closing a dialog leaves its entry
// where it is. Back later steps over the marked one.

const STEP_TIME = 400;

/** @param {object} news */
const withState = (news) => ({ ...history.state, ...news });

/** Give the next Back to a dialog. */
export function catchBack() {
  if (history.state?.dialog === "own") return;
  history.replaceState(withState({ dialog: "beneath" }), "");
  history.pushState(withState({ dialog: "own" }), "");
}

/**
 * @param {() => void} arrived The address has changed.
 * @param {() => boolean} closeDialog Says whether there was one to close.
 */
export function followHistory(arrived, closeDialog) {
  let steppingOver = false;
  let timer = 0;
  addEventListener("popstate", () => {
    steppingOver = false;
    if (history.state?.dialog !== "beneath") return;
    history.replaceState(withState({ dialog: null }), "");
    steppingOver = !closeDialog();
    if (steppingOver) history.back();
  });
  addEventListener("hashchange", () => {
    clearTimeout(timer);
    // An entry that is being stepped over is shown only if there proves to be none before it.
    if (steppingOver) timer = setTimeout(arrived, STEP_TIME);
    else arrived();
  });
}
