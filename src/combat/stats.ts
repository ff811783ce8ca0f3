import type { CardStats } from "../data/schemas/card.ts";
import type { DamageType, Effect, StatPath } from "../data/schemas/effect.ts";
import { clamp } from "./exact-math.ts";
import { SAME_TIME_S } from "./tolerance.ts";

/** One change in force on a unit. An ability's effect, a piece of gear and a bundle's rule all come down to this. */
export interface Modifier {
  readonly op: Effect["op"];
  readonly affects?: Effect["affects"];
  readonly value: number;
  /** Decides between several `set`s. Left out, it has held from the start. */
  readonly startS?: number;
}

/** A unit's numbers after effects: all that the damage formulas read. */
export interface Stats {
  atk: number;
  def: number;
  aim: number;
  eva: number;
  rate: number;
  regen_hps: number;
  mitigation_passive: number;
  resist: Readonly<Record<DamageType, number>>;
  HPS: number;
  damage_type: DamageType;
  /** Π(1 − p): the share of a defender's armour that this unit's penetration leaves. */
  armourLeft: number;
  /** Π(1 − g): the share of incoming damage that this unit's `mitigate` effects leave. */
  damageLeft: number;
}

const STAT_LIMIT = 1e9;

/** The number at `path` after `set`, then the sum of the `add`s, then the product of the `mul`s. Not yet clamped. */
export function modified(base: number, path: NonNullable<Effect["affects"]>, modifiers: readonly Modifier[]): number {
  let value = base;
  let setAtS = -Infinity;
  let sum = 0;
  let product = 1;
  for (let index = 0; index < modifiers.length; index++) {
    const modifier = modifiers[index] as Modifier;
    if ((modifier.affects === "attack.atk" ? "stats.atk" : modifier.affects) !== path) continue;
    if (modifier.op === "add") sum += modifier.value;
    else if (modifier.op === "mul") product *= modifier.value;
    else if (modifier.op === "set") {
      const startS = modifier.startS ?? 0;
      const together = Math.abs(startS - setAtS) <= SAME_TIME_S;
      if (together ? modifier.value > value : startS > setAtS) {
        value = modifier.value;
        setAtS = startS;
      }
    }
  }
  // 0 × Infinity, which enough large factors can reach, must not become NaN.
  return (value + sum) * product || 0;
}

function amountAfter(base: number, path: StatPath, modifiers: readonly Modifier[]): number {
  return clamp(modified(base, path, modifiers), 0, STAT_LIMIT);
}

function shareAfter(base: number, path: StatPath, modifiers: readonly Modifier[]): number {
  return clamp(modified(base, path, modifiers), 0, 1);
}

function resistAfter(base: Stats["resist"], modifiers: readonly Modifier[]): Stats["resist"] {
  return {
    physical: shareAfter(base.physical, "resist.physical", modifiers),
    magic: shareAfter(base.magic, "resist.magic", modifiers),
    fire: shareAfter(base.fire, "resist.fire", modifiers),
    cold: shareAfter(base.cold, "resist.cold", modifiers),
    poison: shareAfter(base.poison, "resist.poison", modifiers),
  };
}

export function effectiveStats(base: CardStats, modifiers: readonly Modifier[]): Stats {
  // A unit has a few effects and twelve numbers, so only those that some effect names are worked out.
  let atk = false;
  let def = false;
  let aim = false;
  let eva = false;
  let rate = false;
  let regen = false;
  let passive = false;
  let resist = false;
  let armourLeft = 1;
  let damageLeft = 1;
  for (let index = 0; index < modifiers.length; index++) {
    const { op, affects, value } = modifiers[index] as Modifier;
    if (op === "penetrate_def") armourLeft *= 1 - value;
    else if (op === "mitigate") damageLeft *= 1 - value;
    else if (affects === "attack.atk" || affects === "stats.atk") atk = true;
    else if (affects === "stats.def") def = true;
    else if (affects === "stats.aim") aim = true;
    else if (affects === "stats.eva") eva = true;
    else if (affects === "stats.rate") rate = true;
    else if (affects === "stats.regen_hps") regen = true;
    else if (affects === "stats.mitigation_passive") passive = true;
    else resist = true;
  }
  return {
    atk: atk ? amountAfter(base.atk, "stats.atk", modifiers) : base.atk,
    def: def ? amountAfter(base.def, "stats.def", modifiers) : base.def,
    aim: aim ? shareAfter(base.aim, "stats.aim", modifiers) : base.aim,
    eva: eva ? shareAfter(base.eva, "stats.eva", modifiers) : base.eva,
    rate: rate ? amountAfter(base.rate, "stats.rate", modifiers) : base.rate,
    regen_hps: regen ? amountAfter(base.regen_hps, "stats.regen_hps", modifiers) : base.regen_hps,
    mitigation_passive: passive
      ? shareAfter(base.mitigation_passive, "stats.mitigation_passive", modifiers)
      : base.mitigation_passive,
    resist: resist ? resistAfter(base.resist, modifiers) : base.resist,
    HPS: base.HPS,
    damage_type: base.damage_type,
    armourLeft,
    damageLeft,
  };
}
