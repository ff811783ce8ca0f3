// The realm under measurement, in a process of its own. Each message from its parent asks for a sample.
import { subscribe } from "node:diagnostics_channel";
import { constants, createHistogram, PerformanceObserver, type NodeGCPerformanceDetail } from "node:perf_hooks";
import { getHeapStatistics } from "node:v8";
import { pino } from "pino";
import { listProblems, loadData } from "../../../src/server/load-data.ts";
import { Passwords } from "../../../src/server/realm/accounts/passwords.ts";
import { startRealm } from "../../../src/server/realm/start.ts";
import { STEP_CHANNEL } from "../../../src/server/realm/world/step-loop.ts";

export interface Sample {
  /** Since the sample before. */
  readonly stepsPerS: number;
  readonly coreShare: number;
  /** Since the first sample. */
  readonly stepMs: { readonly median: number; readonly p99: number; readonly most: number };
  /** After the last full collection. */
  readonly heapMb: number;
  readonly residentMb: number;
}

const loaded = loadData();
if (!loaded.ok) throw new Error(listProblems(loaded.problems));
const { port } = await startRealm(
  {
    name: "Bench",
    host: "127.0.0.1",
    port: 0,
    data: process.argv[2] ?? "",
    timeZone: "UTC",
    proxies: 0,
    crowd: 1000,
    logLevel: "warn",
  },
  // Signing up is not what is measured.
  {
    content: loaded.value.content,
    log: pino({ level: "warn" }),
    pages: "dist",
    passwords: new Passwords({ ln: 4, r: 1, p: 1 }),
  },
);

const microseconds = createHistogram();
let since: { steps: number; atMs: number; cpu: NodeJS.CpuUsage } | undefined;
subscribe(STEP_CHANNEL, (ms) => since && microseconds.record(Math.ceil((ms as number) * 1000) || 1));

// None is forced: that would spare the steps the collections that they really meet.
let liveBytes = 0;
new PerformanceObserver((list) => {
  const kinds = list.getEntries().map((entry) => (entry as { detail?: NodeGCPerformanceDetail }).detail?.kind);
  if (kinds.includes(constants.NODE_PERFORMANCE_GC_MAJOR)) liveBytes = getHeapStatistics().used_heap_size;
}).observe({ entryTypes: ["gc"] });

process.on("disconnect", () => process.exit());
process.on("message", () => {
  const passedMs = performance.now() - (since?.atMs ?? 0);
  const { user, system } = process.cpuUsage(since?.cpu);
  const sample: Sample = {
    stepsPerS: ((microseconds.count - (since?.steps ?? 0)) * 1000) / passedMs,
    coreShare: (user + system) / 1000 / passedMs,
    stepMs: {
      median: microseconds.percentile(50) / 1000,
      p99: microseconds.percentile(99) / 1000,
      most: microseconds.max / 1000,
    },
    heapMb: liveBytes / 1e6,
    residentMb: process.memoryUsage.rss() / 1e6,
  };
  process.send?.(sample);
  since = { steps: microseconds.count, atMs: performance.now(), cpu: process.cpuUsage() };
});
process.send?.(port);
