import { listOf } from "../data/read/messages.ts";
import { readNumeral } from "../data/typed-text.ts";
import { Refusal } from "./errors.ts";
import { knobAt, turnedOrRefused, type Knob, type Setting } from "./knob.ts";
import { FORMAT_VERSION, type Method, type Result } from "./output.ts";
import { csvLine, RESULT_COLUMNS, resultCells } from "./reports/csv.ts";
import type { Scenario } from "./scenario.ts";
import { simulate } from "./simulate.ts";

const MAX_POINTS = 1_000_000;

const TOO_MANY = {
  ar: "في المسح أكثر من 1,000,000 معركة. كبّر الخطوة أو ضيّق المدى.",
  en: "The sweep has more than 1,000,000 battles. Take a larger step or a narrower range.",
};

export interface Axis {
  knob: Knob;
  values: number[];
}

/** Reads `PATH=FROM:TO:STEP`. It may run downwards, and `TO` is included when a step lands on it. */
export function axisOf(scenario: Scenario, written: string): Axis {
  const [name = "", range = "", extra] = written.split("=");
  const numbers = range.split(":").map(readNumeral);
  const [from = NaN, to = NaN, step = NaN] = numbers;
  if (
    extra !== undefined ||
    numbers.length > 3 ||
    ![from, to, step].every(Number.isFinite) ||
    step === 0 ||
    (step < 0 && to > from)
  ) {
    const typed = listOf([written]);
    throw new Refusal({
      ar: `${typed.ar} ليس بالصيغة PATH=FROM:TO:STEP بخطوة أكبر من صفر. مثال: \`config.K=100:300:50\`.`,
      en: `${typed.en} is not PATH=FROM:TO:STEP with a step above 0. For example: \`config.K=100:300:50\`.`,
    });
  }
  const length = Math.floor(Math.abs((to - from) / step) + 1e-9) + 1;
  if (length > MAX_POINTS) throw new Refusal(TOO_MANY);
  const stride = Math.abs(step) * Math.sign(to - from);
  // Rounded to the digits that the ends can hold, so that 3 × 0.1 is 0.3 and −0.3 + 0.3 is 0.
  const wholeDigits = Math.max(Math.abs(from), Math.abs(to)).toFixed(0).length;
  const valueAt = (index: number): number =>
    Number((from + index * stride).toFixed(Math.max(0, 15 - wholeDigits))) || 0;
  return { knob: knobAt(scenario, name.trim()), values: Array.from({ length }, (_, index) => valueAt(index)) };
}

export function pointCount(axes: readonly Axis[]): number {
  return axes.reduce((count, axis) => count * axis.values.length, 1);
}

function* settingsOf([axis, ...rest]: readonly Axis[], fixed: readonly Setting[] = []): Generator<readonly Setting[]> {
  if (axis === undefined) yield fixed;
  else for (const value of axis.values) yield* settingsOf(rest, [...fixed, [axis.knob, value]]);
}

export interface SweepPoint {
  values: number[];
  result: Result;
}

/** Solves the battle at each point, the last axis moving fastest. Stop iterating to cancel. Throws `Refusal`. */
export function* sweepKnob(scenario: Scenario, axes: readonly Axis[], method?: Method): Generator<SweepPoint> {
  if (pointCount(axes) > MAX_POINTS) throw new Refusal(TOO_MANY);
  if (new Set(axes.map(({ knob }) => knob.path.join())).size < axes.length) {
    throw new Refusal({ ar: "المساران يشيران إلى الرقم نفسه.", en: "Both paths name the same number." });
  }
  // The corners come first, so that a range that runs out of bounds is refused before the long work.
  const corners = axes.map(({ knob, values }) => ({ knob, values: [...values.slice(0, 2), ...values.slice(-1)] }));
  for (const settings of settingsOf(corners)) turnedOrRefused(scenario, settings);
  for (const settings of settingsOf(axes)) {
    const { result } = simulate(turnedOrRefused(scenario, settings), { log: false, method });
    yield { values: settings.map(([, value]) => value), result };
  }
}

export function sweepHeader(axes: readonly Axis[]): string {
  return `${csvLine(axes.map(({ knob }) => knob.name))},${RESULT_COLUMNS},format_version\n`;
}

export function sweepLine({ values, result }: SweepPoint): string {
  return `${csvLine([...values, ...resultCells(result), FORMAT_VERSION])}\n`;
}
