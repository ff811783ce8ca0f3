import { canCast } from "../../combat/abilities.ts";
import { raiseBarrier } from "../../combat/hit.ts";
import { need } from "../../data/lookup.ts";
import type { Point, Position, Position3 } from "../../data/schemas/fields.ts";
import type { Move } from "../../data/schemas/move.ts";
import { levelOf } from "../level/level.ts";
import { onFloor, STEP_M } from "../level/surface.ts";
import { sweep } from "../level/sweep.ts";
import type { Action, Attack, Fighter, WorldView } from "../state.ts";
import { tickOf, toSteps } from "../time.ts";
import { along, direction, distance, facingOf } from "../vectors.ts";
import type { World } from "../world.ts";
import { abilityOf, castAbilityOf } from "./casting.ts";
import { byDistance, fighterById, opponentsOf } from "./fighters.ts";
import { timePlainAttack } from "./plain-attack.ts";
import { boltReachM, elevationAt, hasClearShot, landingOfLob, LEVEL_SHOT } from "./reach.ts";
import { covers, marginOf } from "./shapes.ts";
import { spawnFighter } from "./spawning.ts";
import { nearestPartOf } from "./structures.ts";
import { upgradeFactor } from "./upgrades.ts";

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
function aimedPlaceOf(world: World, fighter: Fighter): Position3 {
  const { setup, state } = world;
  if (fighter.role !== "hero") return targetOf(world, fighter) ?? fighter;
  const { throw_m } = setup.tuning;
  const [nearest] = byDistance(opponentsOf(state, fighter.side), fighter);
  if (nearest && distance(fighter, nearest) <= throw_m) return nearest;
  return onFloor(levelOf(world), { ...along(fighter, facingOf(fighter), throw_m / 2), y: fighter.y + 1 });
}

/** Its target, or the nearest part of it if that is a structure. */
export function targetOf(world: WorldView, fighter: Fighter): Fighter | undefined {
  const target = fighterById(world.state, fighter.targetId);
  return target && nearestPartOf(world, target, fighter);
}

/** Tilts a bolt toward its maker's target, or a hero's toward the nearest enemy in its path, and finds how far it gets. */
export function aimBolt(world: World, attack: Attack, maker: Fighter, lengthM: number): void {
  const isInPath = (enemy: Fighter): boolean =>
    covers(attack, enemy, marginOf(world.setup, enemy)) && hasClearShot(world, maker, enemy);
  const target =
    maker.role === "hero"
      ? byDistance(opponentsOf(world.state, maker.side).filter(isInPath), maker)[0]
      : targetOf(world, maker);
  const elevation = target ? elevationAt(world, maker, target) : LEVEL_SHOT;
  attack.liftM = elevation.liftM;
  attack.slope = elevation.slope;
  attack.reachM = boltReachM(world, maker, { x: attack.dirX, z: attack.dirZ }, lengthM, elevation);
}

function markAttack(
  world: World,
  fighter: Fighter,
  action: Action,
  slowdown: number,
  plainAtS?: number,
): Attack | null {
  const { state, events } = world;
  const { move, aimX: dirX, aimZ: dirZ } = action;
  const { shape } = move;
  if (!shape) return null;
  const thrown = shape.kind === "projectile";
  const { x, y, z } = thrown ? landingOfLob(world, fighter, aimedPlaceOf(world, fighter)) : fighter;
  const flownTick = action.strikeTick + (thrown ? toSteps(shape.flight_s * slowdown) : 0);
  const strikeTick = plainAtS === undefined ? flownTick : Math.max(action.strikeTick, tickOf(plainAtS));
  const attack: Attack = {
    id: state.nextId++,
    sourceId: fighter.id,
    side: fighter.side,
    move,
    shape,
    x,
    y,
    z,
    dirX,
    dirZ,
    liftM: 0,
    slope: 0,
    markTick: state.tick,
    releaseTick: action.strikeTick,
    strikeTick,
    endTick: strikeTick + Math.max(1, toSteps(move.active_s)),
    reachM: 0,
    victimIds: [],
    plain: plainAtS === undefined ? null : { targetId: fighter.targetId, atS: plainAtS },
  };
  if (shape.kind === "bolt") aimBolt(world, attack, fighter, shape.length_m);
  state.attacks.push(attack);
  events.push({ type: "mark", attack });
  return attack;
}

/** A blow on a place, from one who makes no move for it and so can have many in the air. */
export function dropOn(world: World, source: Fighter, move: Move, at: Position): void {
  const { tick } = world.state;
  const strikeTick = tick + toSteps(move.windup_s);
  const times = { startTick: tick, strikeTick, recoverTick: strikeTick, endTick: strikeTick };
  const attack = markAttack(world, source, { move, blow: 0, aimX: source.faceX, aimZ: source.faceZ, ...times }, 1);
  if (attack) Object.assign(attack, onFloor(levelOf(world), at));
}

function aimOf(world: World, fighter: Fighter): Point {
  const target = fighter.role === "hero" ? undefined : targetOf(world, fighter);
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
    const awayM = fighter.body.radius_m + 1.5;
    const card = need(setup.cards, summon.card);
    const at = sweep(
      levelOf(world),
      fighter,
      fighter.faceX * awayM,
      fighter.faceZ * awayM,
      card.body ?? fighter.body,
      STEP_M,
    );
    for (let nth = summonRoom(world, fighter, summon); nth > 0; nth--) {
      spawnFighter(world, card, { at, side: fighter.side }, nth);
    }
  }
}
