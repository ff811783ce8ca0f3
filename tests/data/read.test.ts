import { describe, expect, test } from "vitest";
import { MAX_BYTES } from "../../src/data/read/decode.ts";
import { readDocument } from "../../src/data/read/document.ts";
import { lines, windows1256 } from "./helpers.ts";

const VALUE = { id: "kern", name: { ar: "كيرن الحارس", en: "Kern" }, hp: [1, 2.5] };
const CLEAN = JSON.stringify(VALUE, null, 2);
const YAML = "id: kern # a comment\nname:\n  ar: كيرن الحارس\n  en: Kern\nhp: [1, 2.5]\n";

const read = (data: string | Uint8Array, file = "a.json") => readDocument({ file, data });
const utf16 = (text: string) => Buffer.from(text, "utf16le");

describe("a file loads as the clean one does", () => {
  test.each<[string, string | Uint8Array, string?]>([
    ["as UTF-8 bytes", Buffer.from(CLEAN)],
    ["with a BOM", Buffer.from(`\ufeff${CLEAN}`)],
    ["with a BOM left in its text", `\ufeff${CLEAN}`],
    ["with CRLF", CLEAN.replaceAll("\n", "\r\n")],
    ["with CR", `// note\r${CLEAN.replaceAll("\n", "\r")}`],
    ["as UTF-16LE", utf16(`\ufeff${CLEAN}`)],
    ["as UTF-16BE", utf16(`\ufeff${CLEAN}`).swap16()],
    ["with comments", `// “a” note\n/* "b */${CLEAN} // end`],
    ["with trailing commas", CLEAN.replace("2.5", "2.5,").replace('"Kern"', '"Kern",')],
    ["with no-break spaces and direction marks between values", CLEAN.replaceAll(": ", ":\u00a0\u200f")],
    ["with $schema", CLEAN.replace("{", '{ "$schema": "./a.schema.json",')],
    ["as YAML", YAML, "a.yaml"],
    ["as YAML in UTF-16 with CRLF", utf16(`\ufeff${YAML.replaceAll("\n", "\r\n")}`), "A.YML"],
    [
      "as YAML whose braces and comments have no-break spaces",
      "id:~kern~#~a~comment\nname:~{~ar:~كيرن الحارس,~en:~Kern~}\nhp:~[1,~2.5]\n".replaceAll("~", "\u00a0"),
      "a.yaml",
    ],
    ["as YAML with no-break spaces", YAML.replace(/: | {2}/g, (run) => run.replaceAll(" ", "\u00a0")), "a.yaml"],
    ["as YAML with no file ending", YAML, "-"],
    ["as JSON with no file ending", `// note\n${CLEAN}`, "-"],
  ])("%s", (_, data, file) => {
    const document = read(data, file);
    expect(lines(document)).toEqual([]);
    expect(document.value).toEqual(VALUE);
  });

  test("curly quotes and slashes inside a text are kept", () => {
    const value = { a: "He said “go”, // and «left»\u00a0" };
    expect(read(JSON.stringify(value))).toMatchObject({ value, problems: [] });
  });

  test("YAML repeats an anchor's value, and keeps no and times as text", () => {
    const { value } = read("%YAML 1.1\n---\na: &x { b: no }\nc: *x\nd: 12:30", "a.yaml");
    expect(value).toEqual({ a: { b: "no" }, c: { b: "no" }, d: "12:30" });
  });
});

test.each([
  ["Windows-1256", windows1256(CLEAN)],
  ["Windows-1252", Buffer.from('{"a": "café"}', "latin1")],
  ["UTF-16LE with no BOM", utf16(CLEAN)],
  ["UTF-16BE with no BOM", utf16(CLEAN).swap16()],
  ["UTF-16 with no BOM and only ASCII", utf16('{"a": 1}')],
  ["UTF-32LE", Uint8Array.of(0xff, 0xfe, 0, 0, 0x31, 0, 0, 0)],
  ["UTF-32BE", Uint8Array.of(0, 0, 0xfe, 0xff, 0, 0, 0, 0x31)],
  ["UTF-8 cut inside a letter", Buffer.from('{"a": "كيرن').subarray(0, -1)],
  ["UTF-16 cut inside a letter", utf16(`\ufeff${CLEAN}`).subarray(0, -1)],
  ["UTF-16 with half of a surrogate pair", utf16('\ufeff"\ud83d"')],
  ["a picture", Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 13, 10, 26, 10, 0, 0, 0, 13)],
])("%s is refused with the advice to save it as UTF-8", (_, data) => {
  const { value, problems } = read(data);
  expect(value).toBeUndefined();
  expect(problems.map(({ message }) => message)).toEqual([
    { en: expect.stringContaining("save it as UTF-8"), ar: expect.stringContaining("احفظه بترميز UTF-8") },
  ]);
});

