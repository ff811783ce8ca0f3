// Measures the built library, and then the command.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import type { Scenario, SimulateOptions, Summary } from "../../src/index.ts";
import { median } from "./figures.ts";
import { printScaling } from "./scaling.ts";

const { parseScenario, simulate } = (await import(
  pathToFileURL("lib/index.js").href
)) as typeof import("../../src/index.ts");

const CASES = "tests/sim/cases/battles";
const ROUNDS = 15;
const TARGET = { battlesPerS: 7000, growth: 12 };

setFlagsFromString("--expose-gc");
const collectGarbage = runInNewContext("gc") as () => void;

interface Cost {
  cpuMs: number;
  wallMs: number;
}

interface Work {
  scenarios: Scenario[];
  options: SimulateOptions;
  repeats: number;
  /** Holds every run until the round ends, as a caller who reads them would. */
  keep?: boolean;
}

function timeOf({ scenarios, options, repeats, keep }: Work): Cost {
  const kept: Summary[] = [];
  const [cpu, startMs] = [process.cpuUsage(), performance.now()];
  for (let repeat = 0; repeat < repeats; repeat++) {
    for (const scenario of scenarios) {
      const run = simulate(scenario, options);
      if (keep) kept.push(run);
    }
  }
  const { user, system } = process.cpuUsage(cpu);
  const battles = repeats * scenarios.length;
  return { cpuMs: (user + system) / 1000 / battles, wallMs: (performance.now() - startMs) / battles };
}

/**
 * Of one battle of each work: the median of the rounds, after two to warm up. The works take turns, so that a busy
 * spell of the machine falls on all alike. CPU time counts the collector's threads too.
 */
function costsOf(...works: Work[]): Cost[] {
  const rounds = Array.from({ length: ROUNDS + 2 }, () => works.map(timeOf)).slice(2);
  const medianOf = (index: number, key: keyof Cost): number =>
    median(rounds.map((round) => round[index]?.[key] ?? NaN));
  return works.map((_, index) => ({ cpuMs: medianOf(index, "cpuMs"), wallMs: medianOf(index, "wallMs") }));
}

function liveBytes(): number {
  collectGarbage();
  return process.memoryUsage().heapUsed;
}

/** The live heap that one run's output holds: the mean of several, since the heap's own noise is a few 100 kB. */
function heldMegabytes(scenario: Scenario, log: boolean): number {
  const before = liveBytes();
  const held = Array.from({ length: log ? 2 : 40 }, () => simulate(scenario, { log }));
  return (liveBytes() - before) / held.length / 1e6;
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

console.log(`Each time is the median of ${ROUNDS} rounds, after two to warm up. Parsing is left out.`);
console.log(`\nThe ${mixed.length} mixed battles, in battles a second (target without the log: ${TARGET.battlesPerS})`);
const kinds = {
  "no log": { options: { log: false }, repeats: 100 },
  "with log": { options: { log: true }, repeats: 15 },
  "hit by hit": { options: { log: false, method: "hits" }, repeats: 15 },
} as const;
const speeds = Object.entries(kinds).map(([kind, { options, repeats }]) => {
  const [{ cpuMs, wallMs }] = costsOf({ scenarios: mixed, options, repeats }) as [Cost];
  const checksum = checksumOf(mixed.map((scenario) => simulate(scenario, options)));
  return [kind, { "by CPU time": Math.round(1000 / cpuMs), "by wall time": Math.round(1000 / wallMs), checksum }];
});
console.table(Object.fromEntries(speeds));

const swarms = [1000, 10_000].map((total) => ({ total, scenario: swarmOf(total) }));
// The collector frees a small log that is dropped at once for nothing, but must move a large one as it grows.
const uses = [
  { use: "without the log", log: false, keep: false },
  { use: "with the log, dropped at once", log: true, keep: false },
  { use: "with the log, kept", log: true, keep: true },
];
for (const { use, log, keep } of uses) {
  const members = log ? 10_000 : 50_000;
  const costs = costsOf(
    ...swarms.map(({ total, scenario }) => ({
      scenarios: [scenario],
      options: { log },
      repeats: members / total,
      keep,
    })),
  );
  const [small = {}, large = {}] = swarms.map(({ scenario }, index): Record<string, number> => {
    const windows = simulate(scenario, { log: false }).result.window_count;
    return { windows, ...costs[index], MB: heldMegabytes(scenario, log) };
  });
  const rowOf = (cell: (key: string) => number | undefined): object =>
    Object.fromEntries(Object.keys(small).map((key) => [key, Number(cell(key)?.toFixed(2))]));
  const checksum = checksumOf(swarms.map(({ scenario }) => simulate(scenario, { log })));
  console.log(`\nA swarm ${use} (target: a ratio of at most ${TARGET.growth}), checksum ${checksum}`);
  console.table({
    "total 1,000": rowOf((key) => small[key]),
    "total 10,000": rowOf((key) => large[key]),
    ratio: rowOf((key) => Number(large[key]) / Number(small[key])),
  });
}

printScaling();
