import { TAU } from "../../combat/exact-math.ts";
import { toSeconds } from "../../world/time.ts";
import type { Actor } from "../fighters/actor.ts";
import type { FrameTime } from "../fighters/cast.ts";
import { hash, ramp } from "../maths.ts";
import type { Brushes } from "./brushes.ts";
import { colourOfPaint, gleamOf } from "./colours.ts";
import { DECAL } from "./decals.ts";
import { SPRITE } from "./sprites.ts";

const TRAIL_S = 0.24;

/** An arc of light flies from the sword to the edge of its reach. */
function drawTrail({ decals, paints }: Brushes, actor: Actor, tick: number, crowded: boolean): void {
  const { swing, at } = actor;
  const shape = swing?.move.shape;
  const heroic = actor.fighter.role === "hero";
  if (!swing || !actor.struck || shape?.kind !== "cone" || (crowded && !heroic)) return;
  const { animation } = swing.move;
  const heavy = animation === "overhead" || (heroic && animation === "slam");
  if (!heavy && animation !== "slash" && animation !== "backhand") return;
  const age = toSeconds(tick - swing.strikeTick + 2) / TRAIL_S;
  if (age <= 0 || age >= 1) return;
  const spread = Math.min(0.95, Math.max(0.05, shape.min_dot)) * (actor.backhand ? -1 : 1);
  const y = at.y + actor.fighter.body.height_m * 0.5;
  const own = gleamOf(actor, paints.turquoise);
  const usual = actor.fighter.side !== "player" ? paints.danger : !heroic ? paints.silver : heavy ? paints.gold : own;
  const paint = actor.effect.aura?.paint;
  const colour = paint ? colourOfPaint(paints, paint, actor) : usual;
  const reach = shape.reach_m * (0.55 + 0.45 * ramp(0, 0.4, age));
  decals
    .add(DECAL.arc, at.x, y - 0.2, at.z, reach, Math.sqrt(age), actor.yaw)
    .spread(spread)
    .paint(colour, 0.9 * ramp(1, 0.5, age));
  decals
    .add(DECAL.arc, at.x, y, at.z, Math.min(reach, 2), Math.sqrt(age) * 1.3, actor.yaw)
    .spread(spread)
    .paint(paints.white, ramp(0.7, 0.3, age));
}

function drawCore({ sprites, decals, paints }: Brushes, { at, chest, fighter, coreOpen }: Actor, timeS: number): void {
  const { radius_m, height_m } = fighter.body;
  const beat = 1 + Math.sin(timeS * 12) * 0.08;
  // A low, wide body would be lost behind a light of its own width.
  const sizeM = Math.min(radius_m, height_m / 4.6) * beat;
  sprites
    .add(SPRITE.glow, chest.x, chest.y, chest.z, sizeM * 1.7)
    .paint(paints.gold, 0.55 * coreOpen)
    .light(radius_m * 2);
  sprites
    .add(SPRITE.star, chest.x, chest.y, chest.z, sizeM, timeS)
    .paint(paints.gold, coreOpen)
    .light(radius_m * 2, 0.5);
  decals.drape(DECAL.circle, at, radius_m * 1.5 * beat, 0.16).paint(paints.gold, coreOpen);
}

function drawWisps({ sprites, paints }: Brushes, { at, fighter, shroud, anger }: Actor, timeS: number): void {
  const { height_m, radius_m } = fighter.body;
  for (let wisp = 0; wisp < 20; wisp++) {
    const age = (timeS * 0.4 + hash(wisp)) % 1;
    const angle = (wisp / 20) * TAU + timeS * 0.9;
    const x = at.x + Math.sin(angle) * radius_m * 1.35;
    const z = at.z + Math.cos(angle) * radius_m * 1.35;
    const swell = Math.sin(age * Math.PI);
    if (shroud > 0.02)
      sprites
        .add(
          SPRITE.puff,
          x,
          at.y + age * age * height_m * 0.85 + 0.3,
          z,
          radius_m * 0.55 * swell * (1.2 - age),
          wisp + age,
        )
        .paint(paints.shadow, 0.85 * shroud)
        .vary(0.4);
    if (anger > 0.02)
      sprites
        .add(SPRITE.shard, x, at.y + (0.4 + age * 0.8) * height_m, z, 0.13 * swell, 0, 2)
        .paint(paints.ember, anger)
        .light(0, 0.4);
  }
}

