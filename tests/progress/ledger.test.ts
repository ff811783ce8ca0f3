import fc from "fast-check";
import { expect, it } from "vitest";
import { deepFreeze } from "../../src/data/freeze.ts";
import { applyCommand } from "../../src/progress/hero/apply.ts";
import { bagSlots, usedSlots } from "../../src/progress/hero/bag.ts";
import { adventurerCard } from "../../src/progress/hero/card.ts";
import { dayOf } from "../../src/progress/hero/clock.ts";
import { playerCommand } from "../../src/progress/hero/commands.ts";
import { hero as heroSchema } from "../../src/progress/hero/hero.ts";
import { edited } from "../support/play.ts";
import { DAY, heroWith, later, MINUTE, stack } from "./adventurer.ts";
import { commandOf, expectedHoldings, holdings } from "./books.ts";

// A bag this small overflows all the time.
const content = edited((copy) => Object.assign(copy.adventure.bag, { slots: 5, step: 1 }));
const quests = Object.values(content.quests);

const jump = fc.oneof(
  { weight: 8, arbitrary: fc.constant(null) },
  {
    weight: 1,
    arbitrary: fc.tuple(fc.integer({ min: -3, max: 4 }), fc.nat(23), fc.constantFrom(0, -720, 180, 345, 840)),
  },
);
const index = fc.noBias(fc.nat(9999));

it("keeps its books over random commands, deeds and jumps of the clock", () => {
  const passed = new Set();
  const steps = fc.array(fc.tuple(index, index, index, jump), { minLength: 150, maxLength: 150 });
  const property = fc.property(index, steps, (seed, script) => {
    const done = Object.fromEntries(
      quests.filter((one, i) => !one.daily && i % 3 !== seed % 4).map(({ id }) => [id, 0]),
    );
    let hero = heroWith({
      random: seed,
      level: 1 + (seed % 30),
      done,
      bag: [stack("hide", 5), stack("reed_spear", 2)],
    });
    let now = later(15 * MINUTE);
    const paid = new Set();
    for (const [kind, a, b, leap] of script) {
      if (leap) now = later(leap[0] * DAY + (15 + leap[1] * 60) * MINUTE, leap[2]);
      const command = commandOf(content, hero, now, kind, a, b);
      // Frozen, so that a refusal or a success that touched the hero passed in would throw.
      const applied = applyCommand(content, deepFreeze(hero), command, now);
      if (!applied.ok) continue;
      passed.add(command.type);
      expect(holdings(applied.hero)).toEqual(expectedHoldings(content, hero, command, applied.news));
      hero = applied.hero;
      expect(heroSchema.safeParse(hero).error).toBeUndefined();
      expect(usedSlots(content, hero)).toBeLessThanOrEqual(bagSlots(content, hero));
      if (hero.waiting.length > 0) expect(usedSlots(content, hero)).toBe(bagSlots(content, hero));
      const once = ["claim_gift", "check_in"].includes(command.type)
        ? `${command.type} ${dayOf(now)}`
        : command.event && `boss ${hero.beaten[command.event]}`;
      expect(paid.has(once)).toBe(false);
      if (once) paid.add(once);
    }
    expect(adventurerCard(content, hero).stats.hp_max).toBeGreaterThan(0);
  });
  fc.assert(property, { seed: 6, numRuns: 30 });
  const types = playerCommand.def.options.map(({ shape }) => shape.type.def.values[0]);
  expect([...types, "kill", "find", "open_chest", "seal", "win"].filter((type) => !passed.has(type))).toEqual([]);
});

it("never gives one day's gift twice, however the clock is moved and put right", () => {
  const moves = fc.array(fc.tuple(fc.nat(12), fc.constantFrom(0, -720, 840), fc.boolean()), { minLength: 25 });
  const property = fc.property(moves, (script) => {
    let hero = heroWith();
    const days = [];
    for (const [day, offsetMin, resets] of script) {
      const now = later(day * DAY, offsetMin);
      const applied = applyCommand(content, hero, { type: resets ? "reset_clock" : "claim_gift" }, now);
      if (applied.ok && !resets) days.push(dayOf(now));
      hero = applied.hero ?? hero;
    }
    expect(days).toEqual([...new Set(days)]);
  });
  fc.assert(property, { seed: 6, numRuns: 100 });
});
