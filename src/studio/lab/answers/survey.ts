// The calculations behind the lab's pages, with no screen. Start with this one.
import { findBreakEven } from "../../../sim/break-even.ts";
import { Refusal } from "../../../sim/errors.ts";
import { knobAt, turned, type Knob } from "../../../sim/knob.ts";
import type { Scenario } from "../../../sim/scenario.ts";
import { axisOf, pointCount, sweepKnob, sweepHeader, sweepLine, type Axis } from "../../../sim/sweep.ts";
import type { JobProgress } from "../../jobs/job.ts";
import { breakEvenVerdictOf, type BreakEvenVerdict } from "./turn.ts";

/** By the number of axes: how many steps each takes unasked, and the most that a page can draw. */
const STEPS = [
  { usual: 80, most: 5000 },
  { usual: 24, most: 120 },
] as const;
/** A turn further off than this many times the present value would flatten all that is near. */
const FURTHEST_TURN = 20;

/** What is left out is chosen so that both the present value and the turn are in view. */
export interface Range {
  readonly path: string;
  readonly from?: number | undefined;
  readonly to?: number | undefined;
  readonly step?: number | undefined;
}

export interface SurveyQuestion {
  readonly scenario: Scenario;
  readonly ranges: readonly Range[];
}

export interface Survey {
  /** Their values rise. */
  readonly axes: readonly (Axis & { readonly step: number })[];
  /** The last axis moves fastest. */
  readonly verdicts: readonly BreakEvenVerdict[];
  /** As `castle-war sweep` prints it. */
  readonly csv: string;
}

/** 1, 2 or 5 times a power of ten. */
function roundStep(span: number, steps: number, { whole }: Knob): number {
  const rough = (span || 1) / steps;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = Number(
    ((([1, 2, 5] as const).find((each) => each * power * 1.45 >= rough) ?? 10) * power).toPrecision(1),
  );
  return whole ? Math.max(1, step) : step;
}

function fittingEnds(scenario: Scenario, knob: Knob, steps: number): [number, number] {
  const turn = findBreakEven(scenario, knob).value;
  const inView = turn !== null && (knob.value === 0 || Math.abs(turn) <= FURTHEST_TURN * Math.abs(knob.value));
  const ends = [2 * knob.value, inView ? 1.5 * turn : 0];
  const [least, most] = [Math.min(0, ...ends), Math.max(0, ...ends)];
  const allowedIn = (from: number, to: number): [number, number] => {
    const step = roundStep(to - from, steps, knob);
    const first = Math.floor(from / step);
    const values = Array.from({ length: Math.ceil(to / step) - first + 1 }, (_, index) =>
      Number(((first + index) * step).toPrecision(12)),
    ).filter((value) => turned(scenario, [[knob, value]]).ok);
    return [values[0] ?? knob.value, values.at(-1) ?? knob.value];
  };
  // Twice, because the ends that the field allows may call for a finer step.
  return allowedIn(...allowedIn(least, knob.whole ? Math.max(10, most) : most > least ? most : 100 / steps));
}

function axisFor(scenario: Scenario, range: Range, { usual, most }: (typeof STEPS)[number]): Survey["axes"][number] {
  const knob = knobAt(scenario, range.path);
  const given = range.from !== undefined && range.to !== undefined;
  const [low, high] = given ? [0, 0] : fittingEnds(scenario, knob, usual);
  const [from = 0, to = 0] = [range.from ?? low, range.to ?? high].sort((a, b) => a - b);
  const step = range.step ?? roundStep(to - from, usual, knob);
  if (!(step > 0) || (to - from) / step > most) {
    throw new Refusal({
      ar: `يجب أن تكون الخطوة أكبر من صفر، وألّا يزيد المدى على ${most} خطوة. كبّر الخطوة أو ضيّق المدى.`,
      en: `The step must be above 0, and a range may have ${most} steps at most. Take a larger step or a narrower range.`,
    });
  }
  return { ...axisOf(scenario, `${range.path}=${from}:${to}:${step}`), step };
}

/** A sweep of one value or of two. */
export function surveyOutcomes({ scenario, ranges }: SurveyQuestion, progress: JobProgress): Survey {
  const axes = ranges.map((range) => axisFor(scenario, range, STEPS[ranges.length > 1 ? 1 : 0]));
  const verdicts: BreakEvenVerdict[] = [];
  let csv = sweepHeader(axes);
  for (const point of sweepKnob(scenario, axes)) {
    csv += sweepLine(point);
    progress(verdicts.push(breakEvenVerdictOf(point.result)) / pointCount(axes));
  }
  return { axes, verdicts, csv };
}
