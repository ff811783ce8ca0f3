import { makesAreaAttack } from "../../combat/effects.ts";
import type { Position3 } from "../../data/schemas/fields.ts";
import type { Shape } from "../../data/schemas/move.ts";
import { levelOf } from "../level/level.ts";
import { floorAt, STEP_M } from "../level/surface.ts";
import type { Attack, Fighter } from "../state.ts";
import { toSeconds } from "../time.ts";
import { along, distance } from "../vectors.ts";
import type { World } from "../world.ts";
import { runClockTo } from "./casting.ts";
import { byDistance, fighterById, isEngaged } from "./fighters.ts";
import { hitFighter } from "./hits.ts";
import { aimBolt, factorOf } from "./moves.ts";
import { boltHeightAt, heightGapM, isExposedTo } from "./reach.ts";
import { flownAt, marginOf, sweepsOver } from "./shapes.ts";
import { nearFaceOf, structuresAgainst } from "./structures.ts";

/** How high a shock wave, or the burst of a thrown thing, stands. */
const GROUND_BLOW_HEIGHT_M = 1.5;

/** How many more it may hit. An area attack is shared out once, among all whom it reaches when it first lands. */
function roomOf({ move, victimIds }: Attack, area: boolean): number {
  if (area) return victimIds.length > 0 ? 0 : Infinity;
  return Math.max(0, (move.max_targets ?? Infinity) - victimIds.length);
}

/** How far from where it starts a shape can hurt. */
function extentOf(shape: Shape): number {
  return shape.kind === "cone" ? shape.reach_m : "length_m" in shape ? shape.length_m + shape.width_m : shape.radius_m;
}

/** The place that a blow is aimed at. Of a structure, it meets the part nearest to that. */
function focusOf(attack: Attack): Position3 {
  const { shape, dirX, dirZ, y } = attack;
  const aheadM =
    shape.kind === "bolt" ? attack.reachM : shape.kind === "cone" || shape.kind === "line" ? extentOf(shape) / 2 : 0;
  return { ...along(attack, { x: dirX, z: dirZ }, aheadM), y: y + attack.slope * aheadM };
}

function reaches(world: World, attack: Attack, maker: Fighter, target: Fighter): boolean {
  const { setup, state } = world;
  const { shape } = attack;
  const victim = target.structure === null ? target : nearFaceOf(world, target, attack, focusOf(attack));
  if (!sweepsOver(attack, victim, marginOf(setup, victim), state.tick)) return false;
  if (shape.kind === "bolt") {
    const heightM = boltHeightAt(setup, attack.y, attack, distance(attack, victim));
    return heightGapM(heightM, 0, victim) <= setup.tuning.reach_height_m;
  }
  const { x, y, z } = victim;
  if (shape.kind === "ring" && y - floorAt(levelOf(world), x, z, y + STEP_M) >= shape.height_m) return false;
  const standing = shape.kind !== "ring" && shape.kind !== "projectile";
  return isExposedTo(world, attack, standing ? maker.body.height_m : GROUND_BLOW_HEIGHT_M, victim);
}

function strike(world: World, attack: Attack, maker: Fighter): void {
  const { state, events } = world;
  const area = state.effects.some((effect) => effect.casterId === maker.id && makesAreaAttack(effect));
  const isReached = (fighter: Fighter): boolean =>
    fighter.side !== attack.side &&
    (area || !attack.plain || fighter.id === attack.plain.targetId) &&
    !attack.victimIds.includes(fighter.id) &&
    reaches(world, attack, maker, fighter);
  const near = world.neighbours.near(attack, extentOf(attack.shape));
  const reached = near.filter((fighter) => isEngaged(fighter) && isReached(fighter)).sort((a, b) => a.id - b.id);
  const struck = structuresAgainst(world, attack.side).filter(isReached);
  const victims = [...byDistance(reached, attack), ...struck].slice(0, roomOf(attack, area));
  for (const victim of victims) {
    attack.victimIds.push(victim.id);
    if (state.tick < victim.safeUntilTick) events.push({ type: "evaded", fighter: victim });
    else hitFighter(world, attack, maker, victim, factorOf(attack.move, maker) / (area ? victims.length : 1));
  }
  const last = victims.at(-1);
  if (last?.structure === null && attack.shape.kind === "bolt" && roomOf(attack, area) === 0)
    attack.reachM = distance(attack, last);
}

/** The hero's blow has no mark to stay true to, so it goes where he does: a line or a bolt until it is let go. */
function follow(world: World, attack: Attack, hero: Fighter): void {
  const { shape } = attack;
  const held =
    shape.kind === "cone" ||
    shape.kind === "circle" ||
    (shape.kind !== "projectile" && world.state.tick <= attack.releaseTick);
  if (!held) return;
  attack.x = hero.x;
  attack.y = hero.y;
  attack.z = hero.z;
  attack.dirX = hero.faceX;
  attack.dirZ = hero.faceZ;
  if (shape.kind === "bolt") aimBolt(world, attack, hero, shape.length_m);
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
