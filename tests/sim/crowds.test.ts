// The solver's shortcuts for long lists, each against the plain rule that it stands for.
import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { canCast, castableAtS, fullReserves, payForCast, refill } from "../../src/combat/abilities.ts";
import { advanceEffects, effectsOfCast } from "../../src/combat/effects.ts";
import { HitTally, pressureHistory } from "../../src/combat/figures.ts";
import { landHit, newDefender, pressureOn } from "../../src/combat/hit.ts";
import { effectiveStats } from "../../src/combat/stats.ts";
import { RUN_LIMITS } from "../../src/sim/errors.ts";
import { simulate } from "../../src/sim/simulate.ts";
import { abilityTreeOf, firstCastable, nextCastS, noteCooldown } from "../../src/sim/solver/ability-tree.ts";
import { ModifierList, statsUnderMany } from "../../src/sim/solver/modifier-list.ts";
import { addTimer, dueTimers, moveTimer, removeTimer } from "../../src/sim/solver/timers.ts";
import { cardWith } from "../combat/cards.ts";
import { ability, effect, fight, load, unit } from "./support.ts";

const holds = (...parts) => fc.assert(fc.property(...parts), { seed: 1, numRuns: 30 });
const many = (item, minLength) => fc.array(item, { minLength, maxLength: 2 * minLength });
const tenths = (min, max) => fc.integer({ min: min * 10, max: max * 10 }).map((whole) => whole / 10);

test("a heap gives the timers that are due, whatever was added, moved or removed", () =>
  holds(many(fc.tuple(fc.constantFrom("add", "add", "move", "remove"), tenths(0, 9), fc.nat()), 80), (steps) => {
    const [heap, all] = [[], []];
    for (const [step, dueS, pick] of steps) {
      if (step === "add" || all.length === 0) addTimer(heap, all[all.push({ dueS, heapIndex: 0 }) - 1]);
      else if (step === "move") moveTimer(heap, Object.assign(all[pick % all.length], { dueS }));
      else removeTimer(heap, all.splice(pick % all.length, 1)[0]);
      const places = (timers) => timers.map((timer) => all.indexOf(timer)).sort();
      expect(places(dueTimers(heap, 4))).toEqual(places(all.filter((timer) => timer.dueS <= 4)));
    }
  }));

test("running totals give the stats of the plain list, to the last bit", () => {
  const base = cardWith({ def: 30 }).stats;
  const modifier = fc.record({
    op: fc.constantFrom("add", "add", "mul", "mul", "set", "mitigate", "penetrate_def"),
    affects: fc.constantFrom("stats.atk", "attack.atk", "resist.fire"),
    value: tenths(0.1, 0.9),
    startS: tenths(0, 1),
  });
  holds(many(fc.tuple(fc.nat(1), fc.oneof(modifier, modifier, fc.nat())), 100), (steps) => {
    const lists = [new ModifierList(), new ModifierList()];
    for (const [which, step] of steps) {
      const list = lists[which];
      if (typeof step === "object") list.add({ ...step });
      else if (list.items.length > 0) list.removeAt(step % list.items.length);
      expect(statsUnderMany(base, lists)).toEqual(effectiveStats(base, [...lists[0].items, ...lists[1].items]));
    }
  });
});

test("the ability tree finds the casts and the times that a walk through the card finds", () =>
  holds(many(fc.tuple(tenths(1, 9), fc.nat(9), fc.nat(3)), 30), (numbers) => {
    const effects = [effect("self", "stats.def", "add", 1)];
    const abilities = numbers.map(([cooldown_s, mana, stamina]) =>
      ability(effects, { cooldown_s, cost: { mana, stamina } }),
    );
    const card = cardWith({ mana: { mc: 60, mr: 25 }, stamina: { sc: 20, sr: 9 } }, { abilities });
    const reserves = fullReserves(card);
    const [caster, tree] = [{ card, reserves }, abilityTreeOf(card.abilities)];
    for (let nowS = 0, step = 0; step < 100; step++) {
      const index = firstCastable(caster, tree, 0, nowS);
      expect(index).toBe(card.abilities.findIndex((each, at) => canCast(reserves, each, at, nowS)));
      payForCast(reserves, card.abilities[index], index, nowS);
      noteCooldown(caster, tree, index);
      const nextS = nextCastS(caster, tree, nowS);
      expect(nextS).toBe(Math.min(...card.abilities.map((each, at) => castableAtS(reserves, card, each, at, nowS))));
      refill(reserves, card, nextS - nowS);
      nowS = nextS;
    }
  }));

