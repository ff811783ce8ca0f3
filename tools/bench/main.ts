// Measures the built library. `npm run bench` builds it first.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { cpus } from "node:os";
import { pathToFileURL } from "node:url";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import type { Scenario, Summary } from "../../src/index.ts";

const { parseScenario, simulate } = (await import(
  pathToFileURL("lib/index.js").href
)) as typeof import("../../src/index.ts");

const CASES = "tests/sim/cases/battles";
const ROUNDS = 9;
const TARGET = { battlesPerS: 7000, growth: 12 };

setFlagsFromString("--expose-gc");
const collectGarbage = runInNewContext("gc") as () => void;

interface Cost {
  cpuMs: number;
  wallMs: number;
}

function median(values: number[]): number {
  return values.sort((a, b) => a - b)[values.length >> 1] ?? NaN;
}

/** Of one call: the median of several rounds, after two to warm up. CPU time counts the collector's threads too. */
function costOf(work: () => unknown, callsPerRound: number): Cost {
  const rounds = Array.from({ length: ROUNDS + 2 }, () => {
    const [cpu, wallMs] = [process.cpuUsage(), performance.now()];
    for (let call = 0; call < callsPerRound; call++) work();
    const { user, system } = process.cpuUsage(cpu);
    return { cpuMs: (user + system) / 1000 / callsPerRound, wallMs: (performance.now() - wallMs) / callsPerRound };
  }).slice(2);
  return { cpuMs: median(rounds.map(({ cpuMs }) => cpuMs)), wallMs: median(rounds.map(({ wallMs }) => wallMs)) };
}

/** The most live heap that a run holds: sampled as it goes, and with its output. */
function memoryOf(scenario: Scenario, log: boolean): number {
  const liveBytes = (): number => {
    collectGarbage();
    return process.memoryUsage().heapUsed;
  };
  const before = liveBytes();
  let most = 0;
  const run = simulate(scenario, { log, onProgress: () => (most = Math.max(most, liveBytes())) });
  most = Math.max(most, liveBytes());
  return run.result.window_count > 0 ? (most - before) / 1e6 : 0;
}

/** Of the outcomes, to the digits that the reference answers have. */
function checksumOf(runs: readonly Summary[]): string {
  const outcomes = runs.map(({ result }) => [result.state, result.t_decide_s, result.window_count, result.units]);
  const text = JSON.stringify(outcomes, (_, value: unknown) => (typeof value === "number" ? value.toFixed(6) : value));
  return createHash("sha256").update(text).digest("hex").slice(0, 12);
}

/** Every member arrives and dies, while the queue of those who wait grows with the total. */
function swarmOf(total: number): Scenario {
  const name = { ar: "قياس", en: "Bench" };
  const swarm = { enabled: true, N0: 4, lambda: 20, M: 4, total };
  return parseScenario({
    config: { K: 200, objective: "clear_all", time_limit_s: 3600 },
    entities: [
      { id: "hunter", type: "hunter", name, stats: { hp_max: 1e6, atk: 600, def: 100, regen_hps: 20 } },
      { id: "bug", type: "monster", name, stats: { hp_max: 70, atk: 30, def: 100 }, swarm },
    ],
    sides: { player: [{ entity_uid: "hunter" }], enemy: [{ entity_uid: "bug" }] },
  });
}

const mixed = readdirSync(CASES)
  .filter((file) => file.startsWith("mixed-"))
  .sort()
  .map((file) => parseScenario(readFileSync(`${CASES}/${file}`)));

console.log(`Node ${process.versions.node}, ${cpus()[0]?.model ?? "unknown CPU"}`);
console.log(`\nThe ${mixed.length} mixed battles, in battles a second (target without the log: ${TARGET.battlesPerS})`);
const kinds = {
  "no log": { log: false },
  "with log": { log: true },
  "hit by hit": { log: false, method: "hits" },
} as const;
console.table(
  Object.fromEntries(
    Object.entries(kinds).map(([kind, options]) => {
      const solveAll = (): Summary[] => mixed.map((scenario) => simulate(scenario, options));
      const { cpuMs, wallMs } = costOf(solveAll, kind === "no log" ? 200 : 30);
      const perS = (ms: number): number => Math.round((mixed.length * 1000) / ms);
      return [kind, { "by CPU time": perS(cpuMs), "by wall time": perS(wallMs), checksum: checksumOf(solveAll()) }];
    }),
  ),
);

function measureSwarm(total: number, log: boolean): { figures: Record<string, number>; checksum: string } {
  const scenario = swarmOf(total);
  const run = simulate(scenario, { log: false });
  const cost = costOf(() => simulate(scenario, { log }), (log ? 10_000 : 50_000) / total);
  return {
    figures: { windows: run.result.window_count, ...cost, MB: memoryOf(scenario, log) },
    checksum: checksumOf([run]),
  };
}

for (const log of [false, true]) {
  const [small, large] = [measureSwarm(1000, log), measureSwarm(10_000, log)];
  const rowOf = (cell: (key: string) => number | undefined): object =>
    Object.fromEntries(Object.keys(small.figures).map((key) => [key, Number(cell(key)?.toFixed(2))]));
  console.log(`\nA swarm ${log ? "with" : "without"} the log (target: a ratio of at most ${TARGET.growth})`);
  console.table({
    "total 1,000": { ...rowOf((key) => small.figures[key]), checksum: small.checksum },
    "total 10,000": { ...rowOf((key) => large.figures[key]), checksum: large.checksum },
    ratio: rowOf((key) => Number(large.figures[key]) / Number(small.figures[key])),
  });
}
