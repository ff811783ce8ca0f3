import { TAU } from "../../combat/exact-math.ts";
import { heroOf } from "../../world/fighters/fighters.ts";
import { covers, ringRadiusAt } from "../../world/fighters/shapes.ts";
import { levelOf, type Level } from "../../world/level/level.ts";
import type { Attack, Fighter, WorldView } from "../../world/state.ts";
import { distance } from "../../world/vectors.ts";
import type { Brushes } from "../effects/brushes.ts";
import { DECAL, type Decals } from "../effects/decals.ts";
import { floorReachedAt } from "../effects/drape.ts";
import { SPRITE } from "../effects/sprites.ts";
import { hash, ramp } from "../maths.ts";

/** With more marks than this on the floor, those that are no threat to the hero are faint. */
const FEW = 3;
const FAINT = 0.2;
/** A mark threatens a hero who is a stride from it. */
const STRIDE_M = 1.5;

export function threatens(attack: Attack, hero: Fighter): boolean {
  const { shape, plain } = attack;
  if (plain) return plain.targetId === hero.id;
  if (shape.kind !== "cone") return covers(attack, hero, STRIDE_M);
  const wider = { ...shape, reach_m: shape.reach_m + STRIDE_M, min_dot: shape.min_dot - 0.5 };
  return distance(attack, hero) < STRIDE_M || covers({ ...attack, shape: wider }, hero, 0);
}

/** A shot between floors is marked on all that it flies over, so that its target sees it wherever he stands. */
function layLineOfFire(decals: Decals, attack: Attack, halfWidth: number, progress: number, yaw: number): void {
  const { x, z, dirX, dirZ, reachM, liftM } = attack;
  const half = reachM / 2;
  if (liftM === 0) decals.lane(attack, halfWidth, progress, yaw, reachM);
  else decals.cover(DECAL.lane, { x: x + dirX * half, z: z + dirZ * half }, halfWidth, progress, yaw, half);
}

/** An area to leave is red and striped. A wave to jump is gold like the jump button, and rippled. */
function drawWarning({ decals, paints }: Brushes, attack: Attack, tick: number, strength: number): void {
  const { shape, dirX, dirZ } = attack;
  const progress = ramp(attack.markTick, attack.strikeTick, tick);
  const yaw = Math.atan2(dirX, dirZ);
  if (shape.kind === "bolt") layLineOfFire(decals, attack, shape.width_m / 2, progress, yaw);
  else if (shape.kind === "line") decals.lane(attack, shape.width_m / 2, progress, yaw, shape.length_m);
  else if (shape.kind === "cone") decals.drape(DECAL.area, attack, shape.reach_m, progress, yaw).spread(shape.min_dot);
  else decals.drape(shape.kind === "ring" ? DECAL.ripples : DECAL.area, attack, shape.radius_m, progress);
  decals.paint(
    shape.kind === "ring" ? paints.gold : paints.danger,
    ramp(attack.markTick - 3, attack.markTick + 4, tick) *
      (shape.kind === "bolt" && progress === 1 ? strength / 3 : strength),
  );
}

function drawWave({ hoops, sprites, paints }: Brushes, attack: Attack, tick: number, level: Level): void {
  const { shape } = attack;
  if (shape.kind !== "ring") return;
  const radius = ringRadiusAt(attack, shape, tick);
  hoops.ridge(attack, radius, shape.width_m, shape.height_m).paint(paints.gold, 0.95);
  for (let puff = 0; puff < 44; puff++) {
    const angle = ((puff + hash(puff)) / 44) * TAU;
    const age = (tick / 20 + hash(puff, 1)) % 1;
    const behind = Math.max(0, radius - shape.width_m / 2 - age * 0.9);
    const x = attack.x + Math.sin(angle) * behind;
    const z = attack.z + Math.cos(angle) * behind;
    const y = floorReachedAt(level, attack, x, z);
    if (y !== undefined && Math.max(Math.abs(x), Math.abs(z)) < level.halfM)
      sprites.add(SPRITE.puff, x, y + 0.12 + age * 0.25, z, 0.26 * (1 - age), puff).paint(paints.beach, 0.8);
  }
}

export function drawWarnings(brushes: Brushes, world: WorldView, tick: number): void {
  const { state } = world;
  const hostile = state.attacks.filter(({ side }) => side !== "player");
  const threats = hostile.filter((attack) => hostile.length <= FEW || threatens(attack, heroOf(world)));
  // Threats come last, so that they lie on top.
  for (const attack of [...hostile.filter((other) => !threats.includes(other)), ...threats])
    if (attack.shape.kind === "ring" && tick >= attack.strikeTick) drawWave(brushes, attack, tick, levelOf(world));
    else drawWarning(brushes, attack, tick, threats.includes(attack) ? 1 : FAINT);
}
