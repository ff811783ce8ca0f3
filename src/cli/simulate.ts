import { join, parse } from "node:path";
import { fileProblem, type Outcome } from "../data/read/problem.ts";
import { LimitError, ScenarioError } from "../sim/errors.ts";
import type { Method, Run, Summary } from "../sim/output.ts";
import { jsonLine } from "../sim/reports/json.ts";
import { exportsOf } from "../sim/reports/run-package.ts";
import { textReport } from "../sim/reports/text.ts";
import type { Scenario } from "../sim/scenario.ts";
import { simulate, type SimulateOptions } from "../sim/simulate.ts";
import { lazyBuiltIns, readScenario, parseValueList } from "./input.ts";
import { Staging } from "./staging.ts";
import type { Terminal } from "./terminal.ts";

export interface SimulateFlags {
  summary?: boolean;
  format?: "json" | "text";
  method?: Method;
  out?: string;
}

interface Job {
  path: string;
  scenario: Scenario;
}

function solve({ path, scenario }: Job, options: SimulateOptions): Summary | Run {
  try {
    return simulate(scenario, options);
  } catch (error) {
    throw error instanceof LimitError ? new ScenarioError([fileProblem(path, error.text)]) : error;
  }
}

/** One file's exports go into `out` itself. Several get a folder each, named after the file. */
function foldersFor(jobs: readonly Job[], out: string): string[] {
  const taken = new Set<string>();
  return jobs.map(({ path }) => {
    const stem = path === "-" ? "stdin" : parse(path).name;
    let name = stem;
    for (let copy = 2; taken.has(name.toLowerCase()); copy++) name = `${stem}-${copy}`;
    taken.add(name.toLowerCase());
    return jobs.length === 1 ? out : join(out, name);
  });
}

function writeExports(jobs: readonly Job[], out: string, method: Method | undefined): void {
  const staging = new Staging();
  const folders = foldersFor(jobs, out);
  try {
    for (const [index, job] of jobs.entries()) {
      staging.add(folders[index] ?? out, exportsOf(job.scenario, solve(job, { method }) as Run));
    }
    staging.commit();
  } finally {
    staging.clear();
  }
}

export async function simulateFiles(terminal: Terminal, paths: readonly string[], flags: SimulateFlags): Promise<void> {
  const builtIns = lazyBuiltIns();
  const outcomes: Outcome<Scenario>[] = [];
  for (const path of paths) outcomes.push(await readScenario(terminal, path, builtIns));
  const jobs = parseValueList(terminal, outcomes).map((scenario, index) => ({ path: paths[index] ?? "", scenario }));
  // The files come first and the runs are solved again to be printed: one run at a time is all that memory must hold,
  // and a reader of stdout that leaves early cannot cut the files short.
  if (flags.out !== undefined) writeExports(jobs, flags.out, flags.method);
  for (const [index, job] of jobs.entries()) {
    const run = solve(job, { method: flags.method, log: !flags.summary });
    if (flags.format === "text")
      await terminal.print((index > 0 ? "\n" : "") + textReport(job.scenario, run, terminal.language));
    else await terminal.print("log" in run ? jsonLine(run) : `${JSON.stringify(run)}\n`);
  }
}
