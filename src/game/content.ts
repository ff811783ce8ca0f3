// The way to compile content: the data folder's own checks, and those that need the world's navigation.
import { compile, type CompileOptions } from "../data/compile.ts";
import type { AllContent } from "../data/kinds.ts";
import { compileChanges, type Change, type Checked } from "../data/pack/changes.ts";
import type { Sheet } from "../data/pack/records.ts";
import type { Outcome } from "../data/read/problem.ts";
import type { Source } from "../data/read/tree.ts";
import { checkReachability } from "./reachability.ts";

export interface ContentOptions extends Omit<CompileOptions, "checkReachability"> {
  /** Walking every level takes longer than all other checks together, so what only uses the content leaves it out. */
  readonly skipPaths?: boolean | undefined;
}

export function compileContent(
  files: readonly Source[],
  { skipPaths, ...options }: ContentOptions = {},
): Outcome<AllContent> {
  return compile(files, { ...options, checkReachability: skipPaths ? () => undefined : checkReachability });
}

/** Compiles the shipped content with a designer's changes on top. */
export function checkChanges(
  shipped: readonly Sheet[],
  changes: readonly Change[],
  models: readonly string[],
): Checked {
  return compileChanges(shipped, changes, { models, checkReachability });
}
