import fc from "fast-check";
import { expect, test } from "vitest";
import { parse, stringify } from "yaml";
import { readDocument } from "../../src/data/read/document.ts";
import { lines } from "./helpers.ts";

const read = (data, file = "a.yaml") => readDocument({ file, data });

test.each([
  ["an alias as a key", "best: &kind fire\nresist:\n  *kind : 0.5", { best: "fire", resist: { fire: 0.5 } }],
  ["an alias as an explicit key", "- &k id\n- ? *k\n  : 1", ["id", { id: 1 }]],
  ["an anchor on a key", "&k a: 1\nb: *k", { a: 1, b: "a" }],
  [
    "a merge, under its own keys",
    "- &a { x: 1, y: 1 }\n- y: 2\n  <<: *a",
    [
      { x: 1, y: 1 },
      { x: 1, y: 2 },
    ],
  ],
  [
    "merges of merges, of which the first wins",
    "- &a { x: 1 }\n- &b { <<: *a, y: 2 }\n- <<: [*b, { x: 3, z: 3 }]",
    [{ x: 1 }, { x: 1, y: 2 }, { x: 1, y: 2, z: 3 }],
  ],
  ["a quoted << as a plain key", '"<<": 1', { "<<": 1 }],
  ["a block text that starts with a no-break space", "a: |\n  \u00a0x\n  y\n", { a: "\u00a0x\ny\n" }],
  ["a pasted block text", "a:\u00a0|\n\u00a0\u00a0x\nb:\u00a01", { a: "x\n", b: 1 }],
  ["the core schema's tags", "a: !!str 12", { a: "12" }],
  ["document marks", "%YAML 1.2\n---\na: 1\n...\n", { a: 1 }],
])("%s is read", (_, text, value) => {
  const document = read(text);
  expect([lines(document), document.value]).toEqual([[], value]);
});

test.each(["{a: [1]}", "{ # note\n a: [1] }", "{'a': [1]}", '{"a": [1] /* note */}'])(
  "%j is read when no file ending says what it is",
  (text) => expect(read(text, "stdin")).toMatchObject({ value: { a: [1] }, problems: [] }),
);

test.each([
  ["a list as a key", "? [a, b]\n: 1", /:1:3: error: A key must be/],
  ["an alias of a list as a key", "a: &l [1]\n*l : 2", /:2:1: error: A key must be/],
  ["a placeholder in braces", "a: {{name}}", /error: a: A key must be.*in quotes/],
  ["an empty key", ": 1", /A key must be/],
  ["a key's alias with no anchor", "*k : 1", /No anchor `&k`/],
  ["a key repeated by an alias", "&k a: 1\n*k : 2", /:2:1: error: a: .*repeated/],
  ["a merge of a number", "a:\n  <<: 5", /:2:3: error: a: `<<` takes/],
  ["a merge of itself", "a: &a\n  <<: *a", /too deep|aliases repeat/],
  ["a backslash", 'a: "C:\\Users"', /backslash/],
  ["a text that starts with @", "a: @home", /starts with `@`/],
  ["an Arabic comma in braces", "a: { ar: سيف، en: Sword }", /Arabic comma/],
  ["a last ---", "a: 1\n---\n", /Remove this `---`/],
  ["a bare colour", "a: #ffcc00\nb: 1", /warning: a: .*colour in quotes/],
  ["1,200 in braces", "a: { hp: 1,200 }", /warning: .*cannot hold a comma/],
  ["a comma in a text in braces", "a: { en: Stand, brothers }", /warning: .*whole text in quotes/],
  ["a colon with no space in braces", "a: {hp:5}", /warning: .*space after the colon/],
])("%s is named as the cause", (_, text, expected) =>
  expect(lines(read(text))).toEqual([expect.stringMatching(expected)]),
);

test("merges that stand for billions of steps are refused", () => {
  const levels = Array.from({ length: 12 }, (_, i) => `- &m${i + 1} { <<: [${`*m${i},`.repeat(9)}] }`);
  expect(lines(read(["- &m0 {}", ...levels].join("\n")))).toEqual([expect.stringMatching(/aliases repeat more/)]);
});

test("any data that the YAML library writes, in any style, is read as that library reads it", () => {
  const text = fc.string({ unit: fc.constantFrom(..."ab سي:#-,'\"[{*&!|>%@`\\\n1.") });
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof({ maxDepth: 3 }, text, fc.integer(), fc.array(tie("value")), fc.dictionary(text, tie("value"))),
  }));
  const style = fc.record({
    collectionStyle: fc.constantFrom("block", "flow"),
    defaultStringType: fc.constantFrom("PLAIN", "QUOTE_SINGLE", "QUOTE_DOUBLE"),
    indent: fc.integer({ min: 2, max: 4 }),
  });
  fc.assert(
    fc.property(value, style, (data, options) => {
      const written = stringify({ data }, options);
      const document = read(written);
      expect([lines(document), document.value]).toEqual([[], parse(written)]);
    }),
    { seed: 1, numRuns: 300 },
  );
});
