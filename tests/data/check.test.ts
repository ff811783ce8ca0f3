import { describe, expect, test } from "vitest";
import * as z from "zod/mini";
import ar from "../../src/data/locales/problems.ar.json";
import en from "../../src/data/locales/problems.en.json";
import { checkDocument } from "../../src/data/read/check.ts";
import { readDocument } from "../../src/data/read/document.ts";
import { formatProblem } from "../../src/data/read/problem.ts";
import * as f from "../../src/data/schemas/fields.ts";
import { lines } from "./helpers.ts";

const LOW = { ar: "منخفض", en: "Low." };
const BACKWARD = { ar: "معكوس", en: "Backward." };

const schema = z.partial(
  z.strictObject({
    id: f.id,
    name: f.text,
    tint: f.colour,
    count: f.whole(1, 10),
    share: f.share,
    tags: z.array(f.id).check(z.minLength(1)),
    goal: f.option(["kill_boss", "clear_all"]),
    stats: f.withAliases({ HP: "hp_max" }, z.strictObject({ hp_max: f.positive(), windup_s: f.or(f.amount, 0) })),
    rate: z.union([f.amount, z.array(z.strictObject({ from_s: f.amount }))]),
    shape: f.byKind(
      z.discriminatedUnion("kind", [
        z.strictObject({ kind: z.literal("circle"), radius_m: f.amount }),
        z.strictObject({ kind: z.literal("line") }),
      ]),
    ),
    span: f.refined(z.strictObject({ min: f.amount, max: f.amount }), ({ min, max }, report) => {
      if (min > max) report(["min"], BACKWARD);
      if (max < 1) report(["max"], LOW, "warning");
    }),
  }),
);

const check = (data: string, file = "a.json") => checkDocument(readDocument({ file, data }), schema);

test.each([
  ['{"stats": {"HP": "٢٠٠"}}', { stats: { hp_max: 200, windup_s: 0 } }],
  ['{"rate": "200", "share": "٠٫٥"}', { rate: 200, share: 0.5 }],
  ['{"goal": "Kill_Boss ", "shape": {"kind": " LINE"}}', { goal: "kill_boss", shape: { kind: "line" } }],
])("%s is read as meant", (text, value) => {
  expect(check(text)).toEqual({ ok: true, value, problems: [] });
});

describe("one mistake gives one problem, with its field and its mend", () => {
  test.each([
    ['{"stats": {"hp_mxa": 5}}', "stats.hp_mxa", "Did you mean `hp_max`?"],
    ['{"stats": {"hp": 5}}', "stats.hp", "Did you mean `hp_max`?"],
    ['{"stats": {"HP": 5, "windup": 1}}', "stats.windup", "Did you mean `windup_s`?"],
    ['{"stats": {"HP": 5, "speed": 1}}', "stats.speed", "use one of: `hp_max`, `windup_s`"],
    ['{"stats": {"HP": 5, "hp_max": 5}}', "stats.HP", "another name for `hp_max`"],
    ['{"stats": {"HP": 5, "K": 200}}', "stats.K", "belongs to the battle config"],
    ['{"stats": {"HP": 0}}', "stats.HP", "must be above `0`"],
    ['{"stats": {}}', "stats.hp_max", "is missing. Add it, as a number"],
    ['{"stats": {"HP": "1,200"}}', "stats.HP", "`1200` for thousands, `1.2` for a fraction"],
    ['{"stats": {"HP": "١٬٢٠٠"}}', "stats.HP", "could be read in two ways"],
    ['{"stats": {"HP": ""}}', "stats.HP", 'must be a number, but it is `""`'],
    ['{"name": {"en": "Kern"}}', "name.ar", "The Arabic text is missing"],
    ['{"name": {"AR": "كيرن", "en": "Kern"}}', "name.AR", "Did you mean `ar`?"],
    ['{"name": {"ar": " ", "en": "Kern"}}', "name.ar", "is empty"],
    ['{"name": "Kern"}', "name", "needs both languages"],
    ['{"goal": "kil_boss"}', "goal", "Did you mean `kill_boss`?"],
    ['{"goal": 3}', "goal", "Choose from: `kill_boss`, `clear_all`"],
    ['{"count": 11}', "count", "at most `10`"],
    ['{"count": 1.5}', "count", "a whole number"],
    ['{"share": 25}', "share", "For 25%, write `0.25`"],
    ['{"share": "25%"}', "share", "is a percentage"],
    ['{"tags": []}', "tags", "at least one entry"],
    ['{"tags": "boss"}', "tags", "must be a list"],
    ['{"tags": ["a", "b c"]}', "tags[1]", "cannot be an id"],
    ['{"tint": "red"}', "tint", "is not a colour"],
    ['{"rate": -1}', "rate", "at least `0`"],
    ['{"rate": true}', "rate", "a number or a list"],
    ['{"rate": "1,5"}', "rate", "could be read in two ways"],
    ['{"rate": [{"form_s": 1}]}', "rate[0].form_s", "Did you mean `from_s`?"],
    ['{"shape": {"kind": "circel"}}', "shape.kind", "Did you mean `circle`?"],
    ['{"shape": {"knid": "line"}}', "shape.knid", "Did you mean `kind`?"],
    ['{"shape": {}}', "shape.kind", "is missing. Choose from: `circle`, `line`"],
    ['{"shape": {"kind": "circle"}}', "shape.radius_m", "is missing"],
    ['{"span": {"min": 3, "max": 2}}', "span.min", "Backward."],
    ["[]", "", "must be an object"],
  ])("%s", (text, field, mend) => {
    expect(check(text)).toMatchObject({
      ok: false,
      problems: [{ field, message: { en: expect.stringContaining(mend), ar: expect.stringMatching(/[ء-ي]/) } }],
    });
  });
});

