import { canCast } from "../../combat/abilities.ts";
import { raiseBarrier } from "../../combat/hit.ts";
import { need } from "../../data/lookup.ts";
import type { Point } from "../../data/schemas/fields.ts";
import type { Move } from "../../data/schemas/move.ts";
import { abilityOf, castAbilityOf } from "./casting.ts";
import { byDistance, fighterById, opponentsOf } from "./fighters.ts";
import { along, direction, distance, facingOf } from "../vectors.ts";
import { boltReachM } from "../level/obstacles.ts";
import { timePlainAttack } from "./plain-attack.ts";
import { spawnFighter } from "./spawning.ts";
import type { Action, Attack, Fighter, WorldView } from "../state.ts";
import { tickOf, toSteps } from "../time.ts";
import { upgradeFactor } from "./upgrades.ts";
import type { World } from "../world.ts";

/** The damage factor of one blow. An enemy's default keeps its card's DPS, however slow the move. */
export function factorOf(move: Move, maker: Fighter): number {
  if (move.factor !== undefined) return move.factor;
  if (maker.role === "hero") return 1;
  const { count, every_s } = move.volley;
  const lengthS = (count - 1) * every_s + move.windup_s + move.active_s + move.recovery_s;
  return (lengthS * maker.card.stats.HPS) / count;
}

export function readyTickOf(fighter: Fighter, move: Move): number {
  return fighter.moveReadyTicks[`#${move.id}`] ?? 0;
}

export function isReady({ state }: WorldView, fighter: Fighter, move: Move): boolean {
  const carried = abilityOf(fighter, move);
  return (
    state.tick >= readyTickOf(fighter, move) &&
    (!carried || canCast(fighter, carried.ability, carried.index, state.clockS))
  );
}

/** On its target. What a hero throws lands on the nearest enemy within a throw, or else ahead of him. */
function landingOf({ setup, state }: World, fighter: Fighter): Point {
  if (fighter.role !== "hero") return fighterById(state, fighter.targetId) ?? fighter;
  const { throw_m } = setup.tuning;
  const [nearest] = byDistance(opponentsOf(state, fighter.side), fighter);
  return nearest && distance(fighter, nearest) <= throw_m ? nearest : along(fighter, facingOf(fighter), throw_m / 2);
}

function markAttack(
  world: World,
  fighter: Fighter,
  action: Action,
  slowdown: number,
  plainAtS?: number,
): Attack | null {
  const { setup, state, events } = world;
  const { move, aimX: dirX, aimZ: dirZ } = action;
  const { shape } = move;
  if (!shape) return null;
  const thrown = shape.kind === "projectile";
  const { x, z } = thrown ? landingOf(world, fighter) : fighter;
  const flownTick = action.strikeTick + (thrown ? toSteps(shape.flight_s * slowdown) : 0);
  const strikeTick = plainAtS === undefined ? flownTick : Math.max(action.strikeTick, tickOf(plainAtS));
  const attack: Attack = {
    id: state.nextId++,
    sourceId: fighter.id,
    side: fighter.side,
    move,
    shape,
    x,
    z,
    dirX,
    dirZ,
    markTick: state.tick,
    releaseTick: action.strikeTick,
    strikeTick,
    endTick: strikeTick + Math.max(1, toSteps(move.active_s)),
    reachM: shape.kind === "bolt" ? boltReachM(setup, fighter, { x: dirX, z: dirZ }, shape.length_m) : 0,
    victimIds: [],
    plain: plainAtS === undefined ? null : { targetId: fighter.targetId, atS: plainAtS },
  };
  state.attacks.push(attack);
  events.push({ type: "mark", attack });
  return attack;
}

/** A blow on a place, from one who makes no move for it and so can have many in the air. */
export function dropOn(world: World, source: Fighter, move: Move, at: Point): void {
  const { tick } = world.state;
  const strikeTick = tick + toSteps(move.windup_s);
  const times = { startTick: tick, strikeTick, recoverTick: strikeTick, endTick: strikeTick };
  const attack = markAttack(world, source, { move, blow: 0, aimX: source.faceX, aimZ: source.faceZ, ...times }, 1);
  if (attack) ({ x: attack.x, z: attack.z } = at);
}

