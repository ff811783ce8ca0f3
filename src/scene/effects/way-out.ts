import { levelOf } from "../../world/level/level.ts";
import { onFloor } from "../../world/level/surface.ts";
import { gateOf } from "../../world/rulesets/gate.ts";
import type { WorldView } from "../../world/state.ts";
import type { Actor } from "../fighters/actor.ts";
import { hash, ramp } from "../maths.ts";
import type { Brushes } from "./brushes.ts";
import { DECAL } from "./decals.ts";
import { SPRITE } from "./sprites.ts";

const ARROW_GAP_M = 0.95;

/** The glow of the open gate, and arrows that march to it from the hero. */
export function drawWayOut(
  { decals, sprites, paints }: Brushes,
  world: WorldView,
  hero: Actor,
  timeS: number,
  light: number,
): void {
  const gate = onFloor(levelOf(world), gateOf(world.setup.level));
  const { x, y, z } = gate;
  const away = Math.hypot(x - hero.at.x, z - hero.at.z);
  const yaw = Math.atan2(x - hero.at.x, z - hero.at.z);
  decals.drape(DECAL.pool, gate, 1.2 + Math.sin(timeS * 3) * 0.08).paint(paints.turquoise, 0.7 * light);
  for (let left = 0.9 + (1 - ((timeS * 1.4) % 1)) * ARROW_GAP_M; left < away - 0.6; left += ARROW_GAP_M)
    decals
      .drape(DECAL.arrow, { x: x - Math.sin(yaw) * left, z: z - Math.cos(yaw) * left }, 0.56, 0, yaw)
      .paint(paints.turquoise, light * ramp(0.9, 1.4, left) * ramp(0.6, 1.2, away - left));
  sprites
    .add(SPRITE.glow, x, y + 1.6, z, 3)
    .paint(paints.turquoise, 0.35 * light)
    .light(1.6);
  for (let mote = 0; mote < 14; mote++) {
    const age = (timeS * 0.4 + hash(mote)) % 1;
    sprites
      .add(SPRITE.star, x + (hash(mote, 1) - 0.5) * 2.4, y + age * 3.4, z * (1 - age * 0.12), 0.2)
      .paint(paints.turquoise, light * Math.sin(age * Math.PI))
      .light();
  }
}
