// Bundles the page, its workers and its styles.

import path from "node:path";
import { build } from "esbuild";
import { PAGE, POCKET, ROOT } from "./files.js";

/** @typedef {Record<string, Record<string, unknown>>} Made The exports of each `site:` module. */

// The oldest that run the page. Older ones must still get as far as being told so.
const BROWSERS = ["safari16.4", "chrome111", "firefox121"];
const OLD_BROWSERS = "es2020";

/** @param {Made} made @returns {import("esbuild").Plugin} */
const pocketEdition = (made) => ({
  name: "pocket edition",
  setup(bundler) {
    bundler.onResolve({ filter: /\/current\.js$/ }, (asked) =>
      path.join(asked.resolveDir, asked.path) === path.join(PAGE, "backend/current.js")
        ? { path: path.join(POCKET, "app/current.js") }
        : undefined,
    );
    bundler.onResolve({ filter: /^site:/ }, (asked) => ({ path: asked.path, namespace: "made" }));
    bundler.onLoad({ filter: /./, namespace: "made" }, (asked) => ({
      contents: Object.entries(made[asked.path] ?? {})
        .map(([name, value]) => `export const ${name} = ${JSON.stringify(value)};`)
        .join("\n"),
    }));
  },
});

/** @param {import("esbuild").BuildOptions} options */
async function bundle(options) {
  const common = { absWorkingDir: ROOT, bundle: true, minify: true };
  return (await build({ ...common, ...options, write: false })).outputFiles[0].contents;
}

/** @param {string} name A file in app/. @param {Made} made @param {"esm" | "iife"} [format] */
export const script = (name, made, format = "esm") =>
  bundle({
    entryPoints: [path.join(POCKET, "app", name)],
    format,
    target: OLD_BROWSERS,
    external: ["node:*", "ws"], // Pyodide imports these only in Node.
    define: { "process.env.NODE_ENV": '"production"' },
    plugins: [pocketEdition(made)],
  });

/** @param {string[]} sheets Their paths, in order. */
export const styles = (sheets) =>
  bundle({
    stdin: {
      contents: sheets.map((sheet) => `@import ${JSON.stringify(sheet)};`).join("\n"),
      loader: "css",
      resolveDir: ROOT,
    },
    target: BROWSERS,
    external: ["*.woff2"],
  });
