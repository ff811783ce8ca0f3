import { toDigits, type Digits } from "./digits.ts";

/**
 * One whole number through time, kept only at its knots. Without `slack` it holds from knot to knot. With it, it
 * runs in straight lines, each as long as it can be while it passes within `slack` of every sample.
 */
export class TrackWriter {
  readonly first: number;
  /** For each knot after the first: the ticks and the change since the one before. */
  readonly #knots: number[] = [];
  readonly #slack: number | undefined;
  #knot: { tick: number; value: number };
  #lastTick: number;
  #lastValue: number;
  #flattest = -Infinity;
  #steepest = Infinity;

  constructor(tick: number, value: number, slack: number | undefined) {
    this.first = this.#lastValue = value;
    this.#lastTick = tick;
    this.#knot = { tick, value };
    this.#slack = slack;
  }

  /** Tells whether the sample cost a knot. */
  add(tick: number, value: number): boolean {
    const before = this.#knots.length;
    if (this.#slack !== undefined) this.#stretch(tick, value, this.#slack);
    else if (value !== this.#lastValue) this.#tie(tick, value);
    this.#lastTick = tick;
    this.#lastValue = value;
    return this.#knots.length > before;
  }

  /** The track so far. Its first value is written as a change from `base`. */
  finish(base: number): string {
    const rise = this.#lastValue - this.#knot.value;
    const knots = rise === 0 ? this.#knots : [...this.#knots, this.#lastTick - this.#knot.tick, rise];
    return toDigits([this.first - base, knots.length / 2]) + toDigits(knots);
  }

  #stretch(tick: number, value: number, slack: number): void {
    const slope = (value - this.#knot.value) / (tick - this.#knot.tick);
    if (slope < this.#flattest || slope > this.#steepest) {
      this.#tie(this.#lastTick, this.#lastValue);
      this.#flattest = -Infinity;
      this.#steepest = Infinity;
    }
    const [rise, run] = [value - this.#knot.value, tick - this.#knot.tick];
    this.#flattest = Math.max(this.#flattest, (rise - slack) / run);
    this.#steepest = Math.min(this.#steepest, (rise + slack) / run);
  }

  #tie(tick: number, value: number): void {
    this.#knots.push(tick - this.#knot.tick, value - this.#knot.value);
    this.#knot = { tick, value };
  }
}

export interface Bounds {
  readonly min: number;
  readonly max: number;
  readonly lastTick: number;
}

/** The tracks of one field, for every row of a table. */
export class TrackReader {
  readonly #ticks: number[] = [];
  readonly #values: number[] = [];
  /** Where each row's knots begin. */
  readonly #starts: number[] = [];

  constructor(digits: Digits, births: readonly number[], { min, max, lastTick }: Bounds) {
    let first = 0;
    for (let tick of births) {
      let value = (first = digits.next(min, max, first));
      this.#starts.push(this.#ticks.length);
      for (let left = digits.next(0, lastTick); ; left--) {
        this.#ticks.push(tick);
        this.#values.push(value);
        if (left === 0) break;
        tick = digits.next(tick + 1, lastTick, tick);
        value = digits.next(min, max, value);
      }
    }
  }

  at(row: number, tick: number, sloped: boolean): number {
    const end = this.#starts[row + 1] ?? this.#ticks.length;
    let knot = this.#starts[row] as number;
    for (let after = end; after - knot > 1;) {
      const middle = (knot + after) >> 1;
      if ((this.#ticks[middle] as number) <= tick) knot = middle;
      else after = middle;
    }
    const [from, value] = [this.#ticks[knot] as number, this.#values[knot] as number];
    if (!sloped || knot + 1 === end || tick <= from) return value;
    const [to, next] = [this.#ticks[knot + 1] as number, this.#values[knot + 1] as number];
    return value + ((next - value) * (tick - from)) / (to - from);
  }
}
