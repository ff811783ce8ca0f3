import { fileProblem } from "../data/read/problem.ts";
import { ScenarioError } from "../sim/errors.ts";
import { builtInPack, checkUsersPack, NO_TESTS } from "../sim/reference/built-in.ts";
import type { Pack } from "../sim/reference/read-pack.ts";
import { runTest, testReport } from "../sim/reference/run-test.ts";
import { filesAt, open, readContent, unwrapOutcome, parseValueList } from "./input.ts";
import { EXIT, type Terminal } from "./terminal.ts";

async function readPack(terminal: Terminal, path: string): Promise<Pack> {
  const opened = [];
  for (const file of filesAt(path)) opened.push(await open(terminal, file));
  const pack = unwrapOutcome(terminal, checkUsersPack(parseValueList(terminal, opened), readContent()));
  if (pack.tests.length === 0) throw new ScenarioError([fileProblem(path, NO_TESTS)]);
  return pack;
}

export interface TestFlags {
  format?: "text" | "json" | "csv";
}

export async function testPack(terminal: Terminal, path: string | undefined, flags: TestFlags): Promise<number> {
  const pack = path === undefined ? builtInPack() : await readPack(terminal, path);
  const outcomes = pack.tests.map(runTest);
  await terminal.print(testReport(outcomes, flags.format ?? "text", terminal.language));
  return outcomes.every(({ passed }) => passed) ? EXIT.ok : EXIT.failedTest;
}
