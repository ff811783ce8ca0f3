import { levelOf } from "../../level/level.ts";
import { onFloor } from "../../level/surface.ts";
import { distance3 } from "../../vectors.ts";
import type { Fighter } from "../../state.ts";
import type { World } from "../../world.ts";
import { bring, living, type SetPieceStateOf } from "./set-piece.ts";
import { lengthOf, metresAlong } from "./trail.ts";

const AT_STOP_M = 2;
/** Between one ward and the next, besides their bodies. */
const GAP_M = 1;

/** The wards walk in file from stop to stop, while a hero is near and the last ambush is beaten. */
export function runEscort(
  world: World,
  setPiece: SetPieceStateOf<"escort">,
  heroes: readonly Fighter[],
  nearM: number,
): void {
  const { route, ambushes } = setPiece.piece;
  const wards = living(world, setPiece.wardIds);
  const [lead] = wards;
  const written = route[setPiece.passed];
  const stop = written && onFloor(levelOf(world), written);
  const ambushed = living(world, setPiece.castIds).some(({ side }) => side === "enemy");
  if (!lead) return;
  setPiece.goal = { x: lead.x, y: lead.y, z: lead.z };
  setPiece.done = metresAlong(route, lead) / lengthOf(route);
  if (!stop && !ambushed) setPiece.outcome = "won";
  const going = !ambushed && heroes.some((hero) => wards.some((ward) => distance3(hero, ward) <= nearM));
  for (const [index, ward] of wards.entries()) {
    const ahead = wards[index - 1];
    const lagging = !ahead || distance3(ward, ahead) > 2 * ward.body.radius_m + GAP_M;
    const next = ahead ?? stop;
    ward.aiState = going && lagging && next ? "home" : "idle";
    if (next) ward.patrol = [{ x: next.x, y: next.y, z: next.z }];
  }
  if (!stop || distance3(lead, stop) > AT_STOP_M + lead.body.radius_m) return;
  for (const { at_stop, enemies } of ambushes)
    if (at_stop === setPiece.passed) for (const band of enemies) bring(world, setPiece, band, "enemy");
  setPiece.passed++;
}
