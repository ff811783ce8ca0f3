import { levelOf } from "../../level/level.ts";
import { onFloor } from "../../level/surface.ts";
import { distance3 } from "../../vectors.ts";
import { dropOn } from "../../fighters/moves.ts";
import { movesOf } from "../../fighters/plain-attack.ts";
import { randomIndex } from "../../../combat/random.ts";
import type { Fighter } from "../../state.ts";
import { toSeconds, toSteps } from "../../time.ts";
import type { World } from "../../world.ts";
import { living, type SetPieceStateOf } from "./set-piece.ts";
import { lengthOf, metresAlong, placeAlong } from "./trail.ts";

const AT_END_M = 2.5;
/** The hero is led to a place this far ahead, and so keeps to the route's bends. */
const LEAD_M = 5;
/** Rocks land about where a running hero will be by then. */
const AHEAD_M = { least: 3, most: 9 };
const PARTS = 100;

function chance(world: World): number {
  return randomIndex(world.state, PARTS + 1) / PARTS;
}

/** A front of rocks follows the route at an even speed, and single rocks fall ahead of the foremost hero. */
export function runRockfall(world: World, setPiece: SetPieceStateOf<"rockfall">, heroes: readonly Fighter[]): void {
  const { route, width_m, head_start_s, speed_mps, every_s } = setPiece.piece;
  const steps = world.state.tick - setPiece.startTick;
  const lengthM = lengthOf(route);
  const heroM = Math.max(0, ...heroes.map((hero) => metresAlong(route, hero)));
  const frontM = (toSeconds(steps) - head_start_s) * speed_mps;
  setPiece.done = heroM / lengthM;
  setPiece.goal = onFloor(levelOf(world), placeAlong(route, heroM + LEAD_M));
  const end = onFloor(levelOf(world), placeAlong(route, lengthM));
  setPiece.front = frontM > 0 ? placeAlong(route, frontM) : null;
  if (heroes.some((hero) => distance3(hero, end) <= AT_END_M)) setPiece.outcome = "won";
  else if (frontM > heroM) setPiece.outcome = "lost";
  const [hill] = living(world, setPiece.castIds);
  if (!hill || steps % toSteps(every_s) !== 0) return;
  const aheadM = AHEAD_M.least + chance(world) * (AHEAD_M.most - AHEAD_M.least);
  dropOn(world, hill, movesOf(hill.card)[0], placeAlong(route, heroM + aheadM, (chance(world) - 0.5) * width_m));
}
