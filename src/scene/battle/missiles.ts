import { Vector3 } from "three";
import { clamp } from "../../combat/exact-math.ts";
import type { Point } from "../../data/schemas/fields.ts";
import { flownAt } from "../../world/fighters/shapes.ts";
import type { Attack, WorldView } from "../../world/state.ts";
import { toSeconds } from "../../world/time.ts";
import { gleamOf } from "../effects/auras.ts";
import type { Brushes } from "../effects/brushes.ts";
import { DECAL } from "../effects/decals.ts";
import { SPRITE } from "../effects/sprites.ts";
import { BOULDER, type Cast } from "../fighters/cast.ts";
import { mix, ramp, type Triple } from "../maths.ts";
import { isStone } from "../needs.ts";
import { magicOf } from "./recipes.ts";

export const BOLT_HEIGHT_M = 1.15;
/** What nobody throws falls from this height. */
const SKY_M = 16;

function flownM(attack: Attack, tick: number): number {
  return attack.shape.kind === "bolt" ? clamp(attack.shape.length_m * flownAt(attack, tick + 1), 0, attack.reachM) : 0;
}

/** A bolt's tip: as far as it has hurt by this tick. */
export function boltAt(attack: Attack, tick: number): Point {
  const flown = flownM(attack, tick);
  return { x: attack.x + attack.dirX * flown, z: attack.z + attack.dirZ * flown };
}

function drawOrb(
  { sprites, paints }: Brushes,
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
  // A giant one has a dark heart, or it would pass for an open core.
  if (size > 1)
    sprites
      .add(SPRITE.puff, x, y, z, size * 0.55, -tick * 0.1)
      .paint(paints.shadow, 1)
      .light(1, 0);
}

function drawDustDevil({ sprites, decals, paints }: Brushes, { x, z }: Point, radius: number, tick: number): void {
  for (let tier = 0; tier < 12; tier++) {
    const [y, out, angle] = [0.2 + tier * 0.36, radius * mix(0.45, 1.25, tier / 11), tick * 0.3 + tier * 2.4];
    decals
      .add(DECAL.arc, x, y, z, out * 1.3, 0.62, angle)
      .spread(0.05)
      .paint(tier % 2 ? paints.white : paints.clay, 0.9);
    for (const way of [-0.5, 0.5])
      sprites
        .add(SPRITE.puff, x + Math.sin(angle) * out * way, y, z + Math.cos(angle) * out * way, out * 0.55, angle)
        .paint(tier % 2 ? paints.cliff : paints.wood, 0.7);
  }
}

function drawBolt(brushes: Brushes, cast: Cast, attack: Attack, widthM: number, tick: number): void {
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
    // The hero's own fly straight away from the camera, where a dart is a speck.
    if (side === "player") {
      lay(DECAL.streak, 0.34, tail, paints.gold, 0.9);
      brushes.sprites.add(SPRITE.star, x, BOLT_HEIGHT_M, z, 0.36).paint(paints.gold, 1).light();
    }
    return;
  }
  if (move.cue === "whirlwind") {
    drawDustDevil(brushes, { x, z }, widthM / 2, tick);
    return;
  }
  const maker = cast.actors.get(attack.sourceId);
  const colour = gleamOf(move.cue === "magic" ? maker : undefined, paints[magicOf(maker?.fighter)]);
  lay(DECAL.streak, widthM * 0.55, tail, colour, 0.95);
  drawOrb(brushes, x, BOLT_HEIGHT_M, z, clamp(widthM * 0.55, 0.35, 0.9), colour, tick);
}

function drawFirePot({ sprites, paints }: Brushes, { x, y, z }: Vector3, tick: number): void {
  sprites.add(SPRITE.glow, x, y, z, 1.1).paint(paints.fire, 0.8).light();
  sprites.add(SPRITE.shard, x, y + 0.34, z, 0.24, Math.sin(tick * 0.6) * 0.3, 1.8).paint(paints.gold, 1);
  sprites.add(SPRITE.puff, x, y, z, 0.3, tick * 0.2).paint(paints.clay, 1);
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
  const falling = fighter.body.model === BOULDER;
  const smoke = fighter.side === "neutral" && !falling ? paints.fire : paints.beach;
  const colour = stone ? smoke : paints[cue === "arrow" ? "white" : cue === "fire" ? "fire" : magicOf(fighter)];
  // Nobody throws what he could not lift.
  const held = falling ? radius : Math.min(radius, fighter.body.height_m * (fighter.body.steady ? 0.3 : 0.12));
  const size = stone ? held : cue === "arrow" ? 0.12 : Math.min(radius, Math.max(0.55, radius - 1));
  for (let puff = 8; puff >= 0; puff--) {
    const share = Math.max(0, flown - puff * (cue === "arrow" ? 0.01 : 0.025));
    const y = falling
      ? mix(SKY_M, size, share ** 1.5)
      : mix(at.y + fighter.body.height_m * 1.1, size, share) + arc * 4 * share * (1 - share);
    const along = falling ? 1 : share;
    point.set(mix(at.x, attack.x, along), y, mix(at.z, attack.z, along));
    if (puff > 0 && share > 0)
      sprites
        .add(SPRITE.puff, point.x, y, point.z, size * (1 - puff / 10) * (stone ? 1 : 0.6), puff + tick * 0.1)
        .paint(colour, 0.7 - puff * 0.06);
  }
  if (stone) cast.drawBoulder(point, size, tick + attack.id * 10);
  else if (cue === "arrow") sprites.add(SPRITE.shard, point.x, point.y, point.z, 0.12, 0, 4).paint(paints.iron, 1);
  else if (cue === "fire") drawFirePot(brushes, point, tick);
  else drawOrb(brushes, point.x, point.y, point.z, size, colour, tick);
}

export function drawMissiles(brushes: Brushes, { state }: WorldView, cast: Cast, tick: number): void {
  for (const attack of state.attacks) {
    const { shape } = attack;
    if (shape.kind === "bolt" && tick >= attack.strikeTick - 1) drawBolt(brushes, cast, attack, shape.width_m, tick);
    else if (shape.kind === "projectile" && tick >= attack.releaseTick)
      drawLob(brushes, cast, attack, shape.radius_m * 0.45, tick);
  }
}
