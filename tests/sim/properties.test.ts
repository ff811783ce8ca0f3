import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { deepFreeze } from "../../src/data/freeze.ts";
import { simulate } from "../../src/sim/simulate.ts";
import { generated } from "./generate.ts";
import { fight, load, unit } from "./support.ts";

const CAP = { threshold: 150, window_s: 2, exponent: 0.6, floor: 0.3 };

describe.each(["windows", "hits"])("any battle by %s", (method) => {
  const battles = Array.from({ length: 80 }, (_, seed) => {
    const written = generated(seed);
    if (method === "hits") Object.assign(written.entities.at(-1), { cap: CAP });
    const scenario = deepFreeze(load(written));
    return { seed, scenario, ...simulate(scenario) };
  });

  /** `faultsOf` lists what is wrong with one battle. */
  const always = (title, faultsOf) =>
    it(title, () =>
      expect(battles.flatMap((battle) => faultsOf(battle).map((fault) => ({ seed: battle.seed, fault })))).toEqual([]),
    );

  always("has damage and healing that add up to each unit's change of health", ({ scenario, result, log }) => {
    const hp = result.units.map((each) => scenario.entities.find(({ id }) => id === each.entity_uid).stats.hp_max);
    for (const { target, payload } of log)
      if (target) hp[target.run_entity_id - 1] += (payload.healed ?? 0) - (payload.damage ?? 0);
    return result.units.filter((each, index) => !(Math.abs(each.hp - hp[index]) < 1e-5));
  });

  always("has windows that tile the time", ({ scenario, result, windows }) =>
    windows.filter(
      (window, idx) =>
        window.idx !== idx ||
        window.t_end_s - window.t_start_s <= 1e-9 ||
        window.t_start_s !== (windows[idx - 1]?.t_end_s ?? scenario.config.t0_s) ||
        (idx === result.window_count - 1 && window.t_end_s !== result.t_decide_s),
    ),
  );

  always("has a log in order, each row inside its window, and the objective last", ({ windows, log }) =>
    log.filter((row, index) => {
      const { t_start_s = row.t_s, t_end_s = row.t_s } = windows[row.window_idx] ?? {};
      const inOrder = index === 0 || (row.t_s >= log[index - 1].t_s && row.window_idx >= log[index - 1].window_idx);
      return (
        !inOrder ||
        row.t_s < t_start_s ||
        row.t_s > t_end_s ||
        (row.event_type === "objective") !== (index === log.length - 1)
      );
    }),
  );

  always("has no negative health, mana or stamina", ({ result, log }) =>
    [...result.units, ...log.map((row) => row.payload)].filter((each) =>
      ["hp", "mana", "hp_after", "mana_after", "stamina_after", "damage", "healed"].some(
        (key) => key in each && !(each[key] >= 0),
      ),
    ),
  );

  always("lets the dead neither act nor be hit", ({ result, log }) =>
    log.filter((row) =>
      [row.actor, row.target].some((ref) => row.t_s > (result.units[ref?.run_entity_id - 1]?.t_death_s ?? Infinity)),
    ),
  );

  always("gives the same bytes again, also from its own snapshot", ({ scenario, result, windows, log }) =>
    JSON.stringify(simulate(load(scenario))) === JSON.stringify({ result, windows, log }) ? [] : ["differs"],
  );

  always("gives the same result without the log", ({ scenario, result }) =>
    JSON.stringify(simulate(scenario, { log: false })) === JSON.stringify({ result }) ? [] : ["differs"],
  );

  it("is drawn widely enough to mean something", () => {
    const seen = (pick) => new Set(battles.flatMap(pick)).size;
    expect(seen(({ result }) => result.state)).toBe(3);
    expect(seen(({ windows }) => windows.map((window) => window.reason))).toBe(6);
    expect(seen(({ log }) => log.flatMap((row) => row.payload.attack_kind ?? row.payload.cause ?? []))).toBe(9);
    expect(battles.every(({ result }) => result.method === method)).toBe(true);
  });
});

it("kills hit by hit within one hit of the windows' answer, under a cap that is never reached", () => {
  const real = (min, max) => fc.integer({ min: min * 100, max: max * 100 }).map((value) => value / 100);
  const attackers = fc.record({
    atk: real(100, 900),
    HPS: real(0.2, 5),
    aim: real(0.5, 1),
    range_m: real(0, 20),
    projectile_speed: fc.constantFrom(0, 30),
  });
  const defenders = fc.record({ hp_max: real(1, 5000), def: real(0, 300), eva: real(0, 0.4) });
  const property = fc.property(attackers, defenders, (attacker, defender) => {
    const [byWindows, byHits] = [{}, { cap: { ...CAP, threshold: 1e9 } }].map(
      (card) => simulate(load(fight([unit(attacker)], [unit(defender, card)])), { log: false }).result,
    );
    expect([byWindows.method, byHits.method, byHits.state]).toEqual(["windows", "hits", "win"]);
    expect(byHits.t_decide_s - byWindows.t_decide_s).toBeGreaterThan(-1e-6);
    expect(byHits.t_decide_s - byWindows.t_decide_s).toBeLessThan(1 / attacker.HPS);
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});
