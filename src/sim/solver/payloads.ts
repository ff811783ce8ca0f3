import { damageThrough } from "../../combat/damage.ts";
import type { Modifier, Stats } from "../../combat/stats.ts";
import { isTaunting } from "../../combat/targeting.ts";
import type { Text } from "../../data/schemas/fields.ts";
import type { AttackConstants, EffectPayload, EventWindow, HitPayload, NotePayload, SwitchCause } from "../output.ts";
import type { Battle, SimSide, Unit } from "./state.ts";

function constantsOf({ engaged: [first] }: SimSide): AttackConstants | null {
  if (!first?.target) return null;
  const { defEff, m, fHit } = damageThrough(first.stats, first.target.stats, first.target.armour);
  return { ATK: first.stats.atk, DEF_eff: defEff, m, F_hit: fHit };
}

export function snapshotOf({ player, enemy, swarms }: Battle): EventWindow["constants_snapshot"] {
  const swarm = { N: 0, M: 0, k_engage: 0 };
  for (const { troop, engaged, queue, queueHead, limit } of swarms) {
    if (troop.side !== enemy) continue;
    swarm.N += engaged.length + queue.length - queueHead;
    swarm.M += limit;
    swarm.k_engage += engaged.length;
  }
  return { player: constantsOf(player), enemy: constantsOf(enemy), swarm };
}

/** What an area attack deals each second to all its victims together; null for any other attack. */
export function areaDpsOf(attacker: Unit): number | null {
  if (attacker.areaEffects === 0) return null;
  const victims = attacker.foes.engaged;
  let sum = 0;
  for (const victim of victims)
    sum += damageThrough(attacker.stats, victim.stats, victim.armour).dpsFinal / victims.length;
  return sum;
}

/** The steps of the damage formula between two sets of stats. */
export interface Arithmetic extends Pick<HitPayload, "pre_hit" | "post_hit"> {
  readonly of: Stats;
  readonly on: Stats;
}

/** While no stat changes, a unit's rows share these parts, which are most of a log's memory. */
function arithmeticOf(attacker: Unit, victim: Unit): Arithmetic {
  const { stats: of, arithmeticDealt: dealt } = attacker;
  const { stats: on, arithmeticTaken: taken } = victim;
  if (dealt?.of === of && dealt.on === on) return dealt;
  // An area attack changes its victim with every row.
  if (taken?.of === of && taken.on === on) return taken;
  const { defEff, m, fHit, dpsRaw, dpsFinal } = damageThrough(of, on, victim.armour);
  const { resist, mitigation_passive, damageLeft } = on;
  return (attacker.arithmeticDealt = victim.arithmeticTaken =
    {
      of,
      on,
      pre_hit: { ATK: of.atk, DEF_eff: defEff, m, F_hit: fHit, DPS_raw: dpsRaw, rate: of.rate },
      post_hit: { resist: resist[of.damage_type], mitigation_passive, mitigate: 1 - damageLeft, DPS_final: dpsFinal },
    });
}

/** An attack that has flowed for `seconds`. */
export function hitPayload(attacker: Unit, victim: Unit, areaDps: number | null, seconds: number): HitPayload {
  const { pre_hit, post_hit } = arithmeticOf(attacker, victim);
  const k_engage = attacker.foes.engaged.length;
  const aoe = areaDps === null ? null : { k_engage, d_aoe_total: areaDps, d_per: post_hit.DPS_final / k_engage };
  return {
    attack_kind: aoe ? "area" : attacker.flightS > 0 ? "projectile" : "melee",
    damage_type: attacker.stats.damage_type,
    pre_hit,
    post_hit,
    aoe,
    damage: (aoe?.d_per ?? post_hit.DPS_final) * seconds,
    hp_after: victim.hp,
  };
}

export function dotPayload(victim: Unit, dps: number, seconds: number): HitPayload {
  return {
    attack_kind: "environment",
    damage_type: null,
    pre_hit: null,
    post_hit: { resist: 0, mitigation_passive: 0, mitigate: 0, DPS_final: dps },
    aoe: null,
    damage: dps * seconds,
    hp_after: victim.hp,
  };
}

/** A log is the same bytes in every language, so its notes give a name in both. */
export function labelled(label: string, name: Text | null | undefined): string {
  return name ? `${label}: ${name.en} / ${name.ar}` : label;
}

export function effectPayload(
  source: EffectPayload["source"],
  { affects, op, value }: Pick<Modifier, "affects"> & Pick<EffectPayload, "op" | "value">,
  scope: EffectPayload["scope"],
  name: Text | null = null,
): EffectPayload {
  const change = [affects, op, value, scope && `on ${scope}`].filter((part) => part !== undefined && part !== null);
  return {
    source,
    name,
    scope,
    affects: affects ?? null,
    op,
    value,
    note: `${labelled(source, name)} (${change.join(" ")})`,
  };
}

function causeOf(unit: Unit): SwitchCause {
  if (unit.target === null) return "no_target";
  if (isTaunting(unit.target)) return "taunt";
  if (unit.emergencies.some(({ active, rule }) => active && rule.action.target_rule)) return "emergency";
  return unit.entry.strategy ? "strategy" : "card";
}

export function switchPayload(unit: Unit): NotePayload {
  const cause = causeOf(unit);
  const rule = cause === "no_target" || cause === "taunt" ? null : unit.aim.rule;
  return { kind: "target_switch", cause, rule, note: `target_switch: ${cause}${rule ? ` (${rule})` : ""}` };
}
