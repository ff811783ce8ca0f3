import { TAU } from "../../../combat/exact-math.ts";
import type { Point, Position, Position3 } from "../../../data/schemas/fields.ts";
import type { RegionView, Spot } from "../../../game/adventure/region-view.ts";
import { heroOf } from "../../../world/fighters/fighters.ts";
import { levelOf, type Level } from "../../../world/level/level.ts";
import { floorAt, onFloor, STEP_M } from "../../../world/level/surface.ts";
import type { Brushes } from "../../effects/brushes.ts";
import { DECAL } from "../../effects/decals.ts";
import { SPRITE } from "../../effects/sprites.ts";
import type { Cast } from "../../fighters/cast.ts";
import { hash, ramp, type Triple } from "../../maths.ts";
import { apart } from "../level/outline.ts";

const TRAIL = { gapM: 1.1, mostM: 45, speedMps: 1.2 };
const CAMP_M = 8;

function drawGlints(
  { sprites }: Brushes,
  { x, y, z }: Position3,
  colour: Triple,
  reachM: number,
  riseM: number,
  timeS: number,
): void {
  for (let glint = 0; glint < 3 + riseM * 2; glint++) {
    const age = (timeS * 0.45 + hash(glint) + x * 0.13 + 99) % 1;
    sprites
      .add(
        SPRITE.star,
        x + Math.sin(glint * 2.4) * reachM,
        y + 0.3 + age * riseM,
        z + Math.cos(glint * 2.4) * reachM,
        0.24,
      )
      .paint(colour, Math.sin(age * Math.PI))
      .light(0.5, 0.4);
  }
}

function drawBeacon(brushes: Brushes, at: Position3, colour: Triple, radiusM: number, timeS: number): void {
  const { decals, hoops } = brushes;
  decals.drape(DECAL.sigil, at, radiusM, 0, timeS * 0.3).paint(colour, 0.9);
  hoops.curtain(at.x, at.z, radiusM * 0.35, 9, at.y).paint(colour, 0.55);
  hoops.curtain(at.x, at.z, radiusM, 1.2, at.y).paint(colour, 0.5);
  drawGlints(brushes, at, colour, radiusM * 0.7, 3.5, timeS);
}

function drawFind(brushes: Brushes, spot: Spot & Position3, timeS: number): void {
  const { sprites, decals, paints } = brushes;
  const y = spot.y + 0.75 + Math.sin(timeS * 2.6 + spot.x) * 0.12;
  decals.drape(DECAL.pool, spot, 0.65).paint(paints.gold, 0.7);
  sprites.add(SPRITE.glow, spot.x, y, spot.z, 1.1).paint(paints.gold, 0.7).light();
  sprites.add(SPRITE.shard, spot.x, y, spot.z, 0.34, 0, 1.35).paint(paints.wood, 1);
  sprites.add(SPRITE.shard, spot.x, y, spot.z, 0.27, 0, 1.35).paint(paints.gold, 1);
  sprites.add(SPRITE.star, spot.x, y + 0.1, spot.z, 0.36 + Math.sin(timeS * 5) * 0.14, timeS).paint(paints.white, 1);
  drawGlints(brushes, spot, paints.gold, 0.45, 1.2, timeS);
}

function drawSpot(brushes: Brushes, spot: Spot & Position3, timeS: number): void {
  const { decals, paints } = brushes;
  const { kind, state, x, y, z } = spot;
  if (kind === "chest") decals.drape(DECAL.blot, { x, y, z }, 1.3).paint(paints.shadow, 0.45);
  if (state !== "open") return;
  if (kind === "find") drawFind(brushes, spot, timeS);
  else if (kind === "chest") drawGlints(brushes, spot, paints.gold, 0.65, 1, timeS);
  else if (kind === "gate") drawBeacon(brushes, spot, paints.turquoise, 1.9, timeS);
  else if (kind === "set_piece") drawBeacon(brushes, spot, paints.fire, 1.6, timeS);
  else if (kind === "place" && spot.mark) drawBeacon(brushes, spot, paints.gold, 1.6, timeS);
  else if (kind === "exit") {
    const yaw = Math.abs(x) > Math.abs(z) ? (Math.sign(x) * TAU) / 4 : z > 0 ? 0 : TAU / 2;
    for (let arrow = 0; arrow < 3; arrow++) {
      const age = (timeS * 0.4 + arrow / 3) % 1;
      const ahead = age * 2.4 - 1.2;
      decals
        .drape(DECAL.arrow, { x: x + Math.sin(yaw) * ahead, y: y + STEP_M, z: z + Math.cos(yaw) * ahead }, 0.62, 0, yaw)
        .paint(paints.turquoise, Math.sin(age * Math.PI));
    }
  }
}