describe("a file that cannot be read is refused with its place and cause", () => {
  const bomb = Array.from({ length: 12 }, (_, i) => `a${i + 1}: &a${i + 1} [${`*a${i},`.repeat(9)}]`).join("\n");

  test.each<[string, string | Uint8Array, RegExp, string?]>([
    ["nothing", "", /is empty/],
    ["only a comment", "// soon", /is empty/],
    ["empty YAML", "# soon", /is empty/, "a.yaml"],
    ["too many bytes", new Uint8Array(MAX_BYTES + 1), /larger than 5 MB/],
    ["too many bytes of Arabic text", `"${"ك".repeat(MAX_BYTES / 2)}"`, /larger than 5 MB/],
    ["33 levels", "[".repeat(33) + "]".repeat(33), /:1:33: .*deeper than 32/],
    ["a million levels", "[".repeat(1e6), /deeper than 32/],
    ["33 levels of YAML", "[".repeat(33) + "]".repeat(33), /deeper than 32/, "a.yaml"],
    ["20,000 levels of YAML", "[".repeat(2e4) + "]".repeat(2e4), /too deep/, "a.yaml"],
    ["an alias bomb", `a0: &a0 x\n${bomb}`, /aliases repeat more than/, "a.yaml"],
    ["an alias inside its anchor", "a: &a [*a]", /deeper than 32/, "a.yaml"],
    ["an alias with no anchor", "a: *b", /:1:4: error: a: No anchor `&b`/, "a.yaml"],
    ["a YAML tag", "a: !!binary aGk=", /tags are not read/, "a.yaml"],
    ["a tab in YAML", "a:\n\tb: 1", /:2:1: .*tabs/, "a.yaml"],
    ["two YAML documents", "a: 1\n---\na: 2", /:2:1: .*second YAML document/, "a.yaml"],
    ["infinity in YAML", "a: .inf", /a: This is not a finite/, "a.yaml"],
    ["a number too large to hold", '{"a": 1e999}', /a: This is not a finite/],
    ["NaN", '{"a": NaN}', /a: This is not a finite/],
    ["a bare 1,200", '{"a": 1,200}', /a: A number cannot hold a comma/],
    ["bare Arabic digits", '{"a": ٢٠٠}', /a: .*Write `200`/],
    ["a unit", '{"a": 5s}', /a: .*no unit/],
    ["a leading zero", '{"a": 05}', /a: .*extra zero/],
    ["an Arabic comma", '{"a": "b"، "c": 2}', /Arabic comma/],
    ["single quotes", "{'a': 1}", /single quotes/],
    ["a bare key", '{"a": 1,\n b: 2}', /:2:2: error: `b` is not understood/],
    ["a text left open", '{"a": "b,\n"c": 1}', /:1:7: error: a: .*never closed/],
    ["a curly closing quote", '{\n"a”: "b"}', /:2:\d+: .*Curly quotes/],
    ["a missing value", '{"a": }', /a: A value is missing/],
    ["a missing bracket", '{"a": [1, 2}', /`}` does not belong/],
    ["an end cut off", '{"a": [1, 2', /ends too soon/],
    ["two records", "{}\n{}", /:2:1: .*list/],
    ["a merge conflict", '{\n<<<<<<< ours\n"a": 1', /:2:1: .*merge conflict/],
    ["a Markdown fence", "```json\n{}\n```", /Markdown/],
  ])("%s", (_, data, expected, file) => {
    const document = read(data, file);
    expect(lines(document)).toEqual([expect.stringMatching(expected)]);
    expect(document.value).toBeUndefined();
  });

  test("the limits themselves are allowed", () => {
    expect(read("[".repeat(32) + "]".repeat(32)).problems).toEqual([]);
    expect(read(`"${"\\n".repeat(MAX_BYTES / 2 - 1)}"`).problems).toEqual([]);
  });
});

describe("slips that leave the rest readable are all reported", () => {
  test("curly quotes, a missing comma and a repeated key", () => {
    expect(lines(read('{\n  “id”: “a”,\n  "n": { "ar": «ب» }\n  "id": "b"\n}'))).toEqual([
      'a.json:2:3: error: id: Curly quotes stand where straight ones belong. Replace them with `"`.',
      'a.json:3:16: error: n.ar: Curly quotes stand where straight ones belong. Replace them with `"`.',
      "a.json:3:21: error: n: A comma is missing after this value. Add `,`.",
      "a.json:4:3: error: id: The key `id` is repeated; it is also on line 2. Keep one of the two.",
    ]);
  });

  test("in YAML too", () => {
    expect(lines(read("a: “b”\na: 2", "a.yaml"))).toEqual([
      expect.stringMatching(/^a\.yaml:1:4: error: a: Curly/),
      expect.stringMatching(/^a\.yaml:2:1: error: a: .*repeated/),
    ]);
  });

  test.each([
    ["Windows-1256 read as UTF-8", Buffer.from(windows1256("كيرن")).toString(), /warning: a: .*wrong encoding/],
    ["a terminal's colour code", "\u001b[31mred", /warning: a: .*`\\u001b`/],
  ])("a text with %s gives a warning", (_, a, expected) => {
    expect(lines(read(JSON.stringify({ a })))).toEqual([expect.stringMatching(expected)]);
  });
});

test.each(["a.json", "a.yaml"])("__proto__ in %s changes no prototype", (file) => {
  const document = read('{ "__proto__": { "admin": true }, "constructor": 1 }', file);
  expect(document.value).toEqual({ constructor: 1 });
  expect(Object.getPrototypeOf(document.value)).toBe(Object.prototype);
  expect({}).not.toHaveProperty("admin");
  expect(lines(document)).toEqual([expect.stringContaining("warning: __proto__")]);
});
