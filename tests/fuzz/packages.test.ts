import { readFileSync } from "node:fs";
import { constants, deflateRawSync } from "node:zlib";
import fc from "fast-check";
import { unzipSync, zipSync } from "fflate";
import { expect, test } from "vitest";
import { MAX_BYTES } from "../../src/data/read/decode.ts";
import { ScenarioError } from "../../src/sim/errors.ts";
import { parseWith } from "../../src/sim/parse.ts";
import { SNAPSHOT } from "../../src/sim/reports/run-package.ts";
import { caseNames, caseText } from "../sim/support.ts";
import { content } from "../support/content.ts";
import { changesTo, slips, withChanges, withSlips } from "./spoil.ts";
import { fuzz, unlessRefused, withoutHanging } from "./support.ts";
import { solve } from "./uses.ts";

const PACKAGE = readFileSync("tests/cli/fixtures/v1/run_package.zip");
const snapshot = unzipSync(PACKAGE)[SNAPSHOT];
const parse = (data) => parseWith(content, data, { file: "run.zip" });
const open = (data) => unlessRefused(ScenarioError, () => parse(data));
const SENT = parse(PACKAGE);

test.each([
  ["as it is exported", PACKAGE],
  ["packed again", zipSync({ run: { [SNAPSHOT]: snapshot } })],
  ["stored", zipSync({ [SNAPSHOT]: snapshot }, { level: 0 })],
])("a spoiled Run Package, %s, gives the battle that was sent or is refused", (_, zip) =>
  fuzz(100, [slips], (made) => expect(open(withSlips(zip, made)) ?? SENT).toEqual(SENT)),
);

test("a package that another program has zipped as Zip64 opens", () =>
  expect(parse(readFileSync("tests/fixtures/run-package-zip64.zip"))).toEqual(SENT));

test("one wrong digit in a package is never read as another battle", () => {
  const zip = Buffer.from(zipSync({ [SNAPSHOT]: snapshot }, { level: 0 }));
  zip[zip.indexOf('"hp_max": 9') + 10] ^= 1;
  expect(() => parse(zip)).toThrow("damaged or cut short");
});

test.each([
  ["says it is large", 2e9, "at most 5 MB"],
  ["claims to be small", MAX_BYTES, "damaged or cut short"],
])("a snapshot that unpacks to 10 GB and %s is refused", (_, claimed, message) => {
  const piece = deflateRawSync(Buffer.alloc(1e7, " "), { finishFlush: constants.Z_FULL_FLUSH });
  const packed = Buffer.concat([...Array(1000).fill(piece), deflateRawSync("")]);
  // Stored as it is, and then marked as packed in the zip's directory.
  const zip = Buffer.from(zipSync({ [SNAPSHOT]: packed }, { level: 0 }));
  const entry = zip.lastIndexOf("PK\x01\x02");
  zip.writeUInt16LE(8, entry + 10);
  zip.writeUInt32LE(claimed, entry + 24);
  expect(() => withoutHanging(() => parse(zip))).toThrow(message);
});

test("a spoiled scenario is refused, or can be solved by either method", () => {
  const samples = Object.fromEntries(caseNames.map((name) => [name, JSON.parse(caseText(name))]));
  const spoilt = fc.oneof(...caseNames.map((name) => fc.tuple(fc.constant(name), changesTo(samples[name]))));
  return fuzz(150, [spoilt, fc.constantFrom("windows", "hits")], ([name, changes], method) => {
    const scenario = open({ ...withChanges(samples[name], changes), method });
    if (scenario) solve(scenario);
  });
});
