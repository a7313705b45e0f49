import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

const PAGE = new URL("../../src/dicenight/page/", import.meta.url);
const read = (path) => readFileSync(new URL(path, PAGE), "utf8");
/** Those that it styles wherever they are, and not only within something else. */
const classesOf = (sheet) => read(`css/${sheet}`).match(/(?<=^\s*\.)[\w-]+(?= \{|,$)/gm) ?? [];

test("a sheet that is fetched later takes no class of another sheet's", () => {
  const sheets = readdirSync(new URL("css/", PAGE));
  const later = sheets.filter((sheet) => !read("index.html").includes(`/${sheet}"`));
  assert.ok(later.length > 0);
  for (const sheet of later) {
    const taken = sheets.filter((other) => other !== sheet).flatMap(classesOf);
    assert.deepEqual(
      classesOf(sheet).filter((name) => taken.includes(name)),
      [],
      sheet,
    );
  }
});
