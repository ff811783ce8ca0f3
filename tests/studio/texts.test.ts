import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { compileLocales } from "../../src/data/compile-locales.ts";

const FOLDER = "src/data/locales";
const open = (file) => ({ file, data: readFileSync(`${FOLDER}/${file}`) });
const pairs = readdirSync(FOLDER).flatMap((file) => /^(studio.*)\.en\.json$/.exec(file)?.[1] ?? []);

test.each(pairs)("%s has the same texts in Arabic and English", (name) => {
  expect(compileLocales({ ar: open(`${name}.ar.json`), en: open(`${name}.en.json`) }).problems).toEqual([]);
});

test("no two files share a section, since the later would replace the earlier", () => {
  const files = ["en.json", ...pairs.map((name) => `${name}.en.json`)];
  const sections = files.flatMap((file) => Object.keys(JSON.parse(String(open(file).data))));
  expect(sections).toEqual([...new Set(sections)]);
});
