// Saving a file from the backend.

import { Refusal } from "../backend/backend.js";
import { button } from "./controls.js";
import { toast } from "./dialogs.js";
import { icon } from "./pieces.js";

// Safari reads the address some time after the click.
const ADDRESS_LIFE = 60_000;

/** The names of the files that are on their way. @type {Set<string>} */
const fetching = new Set();

/** @param {string} label @param {string} fileName @param {() => Promise<Blob>} getFile */
export const downloadButton = (label, fileName, getFile) =>
  button(
    { "aria-busy": fetching.has(fileName) && "true", onclick: () => download(fileName, getFile) },
    icon("bank"),
    label,
  );

/** @param {string} fileName @param {() => Promise<Blob>} getFile */
async function download(fileName, getFile) {
  if (fetching.has(fileName)) return;
  fetching.add(fileName);
  try {
    const href = URL.createObjectURL(await getFile());
    Object.assign(document.createElement("a"), { href, download: fileName }).click();
    setTimeout(() => URL.revokeObjectURL(href), ADDRESS_LIFE);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    toast(error);
  } finally {
    fetching.delete(fileName);
  }
}
