// Reads the archives that build/bytecode.py writes.

const NEWLINE = 10;

/** The standard library is unpacked where Pyodide would not look. */
export const environment = () => ({ PYTHONPATH: "/lib/python" });

/**
 * @param {Uint8Array} archive A line of JSON that gives each file's size, then the files.
 * @param {import("pyodide").PyodideAPI["FS"]} disk
 */
export function unpack(archive, disk) {
  let at = archive.indexOf(NEWLINE) + 1;
  /** @type {Record<string, number>} */
  const sizes = JSON.parse(new TextDecoder().decode(archive.subarray(0, at)));
  for (const [path, size] of Object.entries(sizes)) {
    disk.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    disk.writeFile(path, archive.subarray(at, at + size), { canOwn: true });
    at += size;
  }
}
