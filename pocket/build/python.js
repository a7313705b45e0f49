// The site's Python: Pyodide itself, and bytecode that Pyodide compiles here, in Node.

import path from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { loadPyodide } from "pyodide";
import { environment, unpack } from "../app/archive.js";
import { CACHE, cached, filesIn, MODULES, PACKAGE, POCKET, read, write } from "./files.js";

const PYODIDE = path.join(MODULES, "pyodide");
const TOOLS = ["node_modules/pyodide/package.json", "build/python.js", "build/bytecode.py"].map(
  (name) => path.join(POCKET, name),
);
const [WHEEL] = filesIn(path.join(CACHE, "wheel")).filter((file) => file.endsWith(".whl"));
const ownSources = () => filesIn(PACKAGE).filter((file) => file.endsWith(".py"));

/**
 * A new interpreter with a fixed hash seed, so that the same sources give the same bytes.
 * @param {string} step A function of bytecode.py. @param {string} source A file or folder.
 * @returns {Promise<Uint8Array>}
 */
async function run(step, source) {
  const python = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
  python.mountNodeFS("/source", path.dirname(source));
  python.runPython(read(POCKET, "build/bytecode.py").toString());
  return python.globals
    .get(step)(`/source/${path.basename(source)}`)
    .toJs();
}

/** @param {string} name @param {string[]} sources @param {() => Promise<Uint8Array>} make */
const gzipped = (name, sources, make) =>
  cached(name, [...TOOLS, ...sources], async () => gzipSync(await make(), { level: 9 }));

/** Each is gzipped here, since a host may not, and gzip's checksum shows a broken download. */
export async function pythonParts() {
  const library = path.join(PYODIDE, "python_stdlib.zip");
  return {
    script: await gzipped("script", [], async () => read(PYODIDE, "pyodide.asm.mjs")),
    interpreter: await gzipped("interpreter", [], async () => read(PYODIDE, "pyodide.asm.wasm")),
    library: await gzipped("library", [], () => run("library", library)),
    numpy: await gzipped("numpy", [WHEEL], () => run("numpy", WHEEL)),
    dicenight: await gzipped("dicenight", ownSources(), () => run("dicenight", PACKAGE)),
  };
}

export const numpyLicences = () =>
  cached("numpy-licences", [...TOOLS, WHEEL], () => run("numpy_licences", WHEEL));

/**
 * Boots from nothing but the parts, and imports all that they hold.
 * @param {Awaited<ReturnType<typeof pythonParts>>} parts @returns the catalogue, as JSON
 */
export function checkedCatalogue({ library, numpy, dicenight }) {
  const check = path.join(POCKET, "build/check.py");
  return cached("catalogue", [...TOOLS, WHEEL, check, ...ownSources()], async () => {
    const nothing = path.join(CACHE, "empty");
    write(nothing, "");
    const python = await loadPyodide({
      stdLibURL: nothing,
      env: environment(),
      async fsInit(disk) {
        for (const part of [library, numpy, dicenight]) unpack(gunzipSync(part), disk);
      },
    });
    python.runPython(read(check).toString());
    return Buffer.from(python.runPython("check()"));
  });
}

/** Pyodide will not start without its list of packages, of which the site uses none. */
export const emptyLock = () => ({
  info: JSON.parse(read(PYODIDE, "pyodide-lock.json").toString()).info,
  packages: {},
});
