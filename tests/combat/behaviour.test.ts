import { describe, expect, it } from "vitest";
import { emergenciesOf, isActiveIn, isTurnedByHit, nextTurnS } from "../../src/combat/emergency.ts";
import { engagedLimit, isEndlessSwarm, startArrivals, takeArrival } from "../../src/combat/swarm.ts";
import { pickTarget, ruleInForce, tauntOfCast, traitsOf } from "../../src/combat/targeting.ts";
import { ability, cardWith, effect } from "./cards.ts";

describe("targeting", () => {
  const taunting = ability([effect("self", "stats.def", "add", 1, 2, 3), effect("self", "stats.eva", "add", 0)], {
    taunt: true,
  });
  const foe = (id, more, stats = {}, rest = {}) => ({
    id,
    hp: 500,
    at: 9,
    taunts: [],
    card: cardWith(stats, rest),
    traits: traitsOf(cardWith(stats, rest), more.boss ?? false),
    ...more,
  });
  const foes = [
    foe(1, { at: 1 }),
    foe(2, { hp: 10 }),
    foe(3, {}, { hp_max: 600 }),
    foe(4, { boss: true }),
    foe(5, {}, {}, { style: "caster" }),
    foe(6, {}, {}, { abilities: [taunting] }),
  ];
  const pick = (rule, among) => pickTarget(rule, among, (each) => each.at)?.id;

  it("follows each rule", () => {
    const rules = ["nearest", "lowest_hp", "weakest_first", "boss_first", "ranged_first", "taunter_first"];
    expect(rules.map((rule) => pick(rule, foes))).toEqual([1, 2, 3, 4, 5, 6]);
  });

  it("breaks ties by distance, then health, then id, also when no one fits", () => {
    expect(
      pick("boss_first", [
        foe(1, { hp: 1 }),
        foe(2, { at: 3 }),
        foe(3, { at: 3, hp: 9 }),
        foe(4, { at: 3, hp: 9 - 1e-7 }),
      ]),
    ).toBe(3);
    expect(pick("nearest", [])).toBeUndefined();
  });

  it("obeys the latest taunt before any rule", () => {
    const since = (id, castS, at = 9) => foe(id, { at, taunts: [{ castS, endS: 99 }] });
    expect(pick("boss_first", [...foes, since(7, 1, 0), since(8, 2), since(9, 2, 8)])).toBe(9);
  });

  it("taunts until the latest effect window ends", () => {
    expect(tauntOfCast(foes[5].card.abilities[0], 10)).toEqual({ castS: 10, endS: 15 });
  });

  it("puts an emergency before the strategy, and the strategy before the card", () => {
    const emergency_rules = [{ retreat: true }, { target_rule: "boss_first" }].map((action) => ({
      condition: { time_gte_s: 0 },
      action,
    }));
    const card = cardWith({}, { behavior: { target_rule: "lowest_hp", emergency_rules } });
    const emergencies = emergenciesOf(card);
    expect([ruleInForce(card, emergencies), ruleInForce(card, emergencies, "nearest")]).toEqual([
      "lowest_hp",
      "nearest",
    ]);
    for (const emergency of emergencies) emergency.active = true;
    expect(ruleInForce(card, emergencies, "nearest")).toBe("boss_first");
  });
});

describe("emergency rules", () => {
  const rule = (condition, until?) =>
    emergenciesOf(
      cardWith({}, { behavior: { emergency_rules: [{ condition, until, action: { retreat: true } }] } }),
    )[0];
  const at = (hpShare, nowS = 0, enemyCount = 1) => ({ hpShare, nowS, enemyCount });

  it("start on the condition, hold until `until`, and may start again", () => {
    const panic = rule({ self_hp_lte_pct: 0.25 }, { self_hp_gt_pct: 0.4 });
    const states = [0.3, 0.25, 0.39, 0.4, 0.3, 0.1].map((share) => (panic.active = isActiveIn(panic, at(share))));
    expect(states).toEqual([false, true, true, false, false, true]);
  });

  it("read time_lt_s in `until` as: while the time is less", () => {
    const rush = rule({ enemy_count_gte: 3 }, { time_lt_s: 120 });
    expect([at(1, 0, 2), at(1, 119, 3), at(1, 120, 3)].map((now) => isActiveIn(rush, now))).toEqual([
      false,
      true,
      false,
    ]);
  });

  it("foresee a start only if `until` will allow it", () => {
    expect(nextTurnS(rule({ self_hp_lte_pct: 0.5 }, { time_gte_s: 6 }), at(1), -0.1)).toBe(5);
    expect(nextTurnS(rule({ self_hp_lte_pct: 0.5 }, { time_gte_s: 4 }), at(1), -0.1)).toBe(Infinity);
    expect(nextTurnS(rule({ time_gte_s: 6 }, { self_hp_gt_pct: 0.5 }), at(1), -0.1)).toBe(6);
    expect(nextTurnS(rule({ time_gte_s: 4 }, { self_hp_gt_pct: 0.5 }), at(1), -0.1)).toBe(Infinity);
  });

  it("wait for the next instant when only an `until` on health held them back", () => {
    const held = rule({ enemy_count_gte: 1 }, { self_hp_gt_pct: 0.5 });
    expect(nextTurnS(held, at(1), -0.1)).toBe(Infinity);
    expect(isTurnedByHit(held, at(0.4), 0.6)).toBe(false);
    expect(isTurnedByHit(rule({ self_hp_lte_pct: 0.5 }), at(0.4), 0.6)).toBe(true);
  });
});

describe("swarms", () => {
  const swarmOf = (fields) => cardWith({}, { swarm: { enabled: true, N0: 2, M: 100, ...fields } }).swarm;
  const steps = (...pairs) => pairs.map(([from_s, rate]) => ({ from_s, rate }));

  it.each([
    [{ lambda: 0.5, total: 5 }, [2, 4, 6]],
    [{ lambda: 0 }, []],
    [{ lambda: steps([1, 0.5], [4, 0], [10, 1], [12, 0]) }, [3, 10.5, 11.5]],
    [{ lambda: steps([0, 1 / 49], [49, 0]) }, [expect.closeTo(49, 9)]],
    [{ arrivals_s: [0, 3, 7], total: 4 }, [0, 3]],
  ])("%j arrive at %j", (fields, times) => {
    const swarm = swarmOf(fields);
    const arrivals = startArrivals(swarm);
    const seen = [];
    while (arrivals.nextS !== null) {
      seen.push(arrivals.nextS);
      expect(takeArrival(arrivals, swarm, arrivals.nextS - 0.01)).toBe(false);
      expect(takeArrival(arrivals, swarm, arrivals.nextS)).toBe(true);
    }
    expect(seen).toEqual(times);
    expect(isEndlessSwarm(swarm)).toBe(false);
  });

  it("are endless with a lasting rate and no total", () =>
    expect(isEndlessSwarm(swarmOf({ lambda: steps([5, 1]) }))).toBe(true));

  it.each([
    [0.29, 29],
    [0.015, 1],
    [-3, 1],
  ])("engage 100 × %d as %d", (value, limit) => {
    expect(engagedLimit(swarmOf({}), [{ op: "mul", affects: "swarm.M", value }])).toBe(limit);
  });
});
