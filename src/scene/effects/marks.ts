import { gateOf } from "../../world/gate.ts";
import { ringRadiusAt } from "../../world/shapes.ts";
import type { Attack, WorldView } from "../../world/state.ts";
import type { Actor } from "../fighters/actor.ts";
import { hash, mix, ramp, TAU } from "../maths.ts";
import type { Brushes } from "./brushes.ts";
import { DECAL, ON_GROUND_M } from "./decals.ts";
import { SPRITE } from "./sprites.ts";

/** An area to leave is red and striped. A wave to jump is gold like the jump button, and rippled. */
function drawWarning({ decals, paints }: Brushes, attack: Attack, tick: number): void {
  const { shape, x, z, dirX, dirZ } = attack;
  const progress = ramp(attack.markTick, attack.strikeTick, tick);
  const yaw = Math.atan2(dirX, dirZ);
  if (shape.kind === "line" || shape.kind === "bolt") {
    const half = shape.length_m / 2;
    decals.add(DECAL.lane, x + dirX * half, ON_GROUND_M, z + dirZ * half, shape.width_m / 2, progress, yaw, half);
  } else if (shape.kind === "cone")
    decals.add(DECAL.area, x, ON_GROUND_M, z, shape.reach_m, progress, yaw).spread(shape.min_dot);
  else decals.add(shape.kind === "ring" ? DECAL.ripples : DECAL.area, x, ON_GROUND_M, z, shape.radius_m, progress);
  decals.paint(
    shape.kind === "ring" ? paints.gold : paints.danger,
    ramp(attack.markTick - 3, attack.markTick + 4, tick),
  );
}

function drawWave({ hoops, sprites, paints }: Brushes, attack: Attack, tick: number, floorM: number): void {
  const { shape } = attack;
  if (shape.kind !== "ring") return;
  const radius = ringRadiusAt(attack, shape, tick);
  hoops.ridge(attack.x, attack.z, radius, shape.width_m, shape.height_m).paint(paints.gold, 0.95);
  for (let puff = 0; puff < 44; puff++) {
    const angle = ((puff + hash(puff)) / 44) * TAU;
    const age = (tick / 20 + hash(puff, 1)) % 1;
    const behind = Math.max(0, radius - shape.width_m / 2 - age * 0.9);
    const x = attack.x + Math.sin(angle) * behind;
    const z = attack.z + Math.cos(angle) * behind;
    if (Math.max(Math.abs(x), Math.abs(z)) < floorM)
      sprites.add(SPRITE.puff, x, 0.12 + age * 0.25, z, 0.26 * (1 - age), puff).paint(paints.beach, 0.8);
  }
}

export function drawAttacks(brushes: Brushes, { state }: WorldView, tick: number, floorM: number): void {
  for (const attack of state.attacks) {
    if (attack.side === "player") continue;
    if (attack.shape.kind === "ring" && tick >= attack.strikeTick) drawWave(brushes, attack, tick, floorM);
    else drawWarning(brushes, attack, tick);
  }
}

export function drawLights({ decals, hoops, sprites, paints }: Brushes, { state }: WorldView, timeS: number): void {
  for (const { x, z, radiusM } of state.lights) {
    decals.add(DECAL.pool, x, ON_GROUND_M, z, radiusM).paint(paints.gold, 0.9);
    hoops.curtain(x, z, radiusM, 3.4).paint(paints.gold, 0.42);
    for (let mote = 0; mote < 12; mote++) {
      const age = (timeS * 0.35 + hash(mote)) % 1;
      const reach = radiusM * mix(0.4, 1, hash(mote, 1));
      sprites
        .add(SPRITE.star, x + Math.sin(mote * 2.4) * reach, age * 3.5, z + Math.cos(mote * 2.4) * reach, 0.2)
        .paint(paints.gold, Math.sin(age * Math.PI))
        .light();
    }
  }
}

const ARROW_GAP_M = 0.95;

/** The glow of the open gate, and arrows that march to it from the hero. */
export function drawWayOut(
  { decals, sprites, paints }: Brushes,
  { setup }: WorldView,
  hero: Actor,
  timeS: number,
  light: number,
): void {
  const { x, z } = gateOf(setup.arena);
  const away = Math.hypot(x - hero.at.x, z - hero.at.z);
  const yaw = Math.atan2(x - hero.at.x, z - hero.at.z);
  decals.add(DECAL.pool, x, ON_GROUND_M, z, 1.2 + Math.sin(timeS * 3) * 0.08).paint(paints.turquoise, 0.7 * light);
  for (let left = 0.9 + (1 - ((timeS * 1.4) % 1)) * ARROW_GAP_M; left < away - 0.6; left += ARROW_GAP_M)
    decals
      .add(DECAL.arrow, x - Math.sin(yaw) * left, ON_GROUND_M, z - Math.cos(yaw) * left, 0.56, 0, yaw)
      .paint(paints.turquoise, light * ramp(0.9, 1.4, left) * ramp(0.6, 1.2, away - left));
  sprites
    .add(SPRITE.glow, x, 1.6, z, 3)
    .paint(paints.turquoise, 0.35 * light)
    .light(1.6);
  for (let mote = 0; mote < 14; mote++) {
    const age = (timeS * 0.4 + hash(mote)) % 1;
    sprites
      .add(SPRITE.star, x + (hash(mote, 1) - 0.5) * 2.4, age * 3.4, z * (1 - age * 0.12), 0.2)
      .paint(paints.turquoise, light * Math.sin(age * Math.PI))
      .light();
  }
}
