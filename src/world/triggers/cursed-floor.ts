import { clamp } from "../../combat/exact-math.ts";
import { floorHalfM } from "../../data/levels.ts";
import type { Point } from "../../data/schemas/fields.ts";
import type { BundleRule } from "../../data/schemas/variant.ts";
import { isEngaged, livingOfRole } from "../fighters/fighters.ts";
import { dealDamageOverTime } from "../fighters/hits.ts";
import { levelOf } from "../level/level.ts";
import { onFloor } from "../level/surface.ts";
import type { WorldView } from "../state.ts";
import { STEP_S, toSeconds, toSteps } from "../time.ts";
import type { World } from "../world.ts";

/** It takes this long to reach its full speed. */
const GATHERS_S = 6;
/** Feet above this, in a jump or on rubble, are out of it. */
const CLEAR_M = 0.4;

export function isCursed({ setup, state }: WorldView, { x, z }: Point): boolean {
  return state.curseM > 0 && Math.max(Math.abs(x), Math.abs(z)) > floorHalfM(setup.level) - state.curseM;
}

/** The floor is cursed from the walls inward while a role lives, and hurts the player's side. */
export function spreadCurse(world: World, rule: Extract<BundleRule, { kind: "cursed_floor" }>): void {
  const { setup, state, events } = world;
  const since = state.tick - Math.max(1, toSteps(rule.first_s));
  if (since < 0) return;
  if (since === 0) events.push({ type: "lesson" });
  const depthM = floorHalfM(setup.level) * rule.depth_share;
  const fed = state.status === "running" && livingOfRole(state, rule.role).length > 0;
  const sharePerS = fed ? Math.min(1, toSeconds(since) / GATHERS_S) / rule.spread_s : -1 / rule.ebb_s;
  state.curseM = clamp(state.curseM + depthM * sharePerS * STEP_S, 0, depthM);
  for (const fighter of state.fighters) {
    if (
      fighter.side !== "player" ||
      !isEngaged(fighter) ||
      fighter.y > onFloor(levelOf(world), fighter).y + CLEAR_M ||
      !isCursed(world, fighter)
    )
      continue;
    dealDamageOverTime(world, fighter, "curse", setup.bundle.name, fighter.card.stats.hp_max * rule.hp_share_per_s);
  }
}
