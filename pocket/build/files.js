// Where the build's files are, and how they are hashed and kept between builds.

import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const POCKET = path.join(ROOT, "pocket");
export const PACKAGE = path.join(ROOT, "src/dicenight");
export const PAGE = path.join(PACKAGE, "page");
export const MODULES = path.join(POCKET, "node_modules");
export const CACHE = path.join(POCKET, ".cache");

/** @param {...string} parts of a path */
export const read = (...parts) => fs.readFileSync(path.join(...parts));

/** Every file below a folder, in a fixed order. @param {string} folder */
export const filesIn = (folder) =>
  fs
    .readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => !name.includes("__pycache__"))
    .map((name) => path.join(folder, name))
    .filter((file) => fs.statSync(file).isFile())
    .sort();

/** @param {(string | Uint8Array)[]} contents */
export function shortHash(contents) {
  const hash = createHash("sha256");
  for (const content of contents) hash.update(`${content.length}:`).update(content);
  return hash.digest("hex").slice(0, 12);
}

/** @param {string[]} files */
export const hashOfFiles = (files) =>
  shortHash(files.flatMap((file) => [path.relative(ROOT, file), read(file)]));

/** @param {string} file @param {string | Uint8Array} content */
export function write(file, content) {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(`${file}.${process.pid}`, content);
  fs.renameSync(`${file}.${process.pid}`, file);
}

/**
 * What `make` returns, made again only when one of its sources has changed.
 * @param {string} name @param {string[]} sources @param {() => Promise<Uint8Array>} make
 */
export async function cached(name, sources, make) {
  const folder = path.join(CACHE, name);
  const file = path.join(folder, hashOfFiles(sources));
  if (fs.existsSync(file)) return read(file);
  const made = Buffer.from(await make());
  fs.rmSync(folder, { recursive: true, force: true });
  write(file, made);
  return made;
}
