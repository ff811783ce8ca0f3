import { TAU } from "../../combat/exact-math.ts";
import type { Move, Shape } from "../../data/schemas/move.ts";
import type { Action } from "../../world/state.ts";
import type { Brushes } from "../effects/brushes.ts";
import { colourOfPaint, gleamOf } from "../effects/colours.ts";
import { DECAL } from "../effects/decals.ts";
import { SPRITE } from "../effects/sprites.ts";
import type { Actor } from "../fighters/actor.ts";
import type { FrameTime } from "../fighters/cast.ts";
import { easeOut, hash, mix, ramp, type Triple } from "../maths.ts";

/** A picture outlasts its move's active time by this many ticks. */
const AFTERGLOW = 14;
const SHORT_LUNGE_M = 2;
const NARROW_M = 1.2;

export function reachOf(shape: Shape): number {
  return shape.kind === "cone" ? shape.reach_m : "radius_m" in shape ? shape.radius_m : shape.length_m;
}

/** A thrust or a lash: its picture is a streak along its reach. */
export function isJab({ shape, animation, dash_m }: Move): boolean {
  const narrow = shape?.kind === "line" && shape.width_m <= NARROW_M;
  return (
    dash_m <= SHORT_LUNGE_M &&
    (narrow || (animation === "thrust" && (shape?.kind === "line" || shape?.kind === "cone")))
  );
}

function drawJab({ decals, sprites }: Brushes, actor: Actor, reachM: number, colour: Triple, strength: number): void {
  const { at, yaw, fighter } = actor;
  const half = (reachM / 2) * mix(0.4, 1, strength);
  const [x, y, z] = [Math.sin(yaw), at.y + Math.min(1.1, fighter.body.height_m / 2), Math.cos(yaw)];
  // The hero's own body hides the middle streak from the camera.
  for (const side of [-0.55, 0.55, 0]) {
    const ahead = reachM * (side ? 0.8 : 1) - half;
    decals
      .add(DECAL.streak, at.x + x * ahead + z * side, y, at.z + z * ahead - x * side, side ? 0.22 : 0.5, 0, yaw, half)
      .paint(colour, strength);
  }
  sprites
    .add(SPRITE.star, at.x + x * reachM, y, at.z + z * reachM, 0.7 * strength)
    .paint(colour, strength)
    .light(1);
}

function drawWhirl(
  { decals, sprites, paints }: Brushes,
  { at }: Actor,
  reachM: number,
  colour: Triple,
  tick: number,
  strength: number,
): void {
  for (let blade = 0; blade < 7; blade++) {
    const radius = reachM * mix(1, 0.42, blade / 6) * mix(1.08, 1, strength);
    decals
      .add(DECAL.arc, at.x, at.y + 0.3 + blade * 0.26, at.z, radius, 0.62, tick * 0.42 + blade * 2.4)
      .spread(0.05)
      .paint(blade % 3 === 2 ? paints.white : colour, 0.85 * strength);
  }
  for (let leaf = 0; leaf < 18; leaf++) {
    const angle = tick * 0.25 + (leaf / 18) * TAU;
    const out = reachM * mix(0.5, 1, hash(leaf));
    sprites
      .add(
        SPRITE.star,
        at.x + Math.sin(angle) * out,
        at.y + 0.3 + ((tick / 30 + hash(leaf, 1)) % 1) * 2,
        at.z + Math.cos(angle) * out,
        0.24,
      )
      .paint(colour, strength)
      .light();
  }
}

/** Streaks from where a rush began. */
function drawRush(
  { decals }: Brushes,
  { at, fighter }: Actor,
  action: Action,
  colour: Triple,
  tick: number,
  strength: number,
): void {
  const { aimX, aimZ, move } = action;
  const half = (move.dash_m * ramp(action.strikeTick, action.recoverTick, tick) * mix(0.5, 1, strength)) / 2 + 0.5;
  const { radius_m, height_m } = fighter.body;
  for (const side of [0, -1, 1]) {
    const [back, out] = [half * (side ? 0.7 : 1), side * radius_m * 1.9];
    decals
      .add(
        DECAL.streak,
        at.x - aimX * (back - 0.6) + aimZ * out,
        at.y + height_m * (side ? 0.6 : 0.3),
        at.z - aimZ * (back - 0.6) - aimX * out,
        radius_m * (side ? 0.4 : 2),
        0,
        Math.atan2(aimX, aimZ),
        back,
      )
      .paint(colour, strength);
  }
}

/** Light gathers in the hand, over a circle of signs. */
function drawGathering(
  { decals, sprites }: Brushes,
  { at, yaw, fighter }: Actor,
  colour: Triple,
  share: number,
  timeS: number,
): void {
  const { radius_m, height_m } = fighter.body;
  const [x, y, z] = [at.x + Math.sin(yaw) * radius_m, at.y + height_m * 0.95, at.z + Math.cos(yaw) * radius_m];
  decals.drape(DECAL.sigil, at, radius_m * 2.4 * easeOut(share), 0, timeS * 2).paint(colour, 0.7);
  sprites
    .add(SPRITE.glow, x, y, z, height_m * 0.6 * share)
    .paint(colour, 0.9)
    .light(1);
  for (let ray = 0; ray < 6; ray++)
    sprites
      .add(SPRITE.shard, x, y, z, 0.05, ray * 1.05 + 0.4, 4)
      .slide(height_m * 0.6 * (1 - ((share * 2 + hash(ray)) % 1)))
      .paint(colour, share)
      .light(1, 0.3);
}

/** The aura that suits a move's animation. */
function usualStyle({ effect }: Actor, move: Move): "whirl" | "jab" | "rush" | "none" {
  const { shape, animation, dash_m, dash_way } = move;
  // A whirl would hide a wave, which is to be jumped.
  if (animation === "spin" && shape && shape.kind !== "ring") return "whirl";
  if (isJab(move)) return "jab";
  return dash_m > SHORT_LUNGE_M && dash_way === "ahead" && !effect.dash?.vanishes ? "rush" : "none";
}

/** What shows round a fighter for as long as a move lasts. */
export function drawMove(brushes: Brushes, actor: Actor, { tick, timeS }: FrameTime): void {
  const { swing, fighter, effect } = actor;
  if (!swing || fighter.hp <= 0) return;
  const { paints } = brushes;
  const { move, startTick, strikeTick, recoverTick } = swing;
  const { shape, animation } = move;
  const { paint, gathers = animation === "cast", style = usualStyle(actor, move) } = effect.aura ?? {};
  const friendly = fighter.side === "player";
  const colour = colourOfPaint(paints, paint ?? (friendly || animation === "cast" ? "magic" : "fire"), actor);
  if (tick < strikeTick) {
    if (fighter.action && gathers) drawGathering(brushes, actor, colour, ramp(startTick, strikeTick, tick), timeS);
    return;
  }
  const strength = ramp(recoverTick + AFTERGLOW, recoverTick, tick);
  if (strength === 0 || !actor.struck) return;
  const reachM = shape ? reachOf(shape) : fighter.body.height_m;
  if (style === "whirl") drawWhirl(brushes, actor, reachM, colour, tick, strength);
  else if (style === "jab") {
    const usual = friendly ? gleamOf(actor, paints.turquoise) : paints.danger;
    drawJab(brushes, actor, reachM, paint ? colour : usual, strength);
  } else if (style === "rush") {
    const rolling = animation === "roll" && !paint;
    drawRush(brushes, actor, swing, rolling ? paints.white : colour, tick, strength * (rolling ? 0.35 : 0.9));
  }
}
