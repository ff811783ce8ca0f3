import { toSteps } from "../../time.ts";
import type { World } from "../../world.ts";
import { bring, type SetPieceStateOf } from "./set-piece.ts";

/** Waves come by the clock, and the ward must outlast it. */
export function runHold(world: World, setPiece: SetPieceStateOf<"hold">): void {
  const { for_s, waves } = setPiece.piece;
  const steps = world.state.tick - setPiece.startTick;
  for (const { at_s, enemies } of waves)
    if (steps === Math.max(1, toSteps(at_s))) for (const band of enemies) bring(world, setPiece, band, "enemy");
  setPiece.done = Math.min(1, steps / toSteps(for_s));
  if (setPiece.done === 1) setPiece.outcome = "won";
}