function drawShell({ sprites, decals, paints }: Brushes, { at, fighter, barrier }: Actor, timeS: number): void {
  const { height_m } = fighter.body;
  const colour = fighter.side === "player" ? paints.turquoise : paints.violet;
  const radius = height_m * (0.78 + Math.sin(timeS * 5) * 0.01) * (1.4 - barrier * 0.4);
  sprites
    .add(SPRITE.bubble, at.x, at.y + height_m / 2, at.z, radius, timeS * 0.4)
    .paint(colour, barrier)
    .light(radius, 0.4);
  decals.drape(DECAL.sigil, at, radius * 0.8, 0, -timeS).paint(colour, barrier * 0.8);
}

function drawStars({ sprites, paints }: Brushes, { at, fighter, dazed }: Actor, timeS: number): void {
  const { height_m, radius_m } = fighter.body;
  for (let star = 0; star < 3; star++) {
    const angle = timeS * 5 + (star / 3) * TAU + fighter.id;
    sprites
      .add(
        SPRITE.star,
        at.x + Math.sin(angle) * radius_m * 1.2,
        at.y + height_m + 0.1,
        at.z + Math.cos(angle) * radius_m * 1.2,
        0.36 * dazed,
        angle,
      )
      .paint(paints.gold, 1);
  }
}

/** A throng hides the ring at the hero's feet, and allies wear his colour, so a gem floats over his head. */
export function drawBeacon({ sprites, paints }: Brushes, { at, fighter }: Actor, timeS: number): void {
  const y = at.y + fighter.body.height_m + 1 + Math.sin(timeS * 4) * 0.08;
  sprites.add(SPRITE.shard, at.x, y, at.z, 0.5, 0, 1.4).paint(paints.shadow, 1).light(4, 0);
  sprites.add(SPRITE.shard, at.x, y, at.z, 0.38, 0, 1.4).paint(paints.gold, 1).light(4, 0);
}

/** All that is drawn on and round a living fighter. In a crowd, the blot under it is its only shadow. */
export function drawAuras(
  brushes: Brushes,
  actor: Actor,
  { tick, timeS, heroColour }: FrameTime,
  crowded: boolean,
): void {
  const { decals, paints } = brushes;
  const { at, fighter } = actor;
  const { radius_m } = fighter.body;
  if (fighter.hp <= 0) return;
  decals
    .drape(DECAL.blot, at, radius_m * (crowded ? 1.9 : 1.6))
    .paint(paints.shadow, (crowded ? 0.42 : 0.24) + actor.shroud * 0.45);
  if (fighter.role === "hero" && fighter.card.kit)
    decals.drape(DECAL.circle, at, radius_m * 1.9, 0.09).paint(paints.white, 0.75);
  else if (fighter.role === "player" && fighter.side === "enemy")
    decals.drape(DECAL.circle, at, radius_m * 1.9, 0.09).paint(paints.danger, 0.9);
  else if (fighter.side === "player" && fighter.role !== "hero")
    decals.drape(DECAL.circle, at, radius_m * 1.5, 0.07).paint(heroColour, 0.8);
  drawTrail(brushes, actor, tick, crowded);
  if (actor.shroud > 0.02 || actor.anger > 0.02) drawWisps(brushes, actor, timeS);
  if (actor.coreOpen > 0.02) drawCore(brushes, actor, timeS);
  if (actor.barrier > 0.02) drawShell(brushes, actor, timeS);
  if (actor.dazed > 0.02) drawStars(brushes, actor, timeS);
}
