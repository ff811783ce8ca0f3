import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { simulate } from "../../src/sim/simulate.ts";
import { load } from "../sim/support.ts";
import { at, fighterCard, runToEnd, staged } from "../support/play.ts";
import { TEXT } from "./cast.ts";

const STEP_S = 1 / 60;
const LIMIT_S = 90;
const between = (min, max) =>
  fc.integer({ min: Math.round(min * 100), max: Math.round(max * 100) }).map((hundredths) => hundredths / 100);

const plainStats = fc.record({
  hp_max: between(300, 2500),
  atk: between(120, 500),
  def: between(0, 300),
  aim: between(0.6, 1),
  eva: between(0, 0.3),
  rate: between(0.5, 1.6),
  HPS: between(0.4, 5),
  range_m: between(3, 16),
  projectile_speed: fc.constantFrom(0, 0, 12, 50),
  damage_type: fc.constantFrom("physical", "fire"),
  resist: fc.record({ fire: between(0, 0.5) }),
  mitigation_passive: between(0, 0.25),
});

const change = fc.oneof(
  fc.record({
    target: fc.constantFrom("self", "enemy", "area"),
    affects: fc.constantFrom("attack.atk", "stats.def", "stats.rate"),
    op: fc.constant("mul"),
    value: between(0.5, 1.8),
  }),
  fc.record({
    target: fc.constant("self"),
    op: fc.constantFrom("mitigate", "penetrate_def"),
    value: between(0.1, 0.7),
  }),
  fc.record({
    target: fc.constantFrom("self", "ally"),
    affects: fc.constant("stats.regen_hps"),
    op: fc.constant("add"),
    value: between(5, 40),
  }),
);
const effect = fc
  .tuple(change, fc.record({ start_s: fc.oneof(fc.constant(0), between(0, 1)), duration_s: between(0.2, 5) }))
  .map(([what, window]) => ({ ...what, window }));
const ability = fc.record({
  name: fc.constant(TEXT),
  cooldown_s: between(1, 9),
  cost: fc.record({ mana: between(0, 30) }),
  taunt: fc.boolean(),
  effects: fc.array(effect, { minLength: 1, maxLength: 2 }),
});
const cap = fc.record({
  threshold: between(50, 600),
  window_s: between(0.5, 4),
  exponent: between(0.2, 0.9),
  floor: between(0.2, 0.8),
});

const constantCard = fc.record({ stats: plainStats });
const richCard = fc.record(
  {
    stats: fc
      .tuple(plainStats, between(0, 10), between(10, 80), between(0, 6))
      .map(([stats, regen_hps, mc, mr]) => ({ ...stats, regen_hps, mana: { mc, mr } })),
    abilities: fc.array(ability, { maxLength: 3 }),
    cap,
  },
  { requiredKeys: ["stats", "abilities"] },
);

/** When each of two standing cards dies, live and by the simulator. Null is for not at all. */
function deaths([hero, foe], method) {
  const cards = [fighterCard("hero", hero.stats, hero), fighterCard("foe", foe.stats, foe)];
  const config = { K: 200, objective: "clear_all", time_limit_s: LIMIT_S };
  const session = staged({ hero: cards[0], cards, config, encounter: { enemies: [at("foe", 0, -2)] } });
  const bodies = [...session.state.fighters];
  runToEnd(session, { strike: true }, LIMIT_S);
  const scenario = load(
    JSON.stringify({
      config,
      entities: cards,
      sides: { player: [{ entity_uid: "hero" }], enemy: [{ entity_uid: "foe" }] },
    }),
  );
  const { units } = simulate(scenario, { log: false, method }).result;
  return {
    live: bodies.map(({ diedTick }) => (diedTick === null ? null : diedTick * STEP_S)),
    simulated: units.map(({ t_death_s }) => t_death_s),
  };
}

describe("the simulator predicts a standing duel", () => {
  it("by windows, with constant stats, to within one hit interval and a step", () => {
    const property = fc.property(constantCard, constantCard, (hero, foe) => {
      // Each kill is timed against a killer who cannot fall first.
      for (const victim of [0, 1]) {
        const pair = [hero, foe].map((card, index) => ({
          stats: { ...card.stats, ...(index !== victim && { hp_max: 1e8 }) },
        }));
        const { live, simulated } = deaths(pair, "windows");
        if (simulated[victim] === null || simulated[victim] > LIMIT_S - 3) continue;
        expect(live[victim] - simulated[victim]).toBeGreaterThanOrEqual(-1e-6);
        expect(live[victim] - simulated[victim]).toBeLessThanOrEqual(1 / pair[1 - victim].stats.HPS + STEP_S);
      }
    });
    fc.assert(property, { seed: 11, numRuns: 60 });
  });

  it("hit by hit, with abilities and caps, to within a step, and names the winner", () => {
    let kills = 0;
    const property = fc.property(richCard, richCard, (hero, foe) => {
      const { live, simulated } = deaths([hero, foe], "hits");
      const victim = simulated.findIndex((timeS) => timeS !== null);
      if (victim < 0) return void expect(live).toEqual([null, null]);
      kills++;
      expect(live[victim]).not.toBeNull();
      expect(Math.abs(live[victim] - simulated[victim])).toBeLessThanOrEqual(STEP_S + 1e-6);
    });
    fc.assert(property, { seed: 12, numRuns: 150 });
    expect(kills).toBeGreaterThan(100);
  });
});
