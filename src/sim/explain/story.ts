// Explains a simulated battle to a designer: its turning points, its gauges and each hit's arithmetic. Start here.
import type { Result, Run } from "../output.ts";
import type { Scenario } from "../scenario.ts";
import { simulateWith, type SimulateOptions } from "../simulate.ts";
import { accountsOf, type Accounts } from "./accounts.ts";
import { GaugeSeries, type GaugeReading } from "./gauges.ts";
import { Lanes, type Lane } from "./lanes.ts";
import { timelineOf, type Timeline } from "./timeline.ts";

/** Health and mana by lane, each with a value for every time. A jump has two values at one time. */
export interface Curves {
  readonly t_s: number[];
  readonly hp: number[][];
  readonly mana: number[][];
}

/** A run boiled down to what a person looks at. */
export interface Story {
  readonly result: Result;
  readonly lanes: Lane[];
  /** By id − 1. */
  readonly laneOfUnit: number[];
  readonly curves: Curves;
  readonly timeline: Timeline;
  readonly accounts: Accounts;
}

function curvesOf(readings: readonly GaugeReading[], lanes: readonly Lane[]): Curves {
  let latestS = -Infinity;
  return {
    // One reading's end and the next one's start may differ in the last bit, and a chart needs them in order.
    t_s: readings.map(({ t_s }) => (latestS = Math.max(latestS, t_s))),
    hp: lanes.map((_, lane) => readings.map(({ hp }) => Math.max(0, hp[lane] as number))),
    mana: lanes.map((_, lane) => readings.map(({ mana }) => Math.max(0, mana[lane] as number))),
  };
}

/** The very run that `simulate` gives, with its story. */
export function narrate(scenario: Scenario, onProgress?: SimulateOptions["onProgress"]): { run: Run; story: Story } {
  const lanes = new Lanes(scenario);
  let gauges: GaugeSeries | undefined;
  const run = simulateWith(scenario, onProgress ? { onProgress } : {}, (battle, method) => {
    return (gauges = new GaugeSeries(battle, method, lanes));
  }) as Run;
  const story = {
    result: run.result,
    lanes: lanes.all,
    laneOfUnit: lanes.ofUnit,
    curves: curvesOf(gauges?.readings ?? [], lanes.all),
    timeline: timelineOf(run, lanes, scenario.config.t0_s),
    accounts: accountsOf(scenario, run, lanes),
  };
  return { run, story };
}
