import { clamp } from "../../combat/exact-math.ts";
import { effectOf, USUAL_LOOK } from "../../data/visual-effects.ts";
import type { Point, Position3 } from "../../data/schemas/fields.ts";
import { boltHeightAt, LOB_SHARE } from "../../world/fighters/reach.ts";
import { flownAt } from "../../world/fighters/shapes.ts";
import { levelOf } from "../../world/level/level.ts";
import { lineOfSight } from "../../world/level/sight.ts";
import type { Attack, WorldView } from "../../world/state.ts";
import { toSeconds } from "../../world/time.ts";
import { distance } from "../../world/vectors.ts";
import type { Brushes } from "../effects/brushes.ts";
import type { Actor } from "../fighters/actor.ts";
import { BOULDER, type Cast } from "../fighters/cast.ts";
import { mix, ramp } from "../maths.ts";
import { drawMissilePart, type MissileFlight } from "./missile-parts.ts";

/** What nobody throws falls from this far above where it lands. */
const SKY_M = 16;

type Path = Pick<MissileFlight, "flown" | "pointAt" | "widthM" | "ballM">;

function flownM(attack: Attack, tick: number): number {
  return attack.shape.kind === "bolt" ? clamp(attack.shape.length_m * flownAt(attack, tick + 1), 0, attack.reachM) : 0;
}

/** A bolt's tip as seen from above: as far as it has hurt by this tick. */
export function boltAt(attack: Attack, tick: number): Point {
  const flown = flownM(attack, tick);
  return { x: attack.x + attack.dirX * flown, z: attack.z + attack.dirZ * flown };
}

export function boltTipAt({ setup }: WorldView, attack: Attack, tick: number): Position3 {
  return { ...boltAt(attack, tick), y: boltHeightAt(setup, attack.y, attack, flownM(attack, tick)) };
}

function pathOfBolt({ setup }: WorldView, attack: Attack, lengthM: number, widthM: number, tick: number): Path {
  return {
    flown: flownM(attack, tick) / lengthM,
    pointAt: (share) => ({
      x: attack.x + attack.dirX * share * lengthM,
      y: boltHeightAt(setup, attack.y, attack, share * lengthM),
      z: attack.z + attack.dirZ * share * lengthM,
    }),
    widthM: widthM / 2,
    ballM: clamp(widthM * 0.55, 0.35, 0.9),
  };
}

function pathOfLob(world: WorldView, attack: Attack, { at, fighter }: Actor, radiusM: number, tick: number): Path {
  const { x, y, z, releaseTick, strikeTick } = attack;
  const hand = { x: at.x, y: at.y + fighter.body.height_m * 1.1, z: at.z };
  const clear = lineOfSight(levelOf(world), hand, { x, y: y + 1, z });
  const overM = clear ? 0 : Math.abs(hand.y - y) / 2 + LOB_SHARE * distance(hand, attack);
  const arcM = Math.max(overM, Math.min(4.5, toSeconds(strikeTick - releaseTick) * 3.2));
  const widthM = radiusM * 0.45;
  return {
    flown: ramp(releaseTick, strikeTick, tick),
    pointAt: (share, sizeM) =>
      fighter.body.model === BOULDER
        ? { x, y: y + mix(SKY_M, sizeM, Math.max(0, share) ** 1.5), z }
        : {
            x: mix(hand.x, x, share),
            y: mix(hand.y, y + sizeM, share) + arcM * 4 * share * (1 - share),
            z: mix(hand.z, z, share),
          },
    widthM,
    ballM: Math.min(widthM, Math.max(0.55, widthM - 1)),
  };
}

/** All that is in flight, each as its cue's effect has it. */
export function drawMissiles(brushes: Brushes, world: WorldView, cast: Cast, tick: number): void {
  for (const attack of world.state.attacks) {
    const { shape } = attack;
    const maker = cast.actors.get(attack.sourceId);
    const path =
      shape.kind === "bolt" && tick >= attack.strikeTick - 1
        ? pathOfBolt(world, attack, shape.length_m, shape.width_m, tick)
        : shape.kind === "projectile" && tick >= attack.releaseTick && maker
          ? pathOfLob(world, attack, maker, shape.radius_m, tick)
          : undefined;
    if (!path) continue;
    const { bolt = USUAL_LOOK.bolt, lob = USUAL_LOOK.lob } = effectOf(cast.effects, attack.move.cue);
    const flight = { ...path, attack, maker, tick };
    for (const part of shape.kind === "bolt" ? bolt.parts : lob) drawMissilePart(brushes, cast, part, flight);
  }
}
