import { runInNewContext } from "node:vm";
import fc from "fast-check";
import { expect } from "vitest";
import { formatProblem, hasErrors } from "../../src/data/read/problem.ts";
import { ScenarioError } from "../../src/sim/errors.ts";

const { CASTLE_WAR_FUZZ_TIMES: times = "1", CASTLE_WAR_FUZZ_SEED: seed = "2026" } = process.env;
/** It only ends a hang, which Vitest's own limit cannot do. */
const HANG_MS = 60_000;

/** Runs a property, which may be async, as often as the setting says. A failure prints its seed and its input. */
export function fuzz(runs, arbitraries, property) {
  const guarded = async (...values) => void (await withoutHanging(() => property(...values)));
  return fc.assert(fc.asyncProperty(...arbitraries, guarded), {
    seed: Number(seed),
    numRuns: Math.ceil(runs * Number(times)),
    endOnFailure: true,
  });
}

const watch = { work: undefined };

export function withoutHanging(work) {
  watch.work = work;
  return runInNewContext("work()", watch, { timeout: HANG_MS });
}

/** An outcome is a value, or problems that a person can act on in either language. */
export function expectResultOrRefusal(outcome) {
  expect(outcome.ok).toBe(!hasErrors(outcome.problems));
  for (const problem of outcome.problems.slice(0, 20)) {
    expect(formatProblem(problem, "en")).toMatch(/^\S+:[1-9]\d*:[1-9]\d*: (error|warning): .+[.?]$/);
    expect(formatProblem(problem, "en").length).toBeLessThan(2000);
    expect(problem.message.ar).toMatch(/[ء-ي]/);
  }
}

/** What `work` gives, or nothing if it throws a refusal of this class with a text in both languages. */
export function unlessRefused(kind, work) {
  const judge = (error) => {
    if (error instanceof ScenarioError) expectResultOrRefusal({ ok: false, problems: error.problems });
    else if (error instanceof kind) expect(error.text.ar).toMatch(/[ء-ي]/);
    else throw error;
  };
  try {
    const result = work();
    return result instanceof Promise ? result.catch(judge) : result;
  } catch (error) {
    return judge(error);
  }
}
