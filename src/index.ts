// The package's public library: reading a scenario and simulating it. For the rest of `src`, start with
// docs/architecture.md.
import { content } from "virtual:content";
import { parseWith, type ParseOptions, type ScenarioInput } from "./sim/parse.ts";
import type { Scenario } from "./sim/scenario.ts";

export type { Problem } from "./data/read/problem.ts";
export { LimitError, ScenarioError } from "./sim/errors.ts";
export type { EventWindow, LogRow, Result, Run, Summary } from "./sim/output.ts";
export { simulate, type SimulateOptions } from "./sim/simulate.ts";
export type { ParseOptions, Scenario };

/**
 * Reads and checks a scenario: JSON or YAML as text or bytes, a Run Package, or a plain object. The game's own cards
 * and configs may be named by id. Throws `ScenarioError` with every problem.
 */
export function parseScenario(input: ScenarioInput, options?: ParseOptions): Scenario {
  return parseWith(content, input, options);
}
