import { primeCore } from "../../combat/core.ts";
import { fillsCriticalMeter } from "../../combat/critical.ts";
import { rawDamageOf } from "../../combat/damage.ts";
import { withoutEffectsOf } from "../../combat/effects.ts";
import { exposureOf, type Exposure } from "../../combat/exposure.ts";
import { landHit, type LedgerRow } from "../../combat/hit.ts";
import type { Point, Text } from "../../data/schemas/fields.ts";
import type { Move } from "../../data/schemas/move.ts";
import type { DamageCause } from "../events.ts";
import { changeCoins } from "../rulesets/coins.ts";
import type { Attack, Fighter, Sum } from "../state.ts";
import { toSeconds, toSteps } from "../time.ts";
import { direction, dot, facingOf } from "../vectors.ts";
import type { World } from "../world.ts";
import { healFighter } from "./healing.ts";
import { cancelMove } from "./moves.ts";
import { statsOf } from "./stats.ts";
import { collapse } from "./structures.ts";
import { upgradeShare } from "./upgrades.ts";

function addTo(sums: Sum[], name: Text, amount: number): void {
  const sum = sums.find((each) => each.name.en === name.en);
  if (sum) sum.amount += amount;
  else sums.push({ name, amount });
}

/** Hands damage to the combat rules, and keeps the tally of it. */
function land(
  { state }: World,
  victim: Fighter,
  hitId: string,
  sourceId: string,
  cause: Text,
  rawDamage: number,
): LedgerRow | null {
  const row = landHit(victim, { hitId, sourceId, t_s: state.clockS, rawDamage });
  if (!row) return null;
  primeCore(victim.core, row);
  const lost = row.healthBefore - row.healthAfter;
  if (victim.role === "hero") addTo(state.tally.takenFrom, cause, lost);
  if (victim.side !== "enemy") return row;
  addTo(state.tally.dealtBy, cause, lost);
  addTo(state.tally.dealtTo, victim.card.name, lost);
  return row;
}

export function fall(world: World, victim: Fighter, killer?: Fighter): void {
  const { setup, state, events } = world;
  victim.diedTick = state.tick;
  victim.action = null;
  victim.knock = null;
  victim.taunts = [];
  victim.core.open = false;
  state.effects = withoutEffectsOf(state.effects, victim.id);
  state.fields = state.fields.filter(({ sourceId }) => sourceId !== victim.id);
  if (victim.structure !== null) {
    collapse(world, victim, victim.structure);
    return;
  }
  if (victim.side === "enemy") state.tally.kills++;
  events.push({ type: "death", fighter: victim });
  if (killer?.role !== "hero") return;
  changeCoins(world, setup.mode.coins?.kill_reward ?? 0, victim);
  healFighter(killer, killer.card.stats.hp_max * upgradeShare(world, killer, "heal_on_kill_share"));
}

export function knockBack({ setup, state }: World, victim: Fighter, way: Point, metres: number): void {
  if (victim.body.steady || metres === 0) return;
  const steps = Math.max(1, toSteps(setup.tuning.knockback_s));
  const speed = metres / toSeconds(steps);
  victim.knock = { vx: way.x * speed, vz: way.z * speed, endTick: state.tick + steps };
}

function shove(world: World, victim: Fighter, way: Point, { knockback_m, stagger_s }: Move): void {
  const { state, events } = world;
  knockBack(world, victim, way, knockback_m);
  if (victim.body.steady || stagger_s === 0) return;
  victim.staggeredUntilTick = Math.max(victim.staggeredUntilTick, state.tick + toSteps(stagger_s));
  cancelMove(world, victim);
  events.push({ type: "stagger", fighter: victim });
}

/** What falls from the sky comes from no side, so it is neither guarded nor from behind. */
function exposureTo({ state }: World, attack: Attack, victim: Fighter): Exposure {
  const facing = attack.shape.kind === "projectile" ? NaN : dot(facingOf(victim), direction(victim, attack));
  const guarding = !attack.move.unblockable && state.tick >= victim.staggeredUntilTick;
  return exposureOf(victim.card, facing, guarding, victim.core.open);
}

/** One blow on one victim. A blow with a factor of 0 only shoves. */
export function hitFighter(world: World, attack: Attack, attacker: Fighter, victim: Fighter, moveFactor: number): void {
  const { setup, state, events } = world;
  const { shape, move } = attack;
  const aimed = shape.kind === "cone" || shape.kind === "line" || shape.kind === "bolt";
  const way = aimed ? { x: attack.dirX, z: attack.dirZ } : direction(attack, victim);
  const { blocked, weakPoint, factor } = exposureTo(world, attack, victim);
  victim.lastHurtTick = state.tick;
  if (moveFactor > 0) {
    const critical = fillsCriticalMeter(attacker, upgradeShare(world, attacker, "critical_share"));
    const total = moveFactor * factor * (critical ? (attacker.card.critical?.factor ?? 1) : 1);
    const rawDamage = rawDamageOf(statsOf(world, attacker), statsOf(world, victim), setup.config.K, total);
    const cause = (attacker.role === "hero" || attacker.boss ? move.name : undefined) ?? attacker.card.name;
    const { barrier } = victim;
    const row = land(world, victim, `${attack.id}:${victim.id}`, String(attacker.id), cause, rawDamage);
    if (!row) return;
    const capped = row.multiplier < setup.tuning.capped_below;
    const looks = {
      critical,
      weakPoint,
      blocked,
      capped,
      shrouded: victim.shroud > 0,
      absorbed: barrier - victim.barrier,
    };
    events.push({ type: "hit", attacker, victim, row, ...looks, dirX: way.x, dirZ: way.z });
  }
  if (victim.hp === 0) fall(world, victim, attacker);
  else if (!blocked) shove(world, victim, way, move);
}

/** Damage without a blow. No armour reduces it, but it meets the cap and the barrier like any hit. */
export function dealDamage(
  world: World,
  victim: Fighter,
  cause: DamageCause,
  hitId: string,
  name: Text,
  amount: number,
): void {
  const row = land(world, victim, hitId, cause, name, amount);
  if (!row) return;
  world.events.push({ type: "dot", fighter: victim, row, cause });
  if (victim.hp === 0) fall(world, victim);
}

/** Called at every step, it deals one pulse in every `dot_every_s`. */
export function dealDamageOverTime(
  world: World,
  victim: Fighter,
  cause: DamageCause,
  name: Text,
  perSecond: number,
): void {
  const { setup, state } = world;
  const every = toSteps(setup.tuning.dot_every_s);
  if (state.tick % every !== 0 || state.status !== "running" || state.offer) return;
  dealDamage(world, victim, cause, `${cause}:${state.tick}:${victim.id}`, name, perSecond * toSeconds(every));
}
