import { toSteps } from "../../time.ts";
import type { World } from "../../world.ts";
import { bring, type SceneOf } from "./set-piece.ts";

/** Waves come by the clock, and the ward must outlast it. */
export function runHold(world: World, scene: SceneOf<"hold">): void {
  const { for_s, waves } = scene.piece;
  const steps = world.state.tick - scene.startTick;
  for (const { at_s, enemies } of waves)
    if (steps === Math.max(1, toSteps(at_s))) for (const band of enemies) bring(world, scene, band, "enemy");
  scene.done = Math.min(1, steps / toSteps(for_s));
  if (scene.done === 1) scene.outcome = "won";
}
