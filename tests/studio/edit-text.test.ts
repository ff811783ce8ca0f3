import fc from "fast-check";
import { expect, test } from "vitest";
import { valueAt } from "../../src/data/lookup.ts";
import { splitIntoSheets, valueOf } from "../../src/data/pack/records.ts";
import { editJson } from "../../src/data/pack/edit-json.ts";
import { mergeInto, withValue } from "../../src/data/pack/edit-text.ts";
import { sheets } from "./workspace-support.ts";

test.each([
  ["json", '{ "a": 1, "b": [1, 2] } // why', ["a"], 5, '{ "a": 5, "b": [1, 2] } // why'],
  ["json", '{"b":[1,2]}', ["b", 1], undefined, '{"b":[1]}'],
  ["json", '{\n  "a": 1, // about a\n  "b": 2\n}', ["b"], undefined, '{\n  "a": 1 // about a\n  \n}'],
  ["json", '{\n  "a": 1\n}', ["c", "d"], "نص", '{\n  "a": 1,\n  "c": { "d": "نص" }\n}'],
  ["json", '{ "stats": { "ATK": 1 } }', ["stats", "atk"], 2, '{ "stats": { "ATK": 2 } }'],
  ["json", '{ "a": 1 }', ["b", "c"], undefined, '{ "a": 1 }'],
  ["json", "{ broken", ["a"], 1, "{ broken"],
  ["yaml", "# why\na: 1 # one\nb: [ x ]\n", ["a"], 2, "# why\na: 2 # one\nb: [ x ]\n"],
  ["yaml", "a: 1\n", ["b"], "200", 'a: 1\nb: "200"\n'],
  ["yaml", "a: &p { x: 1 }\nb: *p\n", ["a", "x"], 2, "a:\n  x: 2\nb:\n  x: 1\n"],
])("%s: %j at %j set to %j", (syntax, text, path, value, expected) => {
  expect(withValue({ syntax, text }, path, value)).toBe(expected);
});

const pathsIn = (value, path = []) =>
  typeof value === "object" && value !== null
    ? Object.entries(value).flatMap(([key, part]) => {
        const inner = [...path, Array.isArray(value) ? Number(key) : key];
        return [inner, ...pathsIn(part, inner)];
      })
    : [];

test("any value of any shipped record can be set or removed, and nothing else changes", () => {
  const values = fc.constantFrom(undefined, 0.5, 'a "b": #c', true, [], { ar: "نص", en: "text" }, [{ x: 1 }]);
  const property = fc.property(fc.constantFrom(...sheets), fc.nat(), values, (sheet, pick, value) => {
    const wanted = valueOf(sheet);
    const paths = pathsIn(wanted);
    const path = paths[pick % paths.length];
    const holder = valueAt(wanted, path.slice(0, -1));
    if (value !== undefined) holder[path.at(-1)] = value;
    else if (Array.isArray(holder)) holder.splice(path.at(-1), 1);
    else delete holder[path.at(-1)];
    const text = withValue(sheet, path, value);
    expect(valueOf({ ...sheet, text })).toEqual(wanted);
    if (sheet.syntax === "json") expect(text).toBe(editJson(sheet.text, path, value));
  });
  fc.assert(property, { seed: 5, numRuns: 150 });
});

test("a file of several records is cut into texts that keep their comments", () => {
  const files = [
    { file: "teams/all.json", data: '[\r\n  {\r\n    "id": "a" // first\r\n  },\r\n  { "id": "b" },\r\n]' },
    { file: "quests/all.yml", data: "- id: c # third\n  at: &here { x: 1 }\n- id: d\n  at: *here\n" },
  ];
  expect(splitIntoSheets(files).map(({ text }) => text)).toEqual([
    '{\n  "id": "a" // first\n}\n',
    '{ "id": "b" }\n',
    "id: c # third\nat: &here { x: 1 }\n",
    "id: d\nat:\n  x: 1\n",
  ]);
});

test("a merge never puts a change into the wrong item of a list that has moved", () => {
  const list = (...moves) => JSON.stringify({ moves: moves.map(([id, n]) => ({ id, n })) });
  const change = { syntax: "json", base: list(["a", 1], ["b", 1]), text: list(["a", 9], ["b", 1]) };
  const merged = (theirs) => JSON.stringify(JSON.parse(mergeInto({ syntax: "json", text: theirs }, change)));
  expect(merged(list(["a", 1], ["b", 2]))).toBe(list(["a", 9], ["b", 2]));
  expect(merged(list(["b", 1], ["a", 1]))).toBe(change.text);
});
