import { describe, expect, it } from "vitest";
import { canCast, castableAtS, fullReserves, payForCast, refill } from "../../src/combat/abilities.ts";
import { advanceEffects, effectsOfCast, isOn, makesAreaAttack, withoutEffectsOf } from "../../src/combat/effects.ts";
import { ability, cardWith, effect } from "./cards.ts";

const unit = (id, side, hp, hp_max = 1000) => ({ id, side, hp, card: cardWith({ hp_max }) });
const units = [
  unit(1, "player", 900),
  unit(2, "player", 1000, 2000),
  unit(3, "player", 500),
  unit(4, "enemy", 1),
  unit(5, "enemy", 9),
];
const loaded = (...effects) => cardWith({}, { abilities: [ability(effects)] }).abilities[0];
const cast = (written, nowS = 0, targetId = 5, caster = units[0], index = 0) =>
  effectsOfCast(caster, loaded(written), index, targetId, units, nowS);
const changed = (effects) => units.filter((each) => effects.some((one) => isOn(one, each))).map((each) => each.id);

describe("effects", () => {
  it.each([
    ["self", "stats.def", "add", [1], false],
    ["enemy", "stats.def", "add", [5], false],
    ["ally", "stats.def", "add", [2], false],
    ["allies", "stats.def", "add", [1, 2, 3], false],
    ["area", "stats.atk", "add", [4, 5], false],
    ["enemy", "attack.atk", "add", [1], false],
    ["area", "attack.atk", "mul", [1], true],
    ["area", undefined, "penetrate_def", [1], true],
    ["enemy", undefined, "mitigate", [5], false],
  ])("%s, %s, %s changes %j", (target, affects, op, ids, area) => {
    const effects = advanceEffects(cast(effect(target, affects, op, 0.5)), 0);
    expect(changed(effects)).toEqual(ids);
    expect(effects.some(makesAreaAttack)).toBe(area);
  });

  it("holds from its start up to, but not at, its end", () => {
    let effects = cast(effect("self", "stats.def", "add", 1, 2, 3), 10);
    const on = [10, 11.99, 12, 14.99, 15].map((nowS) => changed((effects = advanceEffects(effects, nowS))).length);
    expect(on).toEqual([0, 0, 1, 1, 0]);
  });

  it("ends the earlier copy when a recast starts, whoever it was on", () => {
    const slow = effect("enemy", "stats.rate", "mul", 0.5, 1, 20);
    const both = advanceEffects([...advanceEffects(cast(slow, 0, 4), 1), ...cast(slow, 5, 5)], 5);
    expect(changed(both)).toEqual([4]);
    expect(changed(advanceEffects(both, 6))).toEqual([5]);
  });

  it("keeps only the later of two copies that start within one step", () => {
    const slow = effect("enemy", "stats.rate", "mul", 0.5, 1, 20);
    expect(changed(advanceEffects([...cast(slow, 0, 4), ...cast(slow, 0.05, 5)], 2))).toEqual([5]);
  });

  it("stacks across units and abilities", () => {
    const slow = effect("enemy", "stats.rate", "mul", 0.5);
    const all = [...cast(slow), ...cast(slow, 1, 5, units[1]), ...cast(slow, 2, 5, units[0], 1)];
    expect(advanceEffects(all, 2)).toHaveLength(3);
  });

  it("goes with its caster or its recipient, and one dropped early ends no copy", () => {
    const slow = effect("enemy", "stats.rate", "mul", 0.5, 1, 20);
    const both = [...advanceEffects(cast(slow, 0, 4), 1), ...cast(slow, 5, 5)];
    expect(withoutEffectsOf(both, 1)).toEqual([]);
    expect(changed(advanceEffects(withoutEffectsOf(both, 5), 6))).toEqual([4]);
  });
});

describe("casting", () => {
  const costly = ability([effect("self", "stats.def", "add", 1)], { cooldown_s: 2, cost: { mana: 20, stamina: 5 } });
  const card = cardWith({ mana: { mc: 30, mr: 2 }, stamina: { sc: 10, sr: 1 } }, { abilities: [costly] });
  const [spell] = card.abilities;

  it("takes the cost and starts the cooldown at once, then waits for both", () => {
    const reserves = fullReserves(card);
    expect(canCast(reserves, spell, 0, 0)).toBe(true);
    payForCast(reserves, spell, 0, 0);
    expect(reserves).toEqual({ mana: 10, stamina: 5, readyAtS: [2] });
    expect(castableAtS(reserves, card, spell, 0, 0)).toBe(5);
    refill(reserves, card, 4);
    expect(canCast(reserves, spell, 0, 4)).toBe(false);
    refill(reserves, card, 1);
    expect(canCast(reserves, spell, 0, 5)).toBe(true);
    expect(canCast(reserves, spell, 0, 1.9)).toBe(false);
  });

  it("refills only to capacity", () => {
    const reserves = { mana: 0, stamina: 0, readyAtS: [0] };
    refill(reserves, card, 1000);
    expect(reserves).toMatchObject({ mana: 30, stamina: 10 });
  });

  it.each([[{ mc: 19, mr: 5 }], [{ mc: 30, mr: 0 }]])("never comes with %j", (mana) => {
    expect(castableAtS({ mana: 1, stamina: 10, readyAtS: [0] }, cardWith({ mana }), spell, 0, 0)).toBe(Infinity);
  });
});
