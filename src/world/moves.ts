import { raiseBarrier } from "../combat/hit.ts";
import type { Card } from "../data/schemas/card.ts";
import type { Move } from "../data/schemas/move.ts";
import { canPayFor, castAbilityOf } from "./casting.ts";
import { fighterById } from "./fighters.ts";
import { direction } from "./ground.ts";
import type { Action, Attack, Fighter } from "./state.ts";
import { STEP_S, toSteps } from "./time.ts";
import type { World } from "./world.ts";

/** What a card without moves does: one whole hit at the end of each 1 / HPS, on whoever is ahead and in range. */
function plainAttack({ stats }: Card): Move {
  return {
    id: "plain",
    shape: { kind: "cone", reach_m: stats.range_m, min_dot: 0 },
    windup_s: Math.max(0, 1 / stats.HPS - STEP_S),
    active_s: STEP_S,
    recovery_s: 0,
    factor: 1,
    knockback_m: 0,
    max_targets: 1,
    volley: { count: 1, every_s: 0 },
    dash_m: 0,
    safe_s: 0,
    barrier: 0,
    cooldown_s: 0,
    use_m: { min: 0, max: stats.range_m },
    animation: "slash",
  };
}

export function movesOf(card: Card): readonly [Move, ...Move[]] {
  const [first = plainAttack(card), ...rest] = card.moves;
  return [first, ...rest];
}

/** The damage factor of one blow. An enemy's default keeps its card's DPS, however slow the move. */
export function factorOf(move: Move, maker: Fighter): number {
  if (move.factor !== undefined) return move.factor;
  if (maker.role === "hero") return 1;
  const { count, every_s } = move.volley;
  const lengthS = (count - 1) * every_s + move.windup_s + move.active_s + move.recovery_s;
  return (lengthS * maker.card.stats.HPS) / count;
}

export function isReady({ state }: World, fighter: Fighter, move: Move): boolean {
  return state.tick >= (fighter.moveReadyTicks[`#${move.id}`] ?? 0) && canPayFor(fighter, move, state.tick);
}

function markAttack({ state, events }: World, fighter: Fighter, action: Action, slowdown: number): void {
  const { move } = action;
  const { shape } = move;
  if (!shape) return;
  const thrown = shape.kind === "projectile";
  const { x, z } = (thrown ? fighterById(state, fighter.targetId) : undefined) ?? fighter;
  const strikeTick = action.strikeTick + (thrown ? toSteps(shape.flight_s * slowdown) : 0);
  const attack: Attack = {
    id: state.nextId++,
    sourceId: fighter.id,
    side: fighter.side,
    move,
    shape,
    x,
    z,
    dirX: action.aimX,
    dirZ: action.aimZ,
    markTick: state.tick,
    releaseTick: action.strikeTick,
    strikeTick,
    endTick: strikeTick + Math.max(1, toSteps(move.active_s)),
    victimIds: [],
  };
  state.attacks.push(attack);
  events.push({ type: "mark", attack });
}

function startBlow(world: World, fighter: Fighter, move: Move, blow: number, slowdown: number): void {
  const { tick } = world.state;
  const target = fighter.role === "hero" ? undefined : fighterById(world.state, fighter.targetId);
  const aim = target ? direction(fighter, target) : { x: fighter.faceX, z: fighter.faceZ };
  // Each moment is rounded from the start, so that the parts' roundings cannot add up.
  const after = (seconds: number): number => tick + toSteps(move.windup_s * slowdown + seconds);
  const strikeTick = after(0);
  const last = blow === move.volley.count - 1;
  const end = last ? after(move.active_s + move.recovery_s) : tick + toSteps(move.volley.every_s);
  const endTick = Math.max(strikeTick + 1, end);
  const recoverTick = Math.min(endTick, Math.max(strikeTick + 1, after(move.active_s)));
  const action = { move, blow, aimX: aim.x, aimZ: aim.z, startTick: tick, strikeTick, recoverTick, endTick };
  fighter.action = action;
  world.events.push({ type: "move", fighter, action });
  markAttack(world, fighter, action, slowdown);
}

/** `slowdown` stretches the warning of the first blow. */
export function startMove(world: World, fighter: Fighter, move: Move, slowdown = 1): void {
  const { tick } = world.state;
  fighter.moveReadyTicks[`#${move.id}`] = tick + toSteps(move.cooldown_s);
  fighter.safeUntilTick = Math.max(fighter.safeUntilTick, tick + toSteps(move.safe_s));
  raiseBarrier(fighter, move.barrier);
  castAbilityOf(world, fighter, move);
  startBlow(world, fighter, move, 0, slowdown);
}

/** Frees those whose move is over, and goes on with volleys. */
export function finishMoves(world: World): void {
  const { setup, state } = world;
  for (const fighter of state.fighters) {
    const { action } = fighter;
    if (!action || state.tick < action.endTick) continue;
    if (action.blow + 1 < action.move.volley.count && state.status === "running") {
      startBlow(world, fighter, action.move, action.blow + 1, 1);
      continue;
    }
    const restS = fighter.card.phases[fighter.phase]?.rest_s ?? 0;
    fighter.action = null;
    fighter.restsUntilTick =
      state.tick + toSteps(restS * setup.bundle.pacing.rest_factor * setup.difficulty.rest_factor);
  }
}

export function releaseMoves({ state, events }: World): void {
  for (const fighter of state.fighters) {
    const { action } = fighter;
    if (action?.strikeTick === state.tick) events.push({ type: "release", fighter, action });
  }
}
