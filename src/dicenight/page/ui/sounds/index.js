// All that makes sound. It is fetched at the first tap, since nothing can be heard before that.

export * from "./effects.js";
export { lengthOf, limiter, schedule } from "./notes.js";
export { voice } from "./voices.js";
