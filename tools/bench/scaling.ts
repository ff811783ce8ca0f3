// Measures how the built command's time and memory grow with its job.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { rounded } from "./figures.ts";
import { IDLE, SCALING_CASES, type ScalingCase } from "./scaling-cases.ts";

const GROWTH = 4;

/** Loaded before the command, to write what its process used to a pipe of its own. */
const PROBE = `import { writeSync } from "node:fs";
process.on("exit", () => writeSync(3, JSON.stringify(process.resourceUsage())));`;

interface Usage {
  cpuMs: number;
  peakMB: number;
  output: Buffer;
}

function usageOf({ input, args }: ScalingCase, size: number): Usage {
  const probe = `data:text/javascript,${encodeURIComponent(PROBE)}`;
  const command = ["lib/cli/castle-war.js", ...(args?.(size) ?? ["simulate", "--summary", "-"])];
  const { status, stdout, stderr, output } = spawnSync(process.execPath, ["--import", probe, ...command], {
    input: JSON.stringify(input(size)),
    stdio: ["pipe", "pipe", "pipe", "pipe"],
    maxBuffer: Infinity,
  });
  if (status !== 0) throw new Error(`The command failed: ${stderr.toString()}`);
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(String(output[3])) as NodeJS.ResourceUsage;
  return { cpuMs: (userCPUTime + systemCPUTime) / 1000, peakMB: maxRSS / 1024, output: stdout };
}

export function printScaling(): void {
  const idle = usageOf(IDLE, IDLE.size);
  console.log(`\nOne run of the command at a size, and one at ${GROWTH} times it. Start-up and parsing are included.`);
  console.log(`With nothing to do it takes ${rounded(idle.cpuMs)} ms of CPU time and ${rounded(idle.peakMB)} MB.`);
  const rows = Object.entries(SCALING_CASES).map(([title, job]) => {
    const [small, large] = [usageOf(job, job.size), usageOf(job, GROWTH * job.size)];
    const row = {
      size: job.size,
      "CPU ms": rounded(small.cpuMs),
      [`CPU ms, ×${GROWTH}`]: rounded(large.cpuMs),
      "peak MB": rounded(small.peakMB),
      [`peak MB, ×${GROWTH}`]: rounded(large.peakMB),
      checksum: createHash("sha256").update(small.output).update(large.output).digest("hex").slice(0, 12),
    };
    return [title, row];
  });
  console.table(Object.fromEntries(rows));
}
