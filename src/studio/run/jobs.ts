import { LimitError } from "../../sim/errors.ts";
import { explainRows, type ExplainedRow } from "../../sim/explain/hit.ts";
import { narrate, type Story } from "../../sim/explain/story.ts";
import { whatIfs } from "../../sim/explain/what-if.ts";
import type { Summary } from "../../sim/output.ts";
import { exportsOf } from "../../sim/reports/run-package.ts";
import type { Scenario } from "../../sim/scenario.ts";
import { simulate } from "../../sim/simulate.ts";
import type { JobProgress } from "../jobs/job.ts";
import { packLog, packWindows, type PackedLog, type PackedWindows } from "./log/packed.ts";

export interface Fought {
  readonly story: Story;
  readonly log: PackedLog;
  readonly windows: PackedWindows;
}

/** A battle whose log would pass the limit still has a result. */
function battle(scenario: Scenario, onProgress: JobProgress): Fought | Summary {
  try {
    const { run, story } = narrate(scenario, onProgress);
    return { story, log: packLog(run.log), windows: packWindows(scenario, run) };
  } catch (error) {
    if (error instanceof LimitError && error.limit === "log_rows")
      return simulate(scenario, { log: false, onProgress });
    throw error;
  }
}

export const RUN_JOBS = {
  battle,
  whatIfs,
  /** The result alone. */
  result: (scenario: Scenario, onProgress: JobProgress): Summary["result"] =>
    simulate(scenario, { log: false, onProgress }).result,
  stories: (scenarios: readonly Scenario[], onProgress: JobProgress): Story[] =>
    scenarios.map(
      (scenario, index) => narrate(scenario, (share) => onProgress((index + share) / scenarios.length)).story,
    ),
  explain: ({ scenario, index }: { scenario: Scenario; index: number }): ExplainedRow | undefined =>
    explainRows(scenario, [index]).get(index),
  /** Every export, by file name. */
  exports: (scenario: Scenario, onProgress: JobProgress): Record<string, Uint8Array> =>
    exportsOf(scenario, simulate(scenario, { onProgress })),
};
