import type { Card } from "../data/schemas/card.ts";
import type { Ability, Effect, StatChange } from "../data/schemas/effect.ts";
import type { Gear } from "../data/schemas/hero.ts";
import type { Move } from "../data/schemas/move.ts";
import { damageThrough } from "./damage.ts";
import { effectiveStats } from "./stats.ts";

const FORGED: readonly StatChange["affects"][] = ["stats.atk", "attack.atk", "stats.def", "stats.regen_hps"];

/** Gear whose health, attack and defence are `power` times as much. Shares, such as evasion, stay as they are. */
export function forgedGear(gear: Gear, power: number): Gear {
  const effects = gear.effects.map((effect) =>
    effect.op === "add" && FORGED.includes(effect.affects)
      ? { ...effect, value: Math.round(effect.value * power) }
      : effect,
  );
  return { ...gear, hp_flat_bonus: Math.round(gear.hp_flat_bonus * power), effects };
}

export interface SkillScale {
  /** Of damage, barriers, healing and boosts. */
  readonly power: number;
  /** Of barriers and healing: the hero's health over that for which they are written. */
  readonly health: number;
  readonly cooldown: number;
}

export function scaledMove(move: Move, { power, health, cooldown }: SkillScale): Move {
  return {
    ...move,
    factor: (move.factor ?? 1) * power,
    barrier: Math.round(move.barrier * power * health),
    cooldown_s: move.cooldown_s * cooldown,
  };
}

function scaledEffect(effect: Effect, { power, health }: SkillScale): Effect {
  const { op, affects, value, target } = effect;
  if (op === "add" && affects === "stats.regen_hps") return { ...effect, value: Math.round(value * power * health) };
  // A boost to the caster alone is part of his blow, which has grown already.
  return op === "mul" && value > 1 && target !== "self" ? { ...effect, value: 1 + (value - 1) * power } : effect;
}

export function scaledAbility(ability: Ability, scale: SkillScale): Ability {
  const effects = ability.effects.map((effect) => scaledEffect(effect, scale));
  return { ...ability, cooldown_s: ability.cooldown_s * scale.cooldown, effects };
}

/** What multiplies the chance of a drop. */
export function dropFactor(luck: number, sharePerLuck: number): number {
  return 1 + luck * sharePerLuck;
}

/** Damage a second with plain strikes, criticals included, on a target without armour that never evades. */
export function plainDamage({ stats, critical }: Card): number {
  const attacker = effectiveStats(stats, []);
  const resist = { physical: 0, magic: 0, fire: 0, cold: 0, poison: 0 };
  const { dpsFinal } = damageThrough(attacker, { ...attacker, eva: 0, mitigation_passive: 0, resist }, 0);
  return dpsFinal * (critical ? 1 + critical.share * (critical.factor - 1) : 1);
}
