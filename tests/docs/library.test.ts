import { readFileSync } from "node:fs";
import ts from "typescript";
import { expect, test } from "vitest";

/** Whatever is released stays for good, so a name joins these only on purpose. */
const VALUES = ["LimitError", "ScenarioError", "parseScenario", "simulate"];
const TYPES = [
  "EventWindow",
  "LogRow",
  "ParseOptions",
  "Problem",
  "Result",
  "Run",
  "Scenario",
  "SimulateOptions",
  "Summary",
];
const NAMES = [...VALUES, ...TYPES].sort();

test("the library exports these names and no others", () => {
  const program = ts.createProgram(["src/index.ts"], { noResolve: true, noLib: true, types: [] });
  const entry = program.getSourceFile("src/index.ts");
  const checker = program.getTypeChecker();
  const exported = checker.getExportsOfModule(checker.getSymbolAtLocation(entry));
  expect(exported.map(({ name }) => name).sort()).toEqual(NAMES);
  // What `export *` brings would not be among them, since no import is followed.
  expect(entry.text).not.toMatch(/^export (type )?\*/m);
});

test("the manual names each of them", () => {
  const [, library] = readFileSync("docs/command.md", "utf8").split("## The library");
  expect(NAMES.filter((name) => !new RegExp(`\`${name}[\`(]`).test(library))).toEqual([]);
});

test("the package has no other way in", () => {
  const { exports } = JSON.parse(readFileSync("package.json", "utf8"));
  expect(Object.keys(exports)).toEqual([".", "./package.json"]);
});
