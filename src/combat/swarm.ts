import type { Swarm } from "../data/schemas/card.ts";
import { modified, type Modifier } from "./stats.ts";
import { reached } from "./tolerance.ts";

/** How far a swarm's arrivals have come. */
export interface Arrivals {
  count: number;
  /** The step of `lambda` in which the next one falls, and the integral of `lambda` up to that step. */
  step: number;
  integral: number;
  /** Null when none is still to come. */
  nextS: number | null;
}

function findNext(arrivals: Arrivals, swarm: Swarm): number | null {
  const { lambda = 0, arrivals_s, N0, total = Infinity } = swarm;
  if (N0 + arrivals.count >= total) return null;
  if (arrivals_s) return arrivals_s[arrivals.count] ?? null;
  const wanted = arrivals.count + 1;
  if (typeof lambda === "number") return lambda > 0 ? wanted / lambda : null;
  for (let step = lambda[arrivals.step]; step; step = lambda[++arrivals.step]) {
    if (step.rate === 0) continue;
    const endS = lambda[arrivals.step + 1]?.from_s ?? Infinity;
    const atS = step.from_s + (wanted - arrivals.integral) / step.rate;
    if (reached(endS, atS)) return atS;
    arrivals.integral += step.rate * (endS - step.from_s);
  }
  return null;
}

/** The arrivals of a swarm that has only its first `N0` members. */
export function startArrivals(swarm: Swarm): Arrivals {
  const arrivals: Arrivals = { count: 0, step: 0, integral: 0, nextS: null };
  arrivals.nextS = findNext(arrivals, swarm);
  return arrivals;
}

/** Counts one arrival if one is due, and tells whether it was. */
export function takeArrival(arrivals: Arrivals, swarm: Swarm, nowS: number): boolean {
  if (arrivals.nextS === null || !reached(nowS, arrivals.nextS)) return false;
  arrivals.count++;
  arrivals.nextS = findNext(arrivals, swarm);
  return true;
}

export function isEndlessSwarm({ lambda = 0, total }: Swarm): boolean {
  return total === undefined && (typeof lambda === "number" ? lambda : (lambda.at(-1)?.rate ?? 0)) > 0;
}

/** `M` after the effects on its side: rounded down, and at least 1. */
export function engagedLimit(swarm: Swarm, modifiers: readonly Modifier[]): number {
  // 100 × 0.29 is 28.999999999999996, and is meant as 29.
  return Math.max(1, Math.floor(Math.min(1e9, modified(swarm.M, "swarm.M", modifiers)) + 1e-9));
}
