import { expect, it } from "vitest";
import { resolveVariant, timeOfDayAt } from "../../src/combat/variants.ts";
import written from "../../src/data/content/resolver.json";
import { resolver as schema } from "../../src/data/schemas/variant.ts";

const resolver = schema.parse(written);
const ECLIPSE = { time_of_day: "eclipse", region_state: "ruined", mode: "cursed" };

it("gives a left-out input its first value", () => {
  expect(resolveVariant(resolver, {})).toEqual({
    bundleId: "base",
    resolverVersion: resolver.version,
    context: { time_of_day: "day", region_state: "intact", mode: "normal", liberated: false },
    fallback: false,
  });
});

it.each([
  [ECLIPSE, "eclipse_covenant"],
  [{ time_of_day: " Eclipse ", region_state: "RUINED", mode: "Cursed" }, "eclipse_covenant"],
  [{ time_of_day: "كُسُوف", region_state: "خربة", mode: "ملعون", liberated: "نعم" }, "eclipse_covenant"],
  [{ region_state: "محاصرة" }, "under_siege"],
])("reads %j as %s", (input, bundleId) => {
  expect(resolveVariant(resolver, input)).toMatchObject({ bundleId, fallback: false });
});

it.each(["time_of_day", "region_state", "mode", "liberated"])("falls back on an unknown %s", (input) => {
  for (const value of ["dusk", "", "constructor"]) {
    expect(resolveVariant(resolver, { ...ECLIPSE, [input]: value })).toMatchObject({
      bundleId: "base",
      fallback: true,
    });
  }
});

it("takes the first row that fits", () => {
  const table = [
    { bundle: "free_night", when: { liberated: true, time_of_day: ["night", "eclipse"] } },
    { bundle: "free", when: { liberated: true } },
    { bundle: "base", when: {} },
  ];
  const inputs = [{ liberated: true, time_of_day: "eclipse" }, { liberated: true }, { time_of_day: "night" }];
  expect(inputs.map((input) => resolveVariant({ ...resolver, table }, input).bundleId)).toEqual([
    "free_night",
    "free",
    "base",
  ]);
});

it.each([
  [1, 5.99, "night"],
  [1, 6, "day"],
  [1, 19, "night"],
  [1, 15.5, "day"],
  [2, 15, "eclipse"],
  [2, 16, "day"],
])("on weekday %d at %d h it is %s", (weekday, hour, time) => {
  const clock = { day_from_h: 6, night_from_h: 19, eclipses: [{ weekday: 2, from_h: 15, to_h: 16 }] };
  expect(timeOfDayAt(clock, { weekday, hour })).toBe(time);
});
