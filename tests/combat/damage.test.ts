import { describe, expect, it } from "vitest";
import { damageOf, flightTimeS, rawDamageOf } from "../../src/combat/damage.ts";
import { exposureOf } from "../../src/combat/exposure.ts";
import { effectiveStats } from "../../src/combat/stats.ts";
import { cardWith } from "./cards.ts";

const stats = (base, ...modifiers) => effectiveStats(cardWith(base).stats, modifiers);
const change = (affects, op, value, startS?) => ({ affects, op, value, startS });

describe("damage", () => {
  it.each([
    [700, 150, 111.9232, 0.8621506, 603.5054],
    [900, 150, 111.9232, 0.8893956, 800.456],
    [600, 100, 81.093, 0.8809369, 528.5622],
    [180, 0, 0, 1, 180],
  ])("ATK %d on DEF %d", (atk, def, defEff, m, dps) => {
    const damage = damageOf(stats({ atk }), stats({ def }), 200);
    expect(damage.defEff).toBeCloseTo(defEff, 3);
    expect(damage.m).toBeCloseTo(m, 6);
    expect(damage.dpsFinal).toBeCloseTo(dps, 3);
  });

  it("is 0, not NaN, without attack or armour", () => {
    expect(damageOf(stats({ atk: 0 }), stats({ def: 0 }), 200)).toMatchObject({ m: 0, dpsFinal: 0 });
  });

  it("multiplies rate, aim, evasion, the matching resist and every mitigation", () => {
    const attacker = stats({ atk: 100, rate: 2, aim: 0.8, damage_type: "fire" });
    const defender = stats(
      { eva: 0.25, resist: { fire: 0.1, physical: 0.9 }, mitigation_passive: 0.05 },
      { op: "mitigate", value: 0.2 },
      { op: "mitigate", value: 0.5 },
    );
    const damage = damageOf(attacker, defender, 200);
    expect(damage.fHit).toBeCloseTo(0.6, 12);
    expect(damage.dpsRaw).toBe(100);
    expect(damage.dpsFinal).toBeCloseTo(41.04, 9);
  });

  it("penetrates after the logarithm, each penetration on what the last left", () => {
    const attacker = stats({}, { op: "penetrate_def", value: 0.5 }, { op: "penetrate_def", value: 0.2 });
    expect(damageOf(attacker, stats({ def: 200 }), 200).defEff).toBeCloseTo(200 * Math.LN2 * 0.4, 9);
  });

  it("splits a second's damage into HPS hits", () => {
    expect(damageOf(stats({ HPS: 4 }), stats({}), 200).dpsFinal).toBe(100);
    expect(rawDamageOf(stats({ HPS: 4 }), stats({}), 200, 1.5)).toBe(37.5);
  });

  it.each([
    [16, 50, 0.32],
    [16, 0, 0],
    [0.9, 1000, 0],
  ])("a shot over %d m at %d m/s flies %d s", (range_m, projectile_speed, flightS) => {
    expect(flightTimeS(cardWith({ range_m, projectile_speed }).stats)).toBe(flightS);
  });
});

describe("stats after effects", () => {
  it("sets, then adds, then multiplies, whatever the order given", () => {
    const changes = [
      change("stats.atk", "mul", 2),
      change("attack.atk", "add", 10),
      change("stats.atk", "set", 50),
      change("stats.atk", "add", -4),
      change("attack.atk", "mul", 1.5),
    ];
    expect(stats({}, ...changes).atk).toBe(168);
    expect(stats({}, ...changes.reverse()).atk).toBe(168);
  });

  it("takes the last set to start, and the largest of those that started together", () => {
    const sets = [
      change("stats.def", "set", 90, 1),
      change("stats.def", "set", 10, 2),
      change("stats.def", "set", 30, 2),
    ];
    expect(stats({}, ...sets).def).toBe(30);
    expect(stats({}, ...sets.reverse()).def).toBe(30);
  });

  it.each([
    ["stats.atk", "atk", 1e9],
    ["stats.def", "def", 1e9],
    ["stats.rate", "rate", 1e9],
    ["stats.regen_hps", "regen_hps", 1e9],
    ["stats.aim", "aim", 1],
    ["stats.eva", "eva", 1],
    ["stats.mitigation_passive", "mitigation_passive", 1],
  ])("clamps %s and changes nothing else", (path, key, most) => {
    expect(stats({}, change(path, "add", 1e9), change(path, "mul", 5))).toEqual({ ...stats({}), [key]: most });
    expect(stats({}, change(path, "add", -1e6))).toEqual({ ...stats({}), [key]: 0 });
  });

  it.each(["physical", "magic", "fire", "cold", "poison"])("clamps resist.%s", (type) => {
    expect(stats({}, change(`resist.${type}`, "add", 7)).resist).toEqual({ ...stats({}).resist, [type]: 1 });
  });

  it("stays a number when factors overflow", () => {
    const huge = Array.from({ length: 40 }, () => change("stats.def", "mul", 1e9));
    expect(stats({ def: 0 }, ...huge).def).toBe(0);
  });
});

it.each([
  [1, true, false, 0.25],
  [1, false, false, 1],
  [0, true, false, 1],
  [-1, true, false, 2],
  [-1, true, true, 3],
  [1, true, true, 0.75],
])("a blow facing %d, guarding %j, core open %j, is worth %d", (facing, guarding, coreOpen, factor) => {
  const sides = {
    guard: { min_dot: 0.5, mitigate: 0.75 },
    back: { max_dot: -0.5, factor: 2 },
    core: { factor: 3, open_s: 1 },
  };
  expect(exposureOf(cardWith({}, sides), facing, guarding, coreOpen).factor).toBe(factor);
});
