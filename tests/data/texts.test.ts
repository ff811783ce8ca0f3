import { expect, test } from "vitest";
import { compileLocales } from "../../src/data/compile-locales.ts";
import { lines } from "./helpers.ts";

const compileTexts = (ar: unknown, en: unknown) =>
  compileLocales({
    ar: { file: "ar.json", data: JSON.stringify(ar, null, 2) },
    en: { file: "en.json", data: JSON.stringify(en, null, 2) },
  });

const FIVE = { n_zero: "لا شيء", n_one: "عملة", n_two: "عملتان", n_few: "{{count}} عملات", n_other: "{{count}} عملة" };
const SIX = { ...FIVE, n_many: "{{count, number}} عملة" };
const TWO = { n_one: "A coin", n_other: "{{count}} coins" };

test.each([
  ["nested texts with placeholders", { a: { b: "أهلًا {{name}}" } }, { a: { b: "Hello {{ name, upper }}" } }],
  ["six Arabic forms and two English", SIX, TWO],
  ["one English text for every count", SIX, { n: "Coins: {{count}}" }],
  ["a key that only looks plural", { tab_other: "أخرى" }, { tab_other: "Other" }],
])("%s pass", (_, ar, en) => {
  expect(compileTexts(ar, en)).toEqual({ ok: true, value: { ar, en }, problems: [] });
});

test.each([
  [{}, { a: { b: "B" } }, /^en.json:3:5: error: a.b: `ar.json` has no text `a.b`/],
  [{ a: "أ" }, {}, /^ar.json:2:3: error: a: `en.json` has no text `a`/],
  [FIVE, TWO, /^ar.json.*end in: `_many`/],
  [{ n: "{{count}} عملة" }, TWO, /^ar.json.*`_zero`, `_one`, `_two`, `_few`, `_many`, `_other`/],
  [SIX, { n_other: "{{count}} coins" }, /^en.json.*end in: `_one`/],
  [{ a: "{{name}} {{team}}" }, { a: "{{name}}" }, /^ar.json.*no placeholder `team`/],
  [{ a: "{{name}} {{nmae}}" }, { a: "{{name}}" }, /^ar.json.*Did you mean `name`/],
  [{ a: "{{name}" }, { a: "A" }, /^ar.json.*not part of a placeholder/],
  [{ a: "" }, { a: "A" }, /^ar.json.*is empty/],
  [{ a: 1 }, { a: "A" }, /^ar.json.*must be a text/],
  [{}, [], /^en.json:1:1.*must be a text/],
])("%j against %j is refused", (ar, en, expected) => {
  const outcome = compileTexts(ar, en);
  expect(outcome.ok).toBe(false);
  expect(lines(outcome)).toEqual([expect.stringMatching(expected)]);
});
