// What this device remembers, by name. If the browser will not store it, it is kept in this tab's
// history instead, which outlasts a reload but not the tab.

const PREFIX = "dicenight.";

/** The JSON of what could not be stored. @type {Record<string, string>} */
const unstored = { ...globalThis.history?.state?.unstored };

/** @template {object} T @param {string} name @param {T} usual @returns {T} */
export function recall(name, usual) {
  return { ...usual, ...stored(name), ...JSON.parse(unstored[name] ?? "{}") };
}

/** @param {string} name */
function stored(name) {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + name) ?? "{}");
  } catch {
    return {};
  }
}

/** @param {string} name @param {object} value */
export function remember(name, value) {
  const text = JSON.stringify(value);
  try {
    localStorage.setItem(PREFIX + name, text);
    delete unstored[name];
  } catch {
    unstored[name] = text;
  }
}

/** @type {boolean | undefined} */
let writable;

/** Whether what is remembered outlasts this tab. */
export function storageWorks() {
  writable ??= canWrite();
  return writable && Object.keys(unstored).length === 0;
}

function canWrite() {
  try {
    localStorage.setItem(`${PREFIX}trial`, "{}");
    localStorage.removeItem(`${PREFIX}trial`);
    return true;
  } catch {
    return false;
  }
}

/** Each entry in the history has its own state, so this is done after every drawing. */
export function backUpInHistory() {
  if (JSON.stringify(history.state?.unstored ?? {}) === JSON.stringify(unstored)) return;
  try {
    history.replaceState({ ...history.state, unstored }, "");
  } catch {
    // Safari refuses many changes in quick succession. The next drawing tries again.
  }
}