function aimOf({ state }: World, fighter: Fighter): Point {
  const target = fighter.role === "hero" ? undefined : fighterById(state, fighter.targetId);
  return target ? direction(fighter, target) : facingOf(fighter);
}

function startBlow(world: World, fighter: Fighter, move: Move, blow: number, slowdown: number): void {
  const { tick, clockS } = world.state;
  const aim = aimOf(world, fighter);
  const plain = fighter.card.moves.length === 0 ? timePlainAttack(fighter, clockS) : undefined;
  const strikeTick = plain ? Math.max(tick, tickOf(plain.dueS)) : tick + toSteps(move.windup_s * slowdown);
  // Each moment is rounded from the start, so that the parts' roundings cannot add up.
  const after = (seconds: number): number => (plain ? 0 : tick + toSteps(move.windup_s * slowdown + seconds));
  const last = blow === move.volley.count - 1;
  const end = last ? after(move.active_s + move.recovery_s) : tick + toSteps(move.volley.every_s);
  const endTick = Math.max(strikeTick + 1, end);
  const recoverTick = Math.min(endTick, Math.max(strikeTick + 1, after(move.active_s)));
  const action = { move, blow, aimX: aim.x, aimZ: aim.z, startTick: tick, strikeTick, recoverTick, endTick };
  fighter.action = action;
  world.events.push({ type: "move", fighter, action });
  markAttack(world, fighter, action, slowdown, plain?.atS);
}

/** Drops the move under way, and whatever of it has not left the hand. */
export function cancelMove({ state }: World, fighter: Fighter): void {
  if (!fighter.action) return;
  fighter.action = null;
  for (const attack of state.attacks) {
    if (attack.sourceId === fighter.id && attack.releaseTick >= state.tick) attack.endTick = 0;
  }
}

/** `slowdown` stretches the warning of the first blow. */
export function startMove(world: World, fighter: Fighter, move: Move, slowdown = 1): void {
  const { tick } = world.state;
  cancelMove(world, fighter);
  fighter.moveReadyTicks[`#${move.id}`] =
    tick + toSteps(move.cooldown_s * upgradeFactor(world, fighter, "cooldown_factor"));
  fighter.safeUntilTick = Math.max(fighter.safeUntilTick, tick + toSteps(move.safe_s));
  raiseBarrier(fighter, move.barrier);
  castAbilityOf(world, fighter, move);
  startBlow(world, fighter, move, 0, slowdown);
}

/** Frees those whose move is over, and goes on with volleys. */
export function finishMoves(world: World): void {
  const { setup, state } = world;
  for (const fighter of state.fighters) {
    const { action, card, side } = fighter;
    if (!action || state.tick < action.endTick) continue;
    if (action.blow + 1 < action.move.volley.count && state.status === "running") {
      startBlow(world, fighter, action.move, action.blow + 1, 1);
      continue;
    }
    const restS = card.phases[fighter.phase]?.rest_s ?? card.ai.rest_s;
    const pacing = side === "player" ? 1 : setup.bundle.pacing.rest_factor * setup.difficulty.rest_factor;
    fighter.action = null;
    fighter.restsUntilTick = state.tick + toSteps(restS * pacing);
  }
}

/** How many more the move may summon now. */
export function summonRoom(
  { state }: WorldView,
  fighter: Fighter,
  { card, count, max_alive }: NonNullable<Move["summon"]>,
): number {
  const alive = state.fighters.filter((other) => other.hp > 0 && other.side === fighter.side && other.card.id === card);
  return Math.min(count, max_alive - alive.length);
}

export function releaseMoves(world: World): void {
  const { setup, state, events } = world;
  for (const fighter of state.fighters) {
    const { action } = fighter;
    if (action?.strikeTick !== state.tick) continue;
    events.push({ type: "release", fighter, action });
    const { summon } = action.move;
    if (!summon || state.status !== "running") continue;
    const at = along(fighter, facingOf(fighter), fighter.body.radius_m + 1.5);
    for (let nth = summonRoom(world, fighter, summon); nth > 0; nth--) {
      spawnFighter(world, need(setup.cards, summon.card), { at, side: fighter.side }, nth);
    }
  }
}
