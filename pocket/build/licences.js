// The page of licences, for everything that the site carries.

import path from "node:path";
import { filesIn, MODULES, PAGE, POCKET, ROOT, read } from "./files.js";
import { NAME } from "./page.js";
import { numpyLicences } from "./python.js";

/** @param {Buffer} text */
const escaped = (text) => text.toString().replaceAll("&", "&amp;").replaceAll("<", "&lt;");

export async function licencesPage() {
  // Pyodide's package has no licence files, so those of its parts are kept in licences/.
  const inPyodide = filesIn(path.join(POCKET, "licences"));
  const texts = {
    [NAME]: read(ROOT, "LICENSE"),
    ...Object.fromEntries(
      inPyodide.map((file) => [path.basename(file, ".txt").replace("-", " "), read(file)]),
    ),
    NumPy: await numpyLicences(),
    Workbox: read(MODULES, "workbox-core/LICENSE"),
    idb: read(MODULES, "idb/LICENSE"),
    Nunito: read(PAGE, "font/OFL.txt"),
  };
  const sections = Object.entries(texts).map(
    ([name, text]) =>
      `<details class="card"><summary>${name}</summary><pre>${escaped(text)}</pre></details>`,
  );
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'self'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>Licences – ${NAME}</title>
<link rel="icon" href="icon.svg">
<link rel="stylesheet" href="css/page.css">
<main class="page licences">
<header class="bar"><h1>Licences</h1><a class="button" href="../">Home</a></header>
${sections.join("\n")}
</main>
</html>
`;
}
