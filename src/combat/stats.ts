import type { CardStats } from "../data/schemas/card.ts";
import type { DamageType, Effect } from "../data/schemas/effect.ts";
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
  resist: Record<DamageType, number>;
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
  for (const modifier of modifiers) {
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

function leftBy(op: "penetrate_def" | "mitigate", modifiers: readonly Modifier[]): number {
  let left = 1;
  for (const modifier of modifiers) if (modifier.op === op) left *= 1 - modifier.value;
  return left;
}

export function effectiveStats(base: CardStats, modifiers: readonly Modifier[]): Stats {
  return {
    atk: clamp(modified(base.atk, "stats.atk", modifiers), 0, STAT_LIMIT),
    def: clamp(modified(base.def, "stats.def", modifiers), 0, STAT_LIMIT),
    aim: clamp(modified(base.aim, "stats.aim", modifiers), 0, 1),
    eva: clamp(modified(base.eva, "stats.eva", modifiers), 0, 1),
    rate: clamp(modified(base.rate, "stats.rate", modifiers), 0, STAT_LIMIT),
    regen_hps: clamp(modified(base.regen_hps, "stats.regen_hps", modifiers), 0, STAT_LIMIT),
    mitigation_passive: clamp(modified(base.mitigation_passive, "stats.mitigation_passive", modifiers), 0, 1),
    resist: {
      physical: clamp(modified(base.resist.physical, "resist.physical", modifiers), 0, 1),
      magic: clamp(modified(base.resist.magic, "resist.magic", modifiers), 0, 1),
      fire: clamp(modified(base.resist.fire, "resist.fire", modifiers), 0, 1),
      cold: clamp(modified(base.resist.cold, "resist.cold", modifiers), 0, 1),
      poison: clamp(modified(base.resist.poison, "resist.poison", modifiers), 0, 1),
    },
    HPS: base.HPS,
    damage_type: base.damage_type,
    armourLeft: leftBy("penetrate_def", modifiers),
    damageLeft: leftBy("mitigate", modifiers),
  };
}
