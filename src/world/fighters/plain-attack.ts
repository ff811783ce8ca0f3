import { SAME_TIME_S } from "../../combat/tolerance.ts";
import type { Card } from "../../data/schemas/card.ts";
import type { Move } from "../../data/schemas/move.ts";
import type { Fighter } from "../state.ts";
import { STEP_S } from "../time.ts";

const SHOT_RADIUS_M = 0.9;
const plainAttacks = new WeakMap<Card, readonly [Move]>();

function flightS({ stats }: Card): number {
  return stats.projectile_speed > 0 ? stats.range_m / stats.projectile_speed : 0;
}

/** What a card without moves does: one whole hit on its target at the end of each 1 / HPS. */
function plainAttack(card: Card): Move {
  const { range_m, HPS } = card.stats;
  const shoots = flightS(card) > 0;
  return {
    id: "plain",
    shape: shoots
      ? { kind: "projectile", radius_m: SHOT_RADIUS_M, flight_s: flightS(card) }
      : { kind: "cone", reach_m: range_m, min_dot: 0 },
    windup_s: 1 / HPS,
    active_s: STEP_S,
    recovery_s: 0,
    factor: 1,
    knockback_m: 0,
    stagger_s: 0,
    unblockable: false,
    volley: { count: 1, every_s: 0 },
    dash_m: 0,
    dash_way: "ahead",
    plunge_mps: 0,
    mobility: 1,
    safe_s: 0,
    barrier: 0,
    cooldown_s: 0,
    use_m: { min: 0, max: range_m },
    animation: shoots ? "cast" : "slash",
    ...(shoots && { cue: "magic" }),
  };
}

export function movesOf(card: Card): readonly [Move, ...Move[]] {
  if (card.moves.length > 0) return card.moves as [Move, ...Move[]];
  const moves = plainAttacks.get(card) ?? [plainAttack(card)];
  plainAttacks.set(card, moves);
  return moves;
}

/**
 * When the plain attack that starts now is due, and when it lands. One that follows another counts from when that was
 * due, so that rounding to steps never adds up.
 */
export function timePlainAttack(fighter: Fighter, nowS: number): { dueS: number; atS: number } {
  const last = fighter.plainDueS;
  const dueS = (last !== null && nowS - last < STEP_S + SAME_TIME_S ? last : nowS) + 1 / fighter.card.stats.HPS;
  fighter.plainDueS = dueS;
  return { dueS, atS: dueS + flightS(fighter.card) };
}
