import { readDocument, type Source } from "../../data/read/document.ts";
import { fileProblem, type Outcome } from "../../data/read/problem.ts";
import type { Language } from "../../data/schemas/fields.ts";
import type { BuiltIns } from "../../sim/read-scenario.ts";
import { builtInPack, checkUsersPack, NO_TESTS } from "../../sim/reference/built-in.ts";
import type { Pack } from "../../sim/reference/read-pack.ts";
import { runTest, testReport, type TestOutcome } from "../../sim/reference/run-test.ts";
import type { Scenario } from "../../sim/scenario.ts";
import type { JobProgress } from "../jobs/job.ts";

export interface PackQuestion {
  /** Together they are one pack. None stands for the built-in one. */
  readonly files: readonly Source[];
  readonly content: BuiltIns;
}

export interface PackRun {
  readonly tests: readonly (TestOutcome & { readonly scenario: Scenario })[];
  /** As `castle-war test` prints them. */
  readonly reports: Readonly<Record<"json" | "csv" | Language, string>>;
}

function packOf({ files, content }: PackQuestion): Outcome<Pack> {
  const [first] = files;
  if (!first) return { ok: true, value: builtInPack(), problems: [] };
  const pack = checkUsersPack(files.map(readDocument), content);
  return pack.ok && pack.value.tests.length === 0 ? { ok: false, problems: [fileProblem(first.file, NO_TESTS)] } : pack;
}

export function runPack(question: PackQuestion, progress: JobProgress): Outcome<PackRun> {
  const pack = packOf(question);
  if (!pack.ok) return pack;
  const runs = pack.value.tests.map((test, index, all) => {
    progress(index / all.length);
    return { outcome: runTest(test), scenario: { ...test.scenario, method: test.descriptor.method } };
  });
  const outcomes = runs.map(({ outcome }) => outcome);
  const reports = {
    json: testReport(outcomes, "json", "en"),
    csv: testReport(outcomes, "csv", "en"),
    ar: testReport(outcomes, "text", "ar"),
    en: testReport(outcomes, "text", "en"),
  };
  const tests = runs.map(({ outcome, scenario }) => ({ ...outcome, scenario }));
  return { ok: true, value: { tests, reports }, problems: pack.problems };
}
