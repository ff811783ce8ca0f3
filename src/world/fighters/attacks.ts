import { makesAreaAttack } from "../../combat/effects.ts";
import { runClockTo } from "./casting.ts";
import { byDistance, fighterById, isEngaged } from "./fighters.ts";
import { distance, facingOf } from "../vectors.ts";
import { hitFighter } from "./hits.ts";
import { factorOf } from "./moves.ts";
import { boltReachM } from "../level/obstacles.ts";
import { flownAt, marginOf, reaches } from "./shapes.ts";
import type { Attack, Fighter } from "../state.ts";
import { toSeconds } from "../time.ts";
import type { World } from "../world.ts";

/** How many more it may hit. An area attack is shared out once, among all whom it reaches when it first lands. */
function roomOf({ move, victimIds }: Attack, area: boolean): number {
  if (area) return victimIds.length > 0 ? 0 : Infinity;
  return Math.max(0, (move.max_targets ?? Infinity) - victimIds.length);
}

function strike(world: World, attack: Attack, maker: Fighter): void {
  const { setup, state, events } = world;
  const area = state.effects.some((effect) => effect.casterId === maker.id && makesAreaAttack(effect));
  const reached = state.fighters.filter(
    (fighter) =>
      fighter.side !== attack.side &&
      isEngaged(fighter) &&
      (area || !attack.plain || fighter.id === attack.plain.targetId) &&
      reaches(attack, fighter, marginOf(setup, fighter), state.tick) &&
      !attack.victimIds.includes(fighter.id),
  );
  const victims = byDistance(reached, attack).slice(0, roomOf(attack, area));
  for (const victim of victims) {
    attack.victimIds.push(victim.id);
    if (state.tick < victim.safeUntilTick) events.push({ type: "evaded", fighter: victim });
    else hitFighter(world, attack, maker, victim, factorOf(attack.move, maker) / (area ? victims.length : 1));
  }
  const last = victims.at(-1);
  if (last && attack.shape.kind === "bolt" && roomOf(attack, area) === 0) attack.reachM = distance(attack, last);
}

/** The hero's blow has no mark to stay true to, so it goes where he does: a line or a bolt until it is let go. */
function follow({ setup, state }: World, attack: Attack, hero: Fighter): void {
  const { shape } = attack;
  const held =
    shape.kind === "cone" ||
    shape.kind === "circle" ||
    (shape.kind !== "projectile" && state.tick <= attack.releaseTick);
  if (!held) return;
  attack.x = hero.x;
  attack.z = hero.z;
  attack.dirX = hero.faceX;
  attack.dirZ = hero.faceZ;
  if (shape.kind === "bolt") attack.reachM = boltReachM(setup, hero, facingOf(hero), shape.length_m);
}

/** As in the simulator, a blow dies with its maker. */
function livingMaker({ state }: World, attack: Attack): Fighter | undefined {
  const maker = fighterById(state, attack.sourceId);
  return maker && maker.hp > 0 && state.tick < attack.endTick ? maker : undefined;
}

function resolve(world: World, attack: Attack): void {
  const { state, events } = world;
  const maker = livingMaker(world, attack);
  if (!maker) return;
  if (maker.role === "hero") follow(world, attack, maker);
  if (state.tick === attack.strikeTick) events.push({ type: "impact", attack });
  if (state.tick >= attack.strikeTick && state.status === "running") strike(world, attack, maker);
}

function goesOn(world: World, attack: Attack): boolean {
  const next = world.state.tick + 1;
  const stopped = attack.shape.kind === "bolt" && attack.shape.length_m * flownAt(attack, next) > attack.reachM;
  return next < attack.endTick && !stopped && livingMaker(world, attack) !== undefined;
}

/** Plain attacks land at their exact times within the step, and all others at its end. */
export function resolveAttacks(world: World): void {
  const { state } = world;
  const timed = state.attacks.filter(({ plain, strikeTick }) => plain && strikeTick === state.tick);
  for (const attack of timed.sort((a, b) => (a.plain?.atS ?? 0) - (b.plain?.atS ?? 0))) {
    runClockTo(world, attack.plain?.atS ?? 0);
    resolve(world, attack);
  }
  runClockTo(world, toSeconds(state.tick));
  for (const attack of state.attacks) if (!attack.plain) resolve(world, attack);
  state.attacks = state.attacks.filter((attack) => goesOn(world, attack));
}
