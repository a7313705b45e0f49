// Style sheets that only some screens need, fetched when one of those is first opened.

import { Refusal } from "../backend/backend.js";
import { unreachable } from "./phrases.js";

/** @type {Map<string, Promise<unknown>>} */
const sheets = new Map();

/** After a failure, the next call tries again. @param {string} name */
export function loadStyles(name) {
  const loading =
    sheets.get(name) ??
    new Promise((onload, failed) => {
      const link = document.createElement("link");
      function onerror() {
        link.remove();
        sheets.delete(name);
        failed(new Refusal("unreachable", unreachable()));
      }
      const href = `${document.documentElement.dataset.files}css/${name}.css`;
      Object.assign(link, { rel: "stylesheet", href, onload, onerror });
      document.head.append(link);
    });
  sheets.set(name, loading);
  return loading;
}