/** It grows with distance, so that it can be read from across the level. */
function drawMark(
  { sprites, paints }: Brushes,
  mark: Spot["mark"],
  at: Position3,
  topM: number,
  awayM: number,
  timeS: number,
): void {
  const size = 0.3 + Math.min(awayM, 50) * 0.021;
  const y = at.y + topM + size + Math.abs(Math.sin(timeS * 3)) * 0.18;
  const colour = mark === "ready" ? paints.life : paints.gold;
  sprites
    .add(SPRITE.glow, at.x, y, at.z, size * 1.8)
    .paint(colour, 0.45)
    .light(2);
  if (mark === "goal") {
    sprites
      .add(SPRITE.shard, at.x, y, at.z, size * 0.62, 0, 1.4)
      .paint(paints.iron, 1)
      .light(2, 0);
    sprites
      .add(SPRITE.shard, at.x, y, at.z, size * 0.48, 0, 1.4)
      .paint(colour, 1)
      .light(2, 0);
  } else
    sprites
      .add(mark === "offer" ? SPRITE.alert : SPRITE.query, at.x, y, at.z, size)
      .paint(colour, 1)
      .light(2, 0);
}

/** Dots are counted from the far end, so that they keep their places while the hero walks. */
function drawTrail(
  { decals, paints }: Brushes,
  level: Level,
  hero: Position3,
  route: readonly Position[],
  timeS: number,
): void {
  let leftM = 0;
  for (let leg = 0; leg < route.length; leg++) leftM += apart(route[leg - 1] ?? hero, route[leg] ?? hero);
  let walkedM = 0;
  let nextM = (leftM + timeS * TRAIL.speedMps) % TRAIL.gapM;
  let from = hero;
  let { y } = hero;
  for (const corner of route) {
    const to = onFloor(level, corner);
    const length = apart(from, to);
    for (; nextM < Math.min(walkedM + length, TRAIL.mostM); nextM += TRAIL.gapM) {
      const share = (nextM - walkedM) / length;
      const x = from.x + (to.x - from.x) * share;
      const z = from.z + (to.z - from.z) * share;
      // A leg may go over a hill or down stairs, so each dot looks for its floor from the one before it.
      y = floorAt(level, x, z, y + TRAIL.gapM + STEP_M);
      const shown = ramp(0.7, 1.6, nextM) * ramp(0.6, 1.6, leftM - nextM) * ramp(TRAIL.mostM, TRAIL.mostM - 9, nextM);
      decals.drape(DECAL.circle, { x, y, z }, 0.2, 1).paint(paints.iron, shown * 0.55);
      decals.drape(DECAL.circle, { x, y, z }, 0.15, 1).paint(paints.turquoise, shown);
    }
    walkedM += length;
    from = to;
  }
}

/** All that shows the hero where he can go. */
export function drawMarks(brushes: Brushes, world: RegionView, cast: Cast, eye: Point, timeS: number): void {
  const hero = cast.actorOf(heroOf(world)).at;
  const level = levelOf(world);
  drawTrail(brushes, level, hero, world.route, timeS);
  for (const written of world.spots) {
    const spot = { ...written, ...onFloor(level, written) };
    if (spot.kind === "set_piece" && world.setPiece) continue;
    drawSpot(brushes, spot, timeS);
    // Within a camp, its mark would only hide the fight.
    if (!spot.mark || (spot.kind === "camp" && apart(hero, spot) < CAMP_M)) continue;
    const actor = spot.fighterId === null ? undefined : cast.actors.get(spot.fighterId);
    drawMark(
      brushes,
      spot.mark,
      actor?.at ?? spot,
      actor ? actor.fighter.body.height_m + 0.75 : 1.6,
      apart(eye, spot),
      timeS,
    );
  }
  const goal = world.setPiece && onFloor(level, world.setPiece.goal);
  if (!goal) return;
  brushes.decals.drape(DECAL.circle, goal, 2.6 + Math.sin(timeS * 3) * 0.1, 0.2).paint(brushes.paints.turquoise, 0.9);
  brushes.hoops.curtain(goal.x, goal.z, 2.6, 1.6, goal.y).paint(brushes.paints.turquoise, 0.5);
}
