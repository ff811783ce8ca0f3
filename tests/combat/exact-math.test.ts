import { expect, it } from "vitest";
import { cos, exp, hypot, ln, pow, sin } from "../../src/combat/exact-math.ts";

const spread = (from, to) => Array.from({ length: 5001 }, (_, index) => from + ((to - from) * index) / 5000);
const worst = (inputs, error) => Math.max(...inputs.map((x) => Math.abs(error(x))));

it("ln agrees with Math.log", () => {
  const inputs = [...spread(-300, 300).map((power) => 10 ** power), ...spread(0.5, 2)].filter((x) => x !== 1);
  expect(worst(inputs, (x) => ln(x) / Math.log(x) - 1)).toBeLessThan(1e-15);
  expect([ln(1), ln(0), ln(Infinity), ln(-1)]).toEqual([0, -Infinity, Infinity, NaN]);
});

it("exp agrees with Math.exp", () => {
  expect(worst(spread(-700, 700), (x) => exp(x) / Math.exp(x) - 1)).toBeLessThan(1e-15);
  expect([exp(0), exp(1000), exp(-1000)]).toEqual([1, Infinity, 0]);
});

it.each([-20, -0.5, 0.05, 0.7, 3])("pow(x, %d) agrees with Math.pow", (power) => {
  expect(worst(spread(0.05, 1000), (x) => pow(x, power) / x ** power - 1)).toBeLessThan(1e-13);
});

it("sin and cos agree with Math", () => {
  expect(worst(spread(-100, 100), (x) => sin(x) - Math.sin(x))).toBeLessThan(1e-13);
  expect(worst(spread(-100, 100), (x) => cos(x) - Math.cos(x))).toBeLessThan(1e-13);
});

it("hypot measures a distance", () => expect(hypot(3, -4)).toBe(5));
