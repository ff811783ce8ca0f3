import type { Problem } from "../data/read/problem.ts";
import { ScenarioError } from "./errors.ts";
import { checkScenario, type BuiltIns } from "./read-scenario.ts";
import { openSource } from "./reports/run-package.ts";
import type { Scenario } from "./scenario.ts";

export interface ParseOptions {
  /** The name that problems show. Its ending, if it has one, says whether the text is JSON or YAML. */
  file?: string;
  /** Hears of what is legal but probably a mistake. */
  onWarning?: (warning: Problem) => void;
}

export type ScenarioInput = string | Uint8Array | ArrayBuffer | object;

function dataOf(input: ScenarioInput): string | Uint8Array {
  if (typeof input === "string") return input;
  if (ArrayBuffer.isView(input)) return new Uint8Array(input.buffer, input.byteOffset, input.byteLength);
  if (input instanceof ArrayBuffer) return new Uint8Array(input);
  // `stringify` gives undefined for undefined, which a caller without types may pass.
  return JSON.stringify(input, null, 1) || "";
}

export function parseWith(builtIns: BuiltIns, input: ScenarioInput, options: ParseOptions = {}): Scenario {
  const opened = openSource({ file: options.file ?? "scenario", data: dataOf(input) });
  const outcome = opened.ok ? checkScenario(opened.value, builtIns) : opened;
  if (!outcome.ok) throw new ScenarioError(outcome.problems);
  for (const warning of outcome.problems) options.onWarning?.(warning);
  // The built-in cards are frozen and shared; the caller's scenario is theirs to change.
  return JSON.parse(JSON.stringify(outcome.value)) as Scenario;
}
