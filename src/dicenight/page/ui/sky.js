// The backdrop of every picture, by day and by night. Each is described once, and never changes.

import { art } from "./pieces.js";
import { h } from "./render.js";

const SKY = h(
  "div",
  { class: "sky" },
  art("cloud", "cloud"),
  art("cloud", "cloud"),
  art("sun", "sun"),
  art("moon", "moon"),
);

const HILLS = h(
  "div",
  { class: "hills" },
  h(
    "svg",
    { class: "slopes", viewBox: "0 0 100 40", preserveAspectRatio: "none", "aria-hidden": "true" },
    h("path", { class: "far", d: "M0 8Q20-2 42 7Q54 11 68 6T100 4V40H0z" }),
    h("path", { d: "M0 20Q30 10 58 17T100 15V40H0z" }),
  ),
  art("tall-1", "tree"),
  art("tall-1", "tree"),
  art("small-1", "flowers"),
);

export const sky = () => SKY;
export const hills = () => HILLS;