test("every problem is listed at once, in the order of the lines", () => {
  const places = (outcome: ReturnType<typeof check>) => outcome.problems.map((p) => `${p.line}:${p.column} ${p.field}`);
  const json = '{\r\n  "tags": [\r\n    "a",\r\n    7\r\n  ],\r\n  "name": { "en": "K" },\r\n  "id": “a b”\r\n}';
  expect(places(check(json))).toEqual(["4:5 tags[1]", "6:3 name.ar", "7:3 id", "7:9 id"]);
  const yaml = "stats:\n  windup_s: 1\n  HP: -1\ntags:\n  - a\n  - 7\n";
  expect(places(check(yaml, "a.yaml"))).toEqual(["3:3 stats.HP", "6:5 tags[1]"]);
});

test("a warning comes with the value, and does not fail a plain parse", () => {
  const outcome = check('{"span": {"min": 0, "max": "0.5"}}');
  expect(outcome).toMatchObject({ ok: true, value: { span: { min: 0, max: 0.5 } } });
  expect(lines(outcome)).toEqual(["a.json:1:21: warning: span.max: Low."]);
  expect(schema.safeParse({ span: { min: 0, max: 0.5 } }).success).toBe(true);
});

test("a warning is listed beside errors", () => {
  expect(check('{"span": {"min": 2, "max": 0}}')).toMatchObject({
    ok: false,
    problems: [{ severity: "error" }, { severity: "warning" }],
  });
});

test.each([1_000, 300_000])("%i mistakes give a short list that says there are more", (count) => {
  const outcome = check(JSON.stringify({ tags: Array(count).fill(1) }));
  expect(outcome.problems.length).toBeLessThanOrEqual(201);
  expect(lines(outcome)[0]).toContain("too many mistakes");
});

test("a problem is one line in either language, whatever the file holds", () => {
  const [problem] = check(JSON.stringify({ "a\n\u001b[2J\u202e`": 1 })).problems;
  expect(formatProblem(problem!, "ar")).toMatch(/^a\.json:1:2: خطأ: a\\u000a\\u001b\[2J\\u202e`: لا يوجد/);
  expect(formatProblem(problem!, "en")).toContain("`a\\u000a\\u001b[2J\\u202e'`");
});

test("every message exists in both languages, with the same placeholders", () => {
  const outline = (messages: Record<string, string>) =>
    Object.entries(messages).map(([key, text]) => [key, new Set(text.match(/\{\{\w+\}\}/g))]);
  expect(outline(ar).sort()).toEqual(outline(en).sort());
});
