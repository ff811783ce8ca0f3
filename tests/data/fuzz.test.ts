import fc from "fast-check";
import { expect, test } from "vitest";
import { stringify } from "yaml";
import { COLLECTIONS } from "../../src/data/kinds.ts";
import { checkDocument } from "../../src/data/read/check.ts";
import { readDocument } from "../../src/data/read/document.ts";
import { formatProblem, hasErrors, type Outcome } from "../../src/data/read/problem.ts";
import { compileEdited, contentFiles, type Files } from "./helpers.ts";

const seed = 2026;
const kern = contentFiles()["cards/kern.json"];
const SAMPLES = { "a.json": JSON.stringify(kern, null, 2), "a.yaml": stringify(kern) };
const file = fc.constantFrom("a.json" as const, "a.yaml" as const);

function expectResultOrRefusal(outcome: Outcome<unknown>) {
  expect(outcome.ok).toBe(!hasErrors(outcome.problems));
  for (const problem of outcome.problems) {
    expect(formatProblem(problem, "en")).toMatch(/^\S+:[1-9]\d*:[1-9]\d*: (error|warning): .+[.?]$/);
    expect(problem.message.ar).toMatch(/[ء-ي]/);
  }
}

const checkCard = (file: string, data: string | Uint8Array) =>
  checkDocument(readDocument({ file, data }), COLLECTIONS.cards);

test("any bytes give a result or a clear refusal", () => {
  fc.assert(
    fc.property(file, fc.uint8Array({ maxLength: 40 }), (name, bytes) => expectResultOrRefusal(checkCard(name, bytes))),
    { seed, numRuns: 1000 },
  );
});

test("a card with slips of the hand gives a result or a clear refusal", () => {
  const typed = fc.constantFrom("", ..."{}[]\"':,“”«،#&*!|>?-\\/\t\n ٢0e.%@`\u202e\ud800", "/*", "null", "---\n");
  const slips = fc.array(fc.tuple(fc.nat(), fc.nat(12), typed), { minLength: 1, maxLength: 4 });
  fc.assert(
    fc.property(file, slips, (name, edits) => {
      const text = edits.reduce((text, [place, cut, put]) => {
        const at = place % text.length;
        return text.slice(0, at) + put + text.slice(at + cut);
      }, SAMPLES[name]);
      expectResultOrRefusal(checkCard(name, text));
    }),
    { seed, numRuns: 600 },
  );
});

test("any JSON value is read as JSON.parse reads it", () => {
  const plain = fc.jsonValue({ maxDepth: 6, stringUnit: "grapheme" }).map((value) => JSON.stringify(value));
  fc.assert(
    fc.property(plain, (data) => {
      fc.pre(!/__proto__|\$schema/.test(data));
      expect(readDocument({ file: "a.json", data }).value).toEqual(JSON.parse(data));
    }),
    { seed, numRuns: 500 },
  );
});

test("content with any value in any field gives a result or a clear refusal", () => {
  const slots = (holder: Files): [Files, string][] =>
    Object.entries(holder).flatMap(([key, value]) => [[holder, key], ...(value instanceof Object ? slots(value) : [])]);
  const odd = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.constantFrom("constructor", "__proto__", "kern", 0, [], {}));
  fc.assert(
    fc.property(fc.noBias(fc.nat()), odd, (place, value) => {
      const outcome = compileEdited((files) => {
        const all = slots(files);
        const [holder, key] = all[place % all.length]!;
        holder[key] = value;
      });
      expectResultOrRefusal(outcome);
    }),
    { seed, numRuns: 150 },
  );
});
