import { Vector3 } from "three";
import type { Point } from "../../data/schemas/fields.ts";
import { flownAt } from "../../world/shapes.ts";
import type { Attack, WorldView } from "../../world/state.ts";
import { toSeconds } from "../../world/time.ts";
import type { Brushes } from "../effects/brushes.ts";
import { DECAL } from "../effects/decals.ts";
import { SPRITE } from "../effects/sprites.ts";
import type { Cast } from "../fighters/cast.ts";
import { clamp, mix, ramp, type Triple } from "../maths.ts";
import { isStone } from "../needs.ts";

export const BOLT_HEIGHT_M = 1.15;

function flownM(attack: Attack, tick: number): number {
  return attack.shape.kind === "bolt" ? clamp(attack.shape.length_m * flownAt(attack, tick + 1), 0, attack.reachM) : 0;
}

/** A bolt's tip: as far as it has hurt by this tick. */
export function boltAt(attack: Attack, tick: number): Point {
  const flown = flownM(attack, tick);
  return { x: attack.x + attack.dirX * flown, z: attack.z + attack.dirZ * flown };
}

function drawOrb(
  { sprites }: Brushes,
  x: number,
  y: number,
  z: number,
  size: number,
  colour: Triple,
  tick: number,
): void {
  sprites
    .add(SPRITE.glow, x, y, z, size * 2.6)
    .paint(colour, 1)
    .light(0.5, 0.5);
  sprites.add(SPRITE.puff, x, y, z, size * 0.6, tick * 0.2).paint(colour, 1);
  sprites
    .add(SPRITE.star, x, y, z, size * 1.7, tick * 0.25)
    .paint(colour, 1)
    .light(0.5, 0.3);
}

function drawBolt(brushes: Brushes, attack: Attack, widthM: number, tick: number): void {
  const { decals, paints } = brushes;
  const { dirX, dirZ, move, side } = attack;
  const { x, z } = boltAt(attack, tick);
  const yaw = Math.atan2(dirX, dirZ);
  const lay = (kind: number, halfWidth: number, half: number, colour: Triple, alpha: number): void => {
    decals.add(kind, x - dirX * half, BOLT_HEIGHT_M, z - dirZ * half, halfWidth, 0, yaw, half).paint(colour, alpha);
  };
  const tail = Math.min(flownM(attack, tick), move.cue === "bolt" ? 9 : 3) / 2 + 0.01;
  if (move.cue === "arrow") {
    lay(DECAL.streak, 0.16, tail, paints.white, 0.6);
    lay(DECAL.dart, 0.2, 0.65, paints.iron, 1);
    return;
  }
  const colour = side === "player" ? paints.turquoise : paints.violet;
  lay(DECAL.streak, widthM * 0.55, tail, colour, 0.95);
  drawOrb(brushes, x, BOLT_HEIGHT_M, z, clamp(widthM * 0.55, 0.35, 0.9), colour, tick);
}

const point = new Vector3();

function drawLob(brushes: Brushes, cast: Cast, attack: Attack, radius: number, tick: number): void {
  const { sprites, paints } = brushes;
  const thrower = cast.actors.get(attack.sourceId);
  if (!thrower) return;
  const { at, fighter } = thrower;
  const { cue } = attack.move;
  const stone = isStone(attack.move);
  const flown = ramp(attack.releaseTick, attack.strikeTick, tick);
  const arc = Math.min(4.5, toSeconds(attack.strikeTick - attack.releaseTick) * 3.2);
  const smoke = fighter.side === "neutral" ? paints.fire : paints.beach;
  const colour = stone ? smoke : cue === "arrow" ? paints.white : paints.violet;
  const size = stone ? radius : cue === "arrow" ? 0.12 : Math.min(0.55, radius);
  for (let puff = 8; puff >= 0; puff--) {
    const share = Math.max(0, flown - puff * (cue === "arrow" ? 0.01 : 0.025));
    const y = mix(at.y + fighter.body.height_m * 1.1, size, share) + arc * 4 * share * (1 - share);
    point.set(mix(at.x, attack.x, share), y, mix(at.z, attack.z, share));
    if (puff > 0 && share > 0)
      sprites
        .add(SPRITE.puff, point.x, y, point.z, size * (1 - puff / 10) * (stone ? 1 : 0.6), puff + tick * 0.1)
        .paint(colour, 0.7 - puff * 0.06);
  }
  if (stone) cast.drawBoulder(point, radius, tick + attack.id * 10);
  else if (cue === "arrow") sprites.add(SPRITE.shard, point.x, point.y, point.z, 0.12, 0, 4).paint(paints.iron, 1);
  else drawOrb(brushes, point.x, point.y, point.z, size, colour, tick);
}

export function drawMissiles(brushes: Brushes, { state }: WorldView, cast: Cast, tick: number): void {
  for (const attack of state.attacks) {
    const { shape } = attack;
    if (shape.kind === "bolt" && tick >= attack.strikeTick - 1) drawBolt(brushes, attack, shape.width_m, tick);
    else if (shape.kind === "projectile" && tick >= attack.releaseTick)
      drawLob(brushes, cast, attack, shape.radius_m * 0.45, tick);
  }
}
