import { describe, expect, it } from "vitest";
import { cueOf, moveSoundOf, presenceOf } from "../../src/scene/sound/cues.ts";
import type { WorldEvent } from "../../src/world/events.ts";
import { ally, boss, enemy, far, fighter, hero, hit, impact, world } from "./field.ts";

const release = (by: object, kind?: string, move = {}) =>
  ({ type: "release", fighter: by, action: { move: { shape: kind && { kind }, ...move } } }) as WorldEvent;
const mark = (by: typeof hero) => impact(by, "slam", "mark");

describe("what an event sounds like", () => {
  it.each([
    ["hit", hit()],
    ["critical", hit({ critical: true })],
    ["weak_point", hit({ critical: true, weakPoint: true })],
    ["capped", hit({ critical: true, weakPoint: true, capped: true })],
    ["shrouded", hit({ capped: true, shrouded: true })],
    ["blocked", hit({ blocked: true, critical: true })],
    ["absorbed", hit({ absorbed: 5, victim: fighter(9, { barrier: 1 }) })],
    ["barrier_broken", hit({ absorbed: 5, attacker: enemy, victim: hero })],
    ["hurt", hit({ attacker: enemy, victim: hero, critical: true })],
    ["swing", release(hero, "cone", { id: "one" })],
    ["backswing", release(hero, "cone", { id: "two" })],
    ["finisher", release(hero, "cone", { id: "three" })],
    ["swing", release(hero, "cone", { id: "unchained" })],
    [undefined, release(hero, "circle", { sound: "whirlwind" })],
    ["throw", release(enemy, "projectile")],
    [undefined, release(enemy, "circle")],
    ["windup", mark(fighter(9, { side: "neutral" }))],
    ["windup", mark(boss)],
    ["threat", mark(enemy)],
    [undefined, mark(far)],
    [undefined, mark(ally)],
    ["jump", { type: "jump", fighter: hero }],
    [undefined, { type: "land", fighter: enemy }],
    ["evaded", { type: "evaded", fighter: hero }],
    ["curse", { type: "dot", fighter: hero, cause: "curse" }],
    ["dot", { type: "dot", fighter: hero, cause: "environment" }],
    [undefined, { type: "dot", fighter: enemy, cause: "environment" }],
    ["healed", { type: "heal", fighter: hero, amount: 30 }],
    [undefined, { type: "heal", fighter: hero, amount: 2 }],
    ["noticed", { type: "noticed", fighter: enemy }],
    [undefined, { type: "noticed", fighter: ally }],
    ["death", { type: "death", fighter: enemy }],
    ["small_death", { type: "death", fighter: fighter(9, { body: { height_m: 0.5 } }) }],
    ["boss_death", { type: "death", fighter: boss }],
    ["no_mana", { type: "refused", reason: "mana" }],
    ["not_ready", { type: "refused", reason: "cooldown" }],
    ["brazier_out", { type: "brazier", brazier: { lit: false } }],
    ["coins", { type: "coins", change: 15 }],
    [undefined, { type: "coins", change: -1 }],
    ["lost", { type: "ended", status: "lost" }],
  ])("%s (case %#)", (cue, event) => {
    expect(cueOf(event as WorldEvent, world)).toBe(cue);
  });

  it("a move sounds at its impact, or at its release if it has no shape", () => {
    const events = [
      impact(enemy),
      release(enemy, undefined, { sound: "roar" }),
      release(enemy, "ring", { sound: "x" }),
    ];
    expect(events.map(moveSoundOf)).toEqual(["slam", "roar", undefined]);
  });
});

describe("how near an event sounds", () => {
  it.each([
    ["the hero's blow on one far off", hit({ victim: far }), 1, true],
    ["a blow on the hero", hit({ attacker: far, victim: hero }), 1, true],
    ["the hero's skill", impact(hero), 1, true],
    ["a boss's slam far off", impact(boss), 1, false],
    ["a warning", mark(enemy), 1, false],
    ["a blow between others at 2 m", hit({ attacker: ally }), 0.54, false],
    ["the same at 10 m", hit({ attacker: enemy, victim: ally }), 0.3, false],
    ["an ally's blow on a boss far off", hit({ attacker: ally, victim: boss }), 0, false],
    ["a death out of earshot", { type: "death", fighter: far }, 0, false],
  ])("%s", (_, event, gain, felt) => {
    expect(presenceOf(event as WorldEvent, world)).toEqual({ gain: expect.closeTo(gain), felt });
  });
});
