// The stickers' pictures, which are fetched when one is first drawn.

import { redraw } from "./redraw.js";
import { h } from "./render.js";

const RETRY = 3000;
// A grey rim, the white edge that a sticker is cut out with, and the ink.
const LINES = [
  { color: "#c9bfae", stroke: "#c9bfae", "stroke-width": 14 },
  { color: "#fff", stroke: "#fff", "stroke-width": 12 },
  { color: "transparent", stroke: "#3b2a22", "stroke-width": 2.2 },
];

/** @type {"wanted" | "asked" | "here"} */
let pictures = "wanted";

/** They join this document, as the page's other pictures do. After a failure, drawing asks again. */
async function fetchPictures() {
  pictures = "asked";
  const text = await fetch(`${document.documentElement.dataset.files}stickers.svg`)
    .then((reply) => (reply.ok ? reply.text() : ""))
    .catch(() => "");
  if (text)
    document.body.append(new DOMParser().parseFromString(text, "image/svg+xml").documentElement);
  else await new Promise((later) => setTimeout(later, RETRY));
  pictures = text ? "here" : "wanted";
  redraw();
}

/** A square picture, for the caller to size and label. @param {string} code @param {string} [className] */
export function sticker(code, className = "sticker") {
  if (pictures === "wanted") fetchPictures();
  const pen = { fill: "none", "stroke-linecap": "round", "stroke-linejoin": "round" };
  return h(
    "svg",
    { class: className, viewBox: "-10 -10 120 120", "aria-hidden": "true", ...pen },
    ...LINES.map((line) => pictures === "here" && h("use", { href: `#sticker-${code}`, ...line })),
  );
}