test("in every window, a unit with many abilities is under the effects that the arena's list would hold", () =>
  holds(many(fc.tuple(tenths(1, 4), tenths(0, 5), tenths(0.1, 6)), 60), (numbers) => {
    const abilities = numbers.map(([cooldown_s, start_s, duration_s], index) =>
      ability([effect("self", "stats.atk", "add", index + 1, start_s, duration_s)], { cooldown_s }),
    );
    const scenario = load(fight([unit({}, { abilities })], [unit({ hp_max: 1e9 })], { time_limit_s: 9 }));
    const caster = { id: 1, side: "player", card: scenario.entities[0], hp: 1 };
    const readyAtS = abilities.map(() => 0);
    let effects = [];
    for (const { t_start_s: nowS, constants_snapshot } of simulate(scenario).windows) {
      for (const [index, each] of caster.card.abilities.entries()) {
        if (nowS < readyAtS[index] - 1e-9) continue;
        readyAtS[index] = nowS + each.cooldown_s;
        effects.push(...effectsOfCast(caster, each, index, 2, [caster], nowS));
      }
      effects = advanceEffects(effects, nowS);
      const added = effects.reduce((sum, { started, value }) => sum + (started ? value : 0), 0);
      expect(constants_snapshot.player.ATK).toBe(added);
    }
  }));

test.each([true, false])("a tally that forgets old hits gives the ledger's pressure (shared: %s)", (shared) => {
  const cap = { threshold: 40, window_s: 1, exponent: 0.5, floor: 0.25, shared };
  const gapS = fc.oneof(
    { weight: 150, arbitrary: fc.constantFrom(0, 0.003, 0.02) },
    { weight: 1, arbitrary: tenths(0, 2) },
  );
  holds(many(fc.tuple(gapS, fc.constantFrom("a", "a", "b", "c"), tenths(0, 3)), 400), (hits) => {
    const [defender, tally] = [newDefender(1e9, cap), new HitTally(cap, 1e9)];
    let t_s = 0;
    for (const [index, [gap, sourceId, rawDamage]] of hits.entries()) {
      t_s += gap;
      expect(tally.pressureAt(t_s, sourceId)).toBe(pressureOn(defender, t_s, sourceId));
      tally.add(landHit(defender, { hitId: String(index), sourceId, t_s, rawDamage }));
    }
    const points = pressureHistory(defender.ledger, cap);
    const spans = points.map((point, at) => (point.pressure > 40 + 1e-9 ? points[at + 1].t_s - point.t_s : 0));
    expect(tally.finish().timeAboveThresholdS).toBeCloseTo(
      spans.reduce((sum, span) => sum + span),
      9,
    );
  });
});

test("a short taunt gives way to the longer one that was cast before it", () => {
  const taunt = (duration_s) =>
    ability([effect("self", "stats.def", "add", 0, 0, duration_s)], { cooldown_s: 99, taunt: true });
  const enemies = [unit(), unit({}, { abilities: [taunt(8), taunt(2), taunt(5)] }, { distance_m: 9 })];
  const { result } = simulate(load(fight([unit({ atk: 10 })], enemies, { time_limit_s: 10 })));
  expect(result.units.map(({ hp }) => hp)).toEqual([1000, 980, 920]);
});

test("a run stops when it holds too many abilities and effects at once, and not for those that are over", () => {
  const limit = vi.spyOn(RUN_LIMITS, "parts", "get").mockReturnValue(20);
  onTestFinished(() => limit.mockRestore());
  const abilities = [ability([effect("self", "stats.def", "add", 1, 0, 0.5)], { cooldown_s: 1 })];
  const run = (count) => simulate(load(fight([unit({}, { abilities }, { count })], [unit()], { time_limit_s: 30 })));
  expect(run(10).result.state).toBe("draw");
  expect(() => run(11)).toThrow("abilities, emergency rules and effects at once");
});
