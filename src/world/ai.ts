import type { Move } from "../data/schemas/move.ts";
import { byDistance, fighterById, isEngaged, opponentsOf } from "./fighters.ts";
import { direction, distance, turnToward } from "./ground.ts";
import { isReady, movesOf, startMove } from "./moves.ts";
import { randomIndex } from "./random.ts";
import type { Fighter } from "./state.ts";
import type { World } from "./world.ts";

export function pickTargets({ state }: World): void {
  for (const fighter of state.fighters) {
    if (!isEngaged(fighter)) continue;
    const idle = fighter.sway !== null || state.status !== "running";
    fighter.targetId = idle ? null : (byDistance(opponentsOf(state, fighter.side), fighter)[0]?.id ?? null);
  }
}

function chooseMove(world: World, fighter: Fighter, awayM: number): Move | undefined {
  if (world.state.tick < fighter.restsUntilTick) return undefined;
  const allowed = fighter.card.phases[fighter.phase]?.moves;
  const usable = movesOf(fighter.card).filter(
    (move) =>
      (allowed?.includes(move.id) ?? true) &&
      awayM >= move.use_m.min &&
      awayM <= move.use_m.max &&
      isReady(world, fighter, move),
  );
  return usable.length > 0 ? usable[randomIndex(world.state, usable.length)] : undefined;
}

function steer(world: World, fighter: Fighter, target: Fighter): void {
  const awayM = distance(fighter, target);
  const move = fighter.owedMove ?? chooseMove(world, fighter, awayM);
  if (move) {
    fighter.owedMove = null;
    startMove(world, fighter, move);
    return;
  }
  const way = direction(fighter, target);
  turnToward(fighter, way, fighter.body.turn_dps);
  if (awayM <= fighter.card.stats.range_m) return;
  // It walks the way that it faces, and slowly until it has turned.
  const speed = fighter.body.speed_mps * Math.max(0, fighter.faceX * way.x + fighter.faceZ * way.z);
  fighter.vx = fighter.faceX * speed;
  fighter.vz = fighter.faceZ * speed;
}

/** Everyone but the hero: chase the target, and make a move when one fits. Neutrals are fired by their bundle's rule. */
export function steerFighters(world: World): void {
  for (const fighter of world.state.fighters) {
    fighter.vx = 0;
    fighter.vz = 0;
    if (fighter.role === "hero") continue;
    const { action } = fighter;
    const target = fighterById(world.state, fighter.targetId);
    if (action) turnToward(fighter, { x: action.aimX, z: action.aimZ }, fighter.body.turn_dps);
    else if (target && isEngaged(fighter)) steer(world, fighter, target);
  }
}
