import { refill } from "../../combat/abilities.ts";
import type { BundleRule } from "../../data/schemas/variant.ts";
import { livingOfRole } from "../fighters/fighters.ts";
import { distance } from "../vectors.ts";
import { covers } from "../fighters/shapes.ts";
import type { Brazier, Fighter } from "../state.ts";
import { STEP_S, toSteps } from "../time.ts";
import type { World } from "../world.ts";

type Rule = Extract<BundleRule, { kind: "braziers" }>;

/** The blows of one burst must not flick a brazier on and off. */
const SETTLES_STEPS = toSteps(1.2);

function flip({ state, events }: World, brazier: Brazier): void {
  brazier.lit = !brazier.lit;
  brazier.changedTick = state.tick;
  events.push({ type: "brazier", brazier });
}

function isStruck({ state }: World, rule: Rule, brazier: Brazier, hero: Fighter): boolean {
  const shape = hero.action?.strikeTick === state.tick ? hero.action.move.shape : undefined;
  const settled = brazier.changedTick === 0 || state.tick >= brazier.changedTick + SETTLES_STEPS;
  if (!shape || !settled || distance(hero, brazier) > rule.reach_m) return false;
  return covers({ shape, x: hero.x, z: hero.z, dirX: hero.faceX, dirZ: hero.faceZ }, brazier, 0);
}

/** A role attacks only those whom a brazier lights. The light also feeds the hero's mana, so it is worth a risk. */
export function tendBraziers(world: World, rule: Rule): void {
  const { state, events } = world;
  if (state.tick === 1) events.push({ type: "lesson" });
  const guardians = livingOfRole(state, rule.role);
  const heroes = livingOfRole(state, "hero");
  for (const brazier of state.braziers) {
    const relit =
      !brazier.lit && guardians.length > 0 && state.tick >= brazier.changedTick + toSteps(rule.relight_s ?? Infinity);
    if (relit || heroes.some((hero) => isStruck(world, rule, brazier, hero))) flip(world, brazier);
  }
  for (const guardian of guardians) guardian.needsLight = true;
  for (const fighter of state.fighters) {
    fighter.lit = state.braziers.some((brazier) => brazier.lit && distance(brazier, fighter) <= brazier.radiusM);
  }
  for (const hero of heroes) if (hero.lit) refill(hero, hero.card, (rule.mana_refill_factor - 1) * STEP_S);
}
