/**
 * The engines' own `Math.log`, `exp`, `pow`, `sin` and `cos` differ in the last bit, and a fight must give the same
 * state everywhere. These use only + − × ÷, which every engine rounds alike.
 */
const LN2_HIGH = 0.6931471803691238;
const LN2_LOW = 1.9082149292705877e-10;
export const TAU = 2 * Math.PI;

/** For x > 0. */
export function ln(x: number): number {
  if (!(x > 0 && x < Infinity)) return x === 0 ? -Infinity : x > 0 ? Infinity : NaN;
  let twos = 0;
  let m = x;
  for (; m > Math.SQRT2; m /= 2) twos++;
  for (; m < Math.SQRT1_2; m *= 2) twos--;
  // ln m = 2 · atanh s, whose series needs few terms for m this close to 1.
  const s = (m - 1) / (m + 1);
  const s2 = s * s;
  const tail = 1 / 13 + s2 * (1 / 15 + s2 * (1 / 17 + s2 * (1 / 19 + s2 * (1 / 21 + s2 * (1 / 23)))));
  const series = 1 + s2 * (1 / 3 + s2 * (1 / 5 + s2 * (1 / 7 + s2 * (1 / 9 + s2 * (1 / 11 + s2 * tail)))));
  return twos * LN2_HIGH + (2 * s * series + twos * LN2_LOW);
}

export function exp(x: number): number {
  if (x > 710) return Infinity;
  if (x < -746) return 0;
  const twos = Math.round(x / Math.LN2);
  const rest = x - twos * LN2_HIGH - twos * LN2_LOW;
  let result = 1;
  for (let n = 14; n >= 1; n--) result = 1 + (rest / n) * result;
  for (let n = 0; n < twos; n++) result *= 2;
  for (let n = 0; n > twos; n--) result /= 2;
  return result;
}

/** For base > 0. */
export function pow(base: number, exponent: number): number {
  return exp(exponent * ln(base));
}

export function sin(radians: number): number {
  let x = radians - Math.round(radians / TAU) * TAU;
  if (x > Math.PI / 2) x = Math.PI - x;
  else if (x < -Math.PI / 2) x = -Math.PI - x;
  let series = 1;
  for (let n = 22; n >= 2; n -= 2) series = 1 - ((x * x) / (n * (n + 1))) * series;
  return x * series;
}

export function cos(radians: number): number {
  return sin(radians + Math.PI / 2);
}

export function hypot(x: number, z: number): number {
  return Math.sqrt(x * x + z * z);
}

export function clamp(value: number, min: number, max: number): number {
  return value < min ? min : value > max ? max : value;
}
