// Saving a file from the backend, or handing it to another app.

import { icon } from "./pieces.js";
import { workButton } from "./work-button.js";

// Safari reads the address some time after the click.
const ADDRESS_LIFE = 60_000;

/** @param {string} label @param {string} fileName @param {() => Promise<Blob>} getFile */
export const downloadButton = (label, fileName, getFile) =>
  fileButton("bank", label, getFile, (content) => save(fileName, content));

/** Nothing, on a device with no share sheet for files.
 * @param {string} label @param {string} fileName @param {() => Promise<Blob>} getFile */
export const shareButton = (label, fileName, getFile) =>
  Boolean(navigator.canShare?.({ files: [asText(fileName, new Blob())] })) &&
  fileButton("forward", label, getFile, (content) => share(fileName, content));

/** Chrome shares only some kinds of file, and JSON is not one. @param {string} name @param {Blob} content */
const asText = (name, content) => new File([content], `${name}.txt`, { type: "text/plain" });

/** @param {string} picture @param {string} label @param {() => Promise<Blob>} getFile @param {(content: Blob) => unknown} use */
const fileButton = (picture, label, getFile, use) =>
  workButton(label, () => getFile().then(use), {}, icon(picture), label);

/** @param {string} fileName @param {Blob} content */
function save(fileName, content) {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), ADDRESS_LIFE);
}

/** A sheet opens only just after a tap, so a file that was slow to come is saved instead.
 * @param {string} fileName @param {Blob} content */
async function share(fileName, content) {
  try {
    await navigator.share({ files: [asText(fileName, content)] });
  } catch (error) {
    const cancelled = error instanceof DOMException && error.name === "AbortError";
    if (!cancelled) save(fileName, content);
  }
}
