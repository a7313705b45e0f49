// The icons for a home screen, drawn from the page's own.

import { initWasm, Resvg } from "@resvg/resvg-wasm";
import { MODULES, PAGE, read } from "./files.js";

await initWasm(read(MODULES, "@resvg/resvg-wasm/index_bg.wasm"));
const ICON = read(PAGE, "icon.svg").toString();
const [TILE, BACKING] = ICON.match(/<rect width="100" height="100"[^>]* fill="(#\w+)"\/>/) ?? [];
if (!TILE) throw new Error("The page's icon.svg no longer has a tile to take the colour of.");
// Drawn over its own colour, the tile's rounded edge would leave a faint seam.
const BARE = ICON.replace(TILE, "");

/** @param {string} svg @param {number} value pixels @param {string} [background] */
const png = (svg, value, background) =>
  new Resvg(svg, { fitTo: { mode: "width", value }, background }).render().asPng();

/** @param {number} share of the width that the icon takes */
function inset(share) {
  const [at, size] = [50 * (1 - share), 100 * share];
  const icon = BARE.replace("<svg ", `<svg x="${at}" y="${at}" width="${size}" height="${size}" `);
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">${icon}</svg>`;
}

/** A mask may cut away all but a circle of 80%, and iOS paints clear pixels black. So in those two
 * the tile reaches the edges. */
export const icons = () => ({
  "icon-192.png": png(ICON, 192),
  "icon-512.png": png(ICON, 512),
  "icon-maskable.png": png(inset(0.68), 512, BACKING),
  "icon-apple.png": png(BARE, 180, BACKING),
});
