import type { AssistTuning, Cap } from "../data/schemas/cap.ts";
import { CAP_LIMITS } from "../data/cap-limits.ts";
import { clamp, pow } from "./exact-math.ts";

/** g(s): what one more point of damage is worth at this pressure. */
export function worthAt(cap: Cap, pressure: number): number {
  return pressure <= cap.threshold ? 1 : Math.max(cap.floor, pow(cap.threshold / pressure, cap.exponent));
}

/** ∫ g(s) ds over a hit that lands on `recentSample`: in full to the threshold, then down the curve, then at the floor. */
export function cappedDamage(cap: Cap, recentSample: number, rawDamage: number): number {
  const { threshold, exponent, floor } = cap;
  const end = recentSample + rawDamage;
  if (end <= threshold) return rawDamage;
  const floorFrom = threshold * pow(floor, -1 / exponent);
  const curveFrom = clamp(recentSample, threshold, floorFrom);
  const curveTo = Math.min(end, floorFrom);
  const rise = 1 - exponent;
  const inFull = Math.max(0, threshold - recentSample);
  const onCurve = (threshold * (pow(curveTo / threshold, rise) - pow(curveFrom / threshold, rise))) / rise;
  const onFloor = floor * clamp(end - floorFrom, 0, rawDamage);
  // A small hit on a large pressure loses digits in the subtraction; the true value lies between these two.
  return clamp(inFull + onCurve + onFloor, rawDamage * worthAt(cap, end), rawDamage * worthAt(cap, recentSample));
}

export interface Assists {
  gentlerCurve: boolean;
  shorterWindow: boolean;
  higherFloor: boolean;
}

export function assistedCap(cap: Cap, assists: Assists, tuning: AssistTuning): Cap {
  const { exponent, window_s, floor } = CAP_LIMITS;
  return {
    ...cap,
    exponent: assists.gentlerCurve ? Math.max(exponent.min, cap.exponent * tuning.exponent_factor) : cap.exponent,
    window_s: assists.shorterWindow ? Math.max(window_s.min, cap.window_s * tuning.window_factor) : cap.window_s,
    floor: assists.higherFloor ? Math.min(floor.max, cap.floor + tuning.floor_bonus) : cap.floor,
  };
}
