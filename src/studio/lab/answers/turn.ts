import { findBreakEven, type BreakEven, type SearchOptions } from "../../../sim/break-even.ts";
import { knobAt, turned, turnedOrRefused, type Knob } from "../../../sim/knob.ts";
import type { Result } from "../../../sim/output.ts";
import type { Scenario } from "../../../sim/scenario.ts";
import { simulate } from "../../../sim/simulate.ts";
import type { JobProgress } from "../../jobs/job.ts";

const TIDY_DIGITS = 4;
/** A search has no known length. Most take about this many battles. */
const USUAL_RUNS = 40;

/** As much of a result as the lab shows. */
export interface BreakEvenVerdict {
  readonly state: Result["state"];
  readonly timeS: number;
  readonly hp: Result["hp_final_by_side"];
}

export function breakEvenVerdictOf({ state, t_decide_s, hp_final_by_side }: Result): BreakEvenVerdict {
  return { state, timeS: t_decide_s, hp: hp_final_by_side };
}

export interface TurnQuestion extends Pick<SearchOptions, "from" | "to"> {
  readonly scenario: Scenario;
  readonly path: string;
}

export interface Tried extends BreakEvenVerdict {
  readonly value: number;
}

export interface TurningPoint {
  readonly knob: Knob;
  readonly found: BreakEven;
  /** Battles on either side of the turn, at values short enough to write on a card. */
  readonly below: Tried;
  readonly above: Tried;
}

/** Rounded to a few digits, or to a whole number if that is finer: down for −1, up for 1. */
function tidy(value: number, way: 1 | -1): number {
  const decimals = Math.max(0, TIDY_DIGITS - String(Math.trunc(Math.abs(value))).length);
  const scale = 10 ** decimals;
  return (way * Math.ceil(Number((way * value * scale).toFixed(6)))) / scale || 0;
}

export function findTurn({ scenario, path, from, to }: TurnQuestion, progress: JobProgress): TurningPoint {
  const knob = knobAt(scenario, path);
  let runs = 0;
  const found = findBreakEven(scenario, knob, { from, to, onTrial: () => progress(++runs / (runs + USUAL_RUNS)) });
  const tried = (value: number): Tried => ({
    value,
    ...breakEvenVerdictOf(simulate(turnedOrRefused(scenario, [[knob, value]]), { log: false }).result),
  });
  const beside = ({ value, state }: BreakEven["below"], way: 1 | -1): Tried => {
    const short = tidy(value, way);
    const rounded = turned(scenario, [[knob, short]]).ok ? tried(short) : undefined;
    return rounded && (rounded.state === "win") === (state === "win") ? rounded : tried(value);
  };
  return { knob, found, below: beside(found.below, -1), above: beside(found.above, 1) };
}

export interface Lever {
  readonly knob: Knob;
  /** Rounded toward the side on which the battle has turned. */
  readonly value: number;
  /** Of the present value: −0.2 is a fifth less. */
  readonly change: number;
}

/** Those of these numbers that can turn the battle alone, the one that needs the least change first. */
export function findLevers(
  { scenario, paths }: { scenario: Scenario; paths: readonly string[] },
  progress: JobProgress,
): Lever[] {
  const levers = paths.flatMap((path, index): Lever[] => {
    progress(index / paths.length);
    const knob = knobAt(scenario, path);
    const { value: turn, below, above } = findBreakEven(scenario, knob);
    if (turn === null || knob.value === 0) return [];
    const value = below.value < knob.value ? tidy(below.value, -1) : tidy(above.value, 1);
    return [{ knob, value, change: value / knob.value - 1 }];
  });
  return levers.sort((a, b) => Math.abs(a.change) - Math.abs(b.change));
}
