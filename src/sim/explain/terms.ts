import type { CastEffect } from "../../combat/effects.ts";
import { effectiveStats, type Modifier, type Stats } from "../../combat/stats.ts";
import type { DamageType } from "../../data/schemas/effect.ts";
import type { Text } from "../../data/schemas/fields.ts";
import type { Battle, Troop, Unit } from "../solver/state.ts";
import { modifiersOn } from "../solver/window.ts";

/** An effect that changes one number of a hit. Equal effects of several casters are one cause. */
export interface Cause extends Pick<Modifier, "op" | "value"> {
  readonly source: "ability" | "time_gate" | "zone";
  /** The ability's. */
  readonly name: Text | null;
  /** The first of those who cast it. */
  readonly casterId: number | null;
  readonly copies: number;
  /** The number after this cause and those before it. */
  readonly after: number;
  /** The hit's `DPS_final` had this cause been absent. */
  readonly dpsWithout: number;
}

/** One number that the damage formula reads: the card's, each change to it, and the outcome. */
export interface Term {
  readonly base: number;
  readonly causes: Cause[];
  readonly value: number;
}

export type TermName = "atk" | "def" | "penetration" | "aim" | "eva" | "rate" | "resist" | "passive" | "mitigate";

interface Reader {
  /** The ops or paths of the modifiers that bear on it. */
  readonly keys: readonly string[];
  readonly read: (stats: Stats) => number;
}

function readersFor(type: DamageType): Record<TermName, Reader> {
  return {
    atk: { keys: ["stats.atk", "attack.atk"], read: (stats) => stats.atk },
    def: { keys: ["stats.def"], read: (stats) => stats.def },
    penetration: { keys: ["penetrate_def"], read: (stats) => 1 - stats.armourLeft },
    aim: { keys: ["stats.aim"], read: (stats) => stats.aim },
    eva: { keys: ["stats.eva"], read: (stats) => stats.eva },
    rate: { keys: ["stats.rate"], read: (stats) => stats.rate },
    resist: { keys: [`resist.${type}`], read: (stats) => stats.resist[type] },
    passive: { keys: ["stats.mitigation_passive"], read: (stats) => stats.mitigation_passive },
    mitigate: { keys: ["mitigate"], read: (stats) => 1 - stats.damageLeft },
  };
}

/** The order in which `modified` takes them. */
const OPS: readonly Modifier["op"][] = ["set", "add", "mul", "penetrate_def", "mitigate"];

function keyOf({ op, affects }: Modifier): string {
  return op === "penetrate_def" || op === "mitigate" ? op : (affects ?? "");
}

function originOf(battle: Battle, unit: Unit, modifier: Modifier): Pick<Cause, "source" | "name" | "casterId"> {
  if ("casterId" in modifier) {
    const { casterId, abilityIndex } = modifier as CastEffect;
    const name = (battle.troops[casterId - 1] as Troop).card.abilities[abilityIndex]?.name ?? null;
    return { source: "ability", name, casterId };
  }
  return { source: modifier === battle.troops[unit.id - 1]?.zone ? "zone" : "time_gate", name: null, casterId: null };
}

/** The terms of one party to a hit. `dpsWith` gives the hit's `DPS_final` for other stats of that party. */
export function termsOf(
  battle: Battle,
  unit: Unit,
  type: DamageType,
  dpsWith: (stats: Stats) => number,
): (name: TermName) => Term {
  const modifiers = modifiersOn(unit);
  const statsWith = (keeps: (modifier: Modifier) => boolean): Stats =>
    effectiveStats(unit.card.stats, modifiers.filter(keeps));
  return (name) => {
    const { keys, read } = readersFor(type)[name];
    const bearing = modifiers.filter((modifier) => keys.includes(keyOf(modifier)));
    bearing.sort((a, b) => OPS.indexOf(a.op) - OPS.indexOf(b.op) || (a.startS ?? 0) - (b.startS ?? 0));
    const groups = new Map<string, Set<Modifier>>();
    for (const modifier of bearing) {
      const { source, name: ability } = originOf(battle, unit, modifier);
      const key = JSON.stringify([source, ability, modifier.op, modifier.value]);
      groups.set(key, (groups.get(key) ?? new Set<Modifier>()).add(modifier));
    }
    const taken = new Set<Modifier>();
    const causes = [...groups.values()].map((group): Cause => {
      for (const modifier of group) taken.add(modifier);
      const [first] = [...group] as [Modifier];
      return {
        ...originOf(battle, unit, first),
        op: first.op,
        value: first.value,
        copies: group.size,
        after: read(statsWith((modifier) => taken.has(modifier))),
        dpsWithout: dpsWith(statsWith((modifier) => !group.has(modifier))),
      };
    });
    return { base: read(statsWith(() => false)), causes, value: read(statsWith(() => true)) };
  };
}
