import { useEffect, useMemo } from "preact/hooks";
import type { InputOf, JobName } from "./jobs.ts";
import { JobRunner } from "./runner.ts";

/**
 * A runner that lives as long as the component. Given an `input`, it runs whenever that is another object, so memoise
 * it. Without one it waits for `run`.
 */
export function useJob<N extends JobName>(name: N, input?: InputOf<N> | null): JobRunner<N> {
  const runner = useMemo(() => new JobRunner(name), [name]);
  useEffect(() => () => runner.cancel(), [runner]);
  useEffect(() => {
    if (input) void runner.run(input);
  }, [runner, input]);
  return runner;
}
