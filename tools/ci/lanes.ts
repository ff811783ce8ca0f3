import { closeSync, mkdtempSync, openSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { runCommand } from "../setup/programs.js";

export interface Check {
  readonly name: string;
  /** The program, then its arguments. */
  readonly command: readonly [string, ...string[]];
}

/**
 * Runs the lanes side by side, and the checks of a lane in turn, also after one has failed. The first lane prints as
 * it goes. Any other check prints in one piece when it ends. Gives whether all passed.
 */
export async function runLanes(lanes: readonly (readonly Check[])[], print: (text: string) => void): Promise<boolean> {
  const logs = mkdtempSync(join(tmpdir(), "castle-war-checks-"));
  const verdicts = new Map<Check, { passed: boolean; seconds: number }>();
  let stopped = false;
  const stop = (): void => void (stopped = true);

  async function runLane(checks: readonly Check[], lane: number): Promise<void> {
    for (const check of checks) {
      if (stopped) return;
      const [program, ...args] = check.command;
      const heading = `\n===== ${check.name} =====`;
      const log = join(logs, String(lane));
      const output = lane === 0 ? "inherit" : openSync(log, "w");
      if (output === "inherit") print(heading);
      const startMs = performance.now();
      const code = await runCommand(program, args, { stdio: ["ignore", output, output] });
      verdicts.set(check, { passed: code === 0, seconds: Math.round((performance.now() - startMs) / 1000) });
      if (output === "inherit") continue;
      closeSync(output);
      print(`${heading}\n${readFileSync(log, "utf8")}===== end of ${check.name} =====\n`);
    }
  }

  process.on("SIGINT", stop).on("SIGTERM", stop);
  try {
    await Promise.all(lanes.map(runLane));
  } finally {
    process.off("SIGINT", stop).off("SIGTERM", stop);
    rmSync(logs, { recursive: true });
  }
  const checks = lanes.flat();
  const lines = checks.map((check) => {
    const verdict = verdicts.get(check);
    if (!verdict) return `not run  ${check.name}`;
    return `${verdict.passed ? "passed " : "FAILED "}  ${check.name} (${verdict.seconds} s)`;
  });
  print(`\n${lines.join("\n")}`);
  return checks.every((check) => verdicts.get(check)?.passed);
}
