// A button that asks something of the backend: busy until the answer, and saying why if it is refused.

import { Refusal } from "../backend/backend.js";
import { button } from "./controls.js";
import { toast } from "./dialogs.js";

/** @import { Child, Props } from "./render.js" */

/** The keys of the work under way. @type {Set<string>} */
const underWay = new Set();

/** @param {string} key */
export const isUnderWay = (key) => underWay.has(key);

/** Nothing happens while work of the same key is under way. @param {string} key @param {() => Promise<unknown>} work */
export async function attempt(key, work) {
  if (underWay.has(key)) return;
  underWay.add(key);
  try {
    await work();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    toast(error);
  } finally {
    underWay.delete(key);
  }
}

/** @param {string} key @param {() => Promise<unknown>} work @param {Props} props @param {...Child} children */
export const workButton = (key, work, props, ...children) =>
  button(
    { ...props, "aria-busy": underWay.has(key) && "true", onclick: () => attempt(key, work) },
    ...children,
  );
