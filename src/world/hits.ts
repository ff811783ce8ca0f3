import { primeCore } from "../combat/core.ts";
import { fillsCriticalMeter } from "../combat/critical.ts";
import { rawDamageOf } from "../combat/damage.ts";
import { withoutEffectsOf } from "../combat/effects.ts";
import { landHit } from "../combat/hit.ts";
import type { Point } from "../data/schemas/fields.ts";
import { statsOf } from "./casting.ts";
import { changeCoins } from "./coins.ts";
import { direction } from "./ground.ts";
import type { Attack, Fighter } from "./state.ts";
import { toSeconds, toSteps } from "./time.ts";
import type { World } from "./world.ts";

function knockBack({ setup, state }: World, victim: Fighter, way: Point, metres: number): void {
  if (victim.body.steady || metres === 0) return;
  const steps = Math.max(1, toSteps(setup.tuning.knockback_s));
  const speed = metres / toSeconds(steps);
  victim.knock = { vx: way.x * speed, vz: way.z * speed, endTick: state.tick + steps };
}

function fall(world: World, victim: Fighter, killer: Fighter): void {
  const { setup, state, events } = world;
  victim.action = null;
  victim.knock = null;
  victim.core.open = false;
  state.effects = withoutEffectsOf(state.effects, victim.id);
  events.push({ type: "death", fighter: victim });
  if (killer.role === "hero") changeCoins(world, setup.mode.coins?.kill_reward ?? 0, victim);
}

/** Hands one blow on one victim to the combat rules, and acts on their answer. */
export function hitFighter(world: World, attack: Attack, attacker: Fighter, victim: Fighter, moveFactor: number): void {
  const { setup, state, events } = world;
  const critical = fillsCriticalMeter(attacker);
  const weakPoint = victim.core.open;
  const factor =
    moveFactor *
    (critical ? (attacker.card.critical?.factor ?? 1) : 1) *
    (weakPoint ? (victim.card.core?.factor ?? 1) : 1);
  const row = landHit(victim, {
    hitId: `${attack.id}:${victim.id}`,
    sourceId: String(attacker.id),
    t_s: toSeconds(state.tick),
    rawDamage: rawDamageOf(statsOf(world, attacker), statsOf(world, victim), setup.config.K, factor),
  });
  if (!row) return;
  primeCore(victim.core, row);
  const aimed = attack.shape.kind === "cone" || attack.shape.kind === "line";
  const way = aimed ? { x: attack.dirX, z: attack.dirZ } : direction(attack, victim);
  const capped = row.multiplier < setup.tuning.capped_below;
  const shrouded = victim.shroud > 0;
  events.push({ type: "hit", attacker, victim, row, critical, weakPoint, capped, shrouded, dirX: way.x, dirZ: way.z });
  if (victim.hp > 0) knockBack(world, victim, way, attack.move.knockback_m);
  else fall(world, victim, attacker);
}
