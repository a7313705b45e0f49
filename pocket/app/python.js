// Starts Python in a worker, from the site's own files.

import { LOCK, PARTS } from "site:python";
import { loadPyodide } from "pyodide";
import { environment, unpack } from "./archive.js";
import { download } from "./download.js";

/** @import { PyodideAPI, PyodideConfig } from "pyodide" */

// Pyodide fetches its interpreter and library itself, with no progress, and hangs if that fails.
// So it is given an empty one of each, and the real ones are put in below.
const NO_INTERPRETER = "data:application/wasm;base64,AGFzbQEAAAA=#/";
const NO_LIBRARY = "data:,";

/**
 * Rejects with an error named "DownloadError" if a file does not arrive whole.
 * @param {{ numpy: boolean, progress?: (share: number) => void }} wanted `progress` is told the
 *   share of the bytes that have arrived.
 * @returns {Promise<PyodideAPI>} in which `import dicenight` works
 */
export async function startPython({ numpy, progress }) {
  const archives = [PARTS.library, PARTS.dicenight, ...(numpy ? [PARTS.numpy] : [])];
  const parts = [PARTS.interpreter, PARTS.script, ...archives];
  const total = parts.reduce((sum, part) => sum + part.size, 0);
  const arrived = parts.map(() => 0);
  const [wasm, script, ...contents] = parts.map((part, index) =>
    download(new URL(part.url, import.meta.url), (bytes) => {
      arrived[index] = Math.min(bytes, part.size);
      progress?.(arrived.reduce((sum, more) => sum + more) / total);
    }),
  );
  const [interpreter, createModule, files] = await Promise.all([
    wasm.then((bytes) => WebAssembly.compile(bytes)),
    script.then(importScript),
    Promise.all(contents),
  ]);
  return new Promise((resolve, reject) => {
    loadPyodide({
      indexURL: NO_INTERPRETER,
      stdLibURL: NO_LIBRARY,
      env: environment(),
      lockFileContents: LOCK,
      createPyodideModule: (settings) =>
        createModule({
          ...settings,
          // Pyodide's own step comes first, because it adds to the imports.
          instantiateWasm: (imports, done) =>
            settings.instantiateWasm?.(imports, () =>
              WebAssembly.instantiate(interpreter, imports)
                .then((instance) => done(instance, interpreter))
                .catch(reject),
            ),
        }),
      async fsInit(disk) {
        for (const archive of files) unpack(archive, disk);
      },
    }).then(resolve, reject);
  });
}

/**
 * @param {Uint8Array<ArrayBuffer>} source
 * @returns {Promise<NonNullable<PyodideConfig["createPyodideModule"]>>}
 */
async function importScript(source) {
  const url = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  try {
    return (await import(url)).default;
  } finally {
    URL.revokeObjectURL(url);
  }
}
