// The browser's address: a screen's settings are kept in it, and the editor's way back beside it.

/** The puzzle or review that was last on show. @type {string | undefined} */
let lastRoute;

/** Keep the settings in the link, without leaving the screen. @param {string} route */
export function keepInAddress(route) {
  if (location.hash !== route) history.replaceState(history.state, "", route);
}

/** Make this the screen that the editor goes back to. @param {string} route */
export function returnHere(route) {
  lastRoute = route;
}

/** Where the editor was opened from. It is kept in the history, so that a reload knows too.
 * @returns {string} */
export function wayBack() {
  const route = history.state?.wayBack ?? lastRoute ?? "#/";
  history.replaceState({ ...history.state, wayBack: route }, "");
  return route;
}
