import { isDotOn, reachesSide } from "../../combat/environment.ts";
import { TAU } from "../../combat/exact-math.ts";
import { floorHalfM } from "../../data/levels.ts";
import type { WorldView } from "../../world/state.ts";
import { toSeconds } from "../../world/time.ts";
import type { Brushes } from "../effects/brushes.ts";
import { DECAL, ON_GROUND_M } from "../effects/decals.ts";
import { SPRITE } from "../effects/sprites.ts";
import type { FrameTime } from "../fighters/cast.ts";
import { easeOut, hash, mix, ramp, type Triple } from "../maths.ts";
import type { Life } from "../place/life.ts";

interface Circle {
  readonly x: number;
  readonly z: number;
  readonly radiusM: number;
}

function drawRising(
  { sprites }: Brushes,
  { x, z, radiusM }: Circle,
  sprite: number,
  colour: Triple,
  alpha: number,
  timeS: number,
): void {
  for (let mote = 0; mote < 6 + radiusM * 3; mote++) {
    const age = (timeS * 0.35 + hash(mote)) % 1;
    const reach = radiusM * mix(0.4, 1, hash(mote, 1));
    sprites
      .add(sprite, x + Math.sin(mote * 2.4) * reach, age * 3.2, z + Math.cos(mote * 2.4) * reach, 0.2)
      .paint(colour, Math.sin(age * Math.PI) * alpha)
      .light(0, 0.5);
  }
}

function drawCurse({ decals, sprites, paints }: Brushes, halfM: number, curseM: number, timeS: number): void {
  const clearM = halfM - curseM;
  decals.add(DECAL.curse, 0, ON_GROUND_M, 0, halfM, clearM).paint(paints.violet, ramp(0, 0.15, curseM));
  for (let wisp = 0; wisp < 72; wisp++) {
    const age = (timeS * 0.5 + hash(wisp)) % 1;
    const out = (clearM + hash(wisp, 1) ** 2 * curseM) * (wisp % 2 ? 1 : -1);
    const along = (hash(wisp, 2) * 2 - 1) * out;
    sprites
      .add(
        SPRITE.shard,
        wisp % 4 < 2 ? along : out,
        age * 1.1,
        wisp % 4 < 2 ? out : along,
        0.13 * Math.sin(age * Math.PI),
        0,
        2.4,
      )
      .paint(paints.violet, ramp(0, 1, curseM))
      .light(0, 0.4);
  }
}

/** While the air itself hurts, a mist drifts over the floor. It is low and thin, so that marks show through. */
function drawMist({ decals, sprites, paints }: Brushes, halfM: number, timeS: number): void {
  for (let wisp = 0; wisp < 130; wisp++) {
    const age = (timeS * mix(0.1, 0.2, hash(wisp, 5)) + hash(wisp, 6)) % 1;
    const [x, z] = [(hash(wisp, 7) * 2 - 1.1) * halfM + age * 3, (hash(wisp, 8) * 2 - 1) * halfM];
    const shown = Math.sin(age * Math.PI);
    if (wisp % 3 === 0) decals.add(DECAL.blot, x, 0.35, z, 4).paint(paints.violet, shown * 0.3);
    else
      sprites
        .add(SPRITE.ring, x, 0.2 + age * 2.4, z, 0.08 + age * 0.12)
        .paint(paints.violet, shown)
        .vary(0.35);
  }
}

function drawEnvironment(brushes: Brushes, { setup }: WorldView, { tick, timeS }: FrameTime): void {
  const { decals, hoops, sprites, paints } = brushes;
  const { zone, global_dot: dot } = setup.config.environment;
  if (zone) {
    const colour = reachesSide(zone.penalty.target, "player") ? paints.frost : paints.turquoise;
    decals.add(DECAL.zone, 0, ON_GROUND_M, 0, zone.radius_m, 0, timeS * 0.04).paint(colour, 1);
    hoops.curtain(0, 0, zone.radius_m, 0.9).paint(colour, 0.6);
  }
  if (dot && ["player", "enemy"].some((side) => isDotOn(dot, side, toSeconds(tick))))
    drawMist(brushes, floorHalfM(setup.level), timeS);
  for (const { kind, at, width_m, depth_m, height_m } of setup.level.props) {
    const size = Math.min(width_m, depth_m);
    for (let drop = 0; kind === "fountain" && drop < 32; drop++) {
      const age = (timeS * 0.8 + hash(drop)) % 1;
      const [angle, out] = [((drop % 8) / 8) * TAU, size * 0.36 * age];
      const y = Math.min(height_m, 1) * 0.8 + size * (0.5 * (1 - age) + 0.7 * age * (1 - age));
      sprites
        .add(SPRITE.shard, at.x + Math.sin(angle) * out, y, at.z + Math.cos(angle) * out, 0.06, 0, 1.8)
        .paint(paints.white, 0.8);
    }
  }
}

/** Every part of the floor that has a rule of its own. */
export function drawFloor(brushes: Brushes, world: WorldView, frame: FrameTime): void {
  const { decals, hoops, paints } = brushes;
  const { setup, state } = world;
  const { tick, timeS } = frame;
  drawEnvironment(brushes, world, frame);
  if (state.curseM > 0) drawCurse(brushes, floorHalfM(setup.level), state.curseM, timeS);
  // Light is cool and has no rim: gold rings mean a wave to jump.
  for (const light of state.lights) {
    decals.add(DECAL.lamp, light.x, ON_GROUND_M, light.z, light.radiusM).paint(paints.frost, 1.3);
    hoops.curtain(light.x, light.z, light.radiusM, 3.4).paint(paints.white, 0.16);
    drawRising(brushes, light, SPRITE.star, paints.white, 1, timeS);
  }
  for (const field of state.fields) {
    const { x, z, startTick, endTick } = field;
    const radius = field.radiusM * easeOut(ramp(startTick - 1, startTick + 12, tick));
    const shown = ramp(endTick, endTick - 20, tick);
    const colour = field.side === "player" ? paints.life : paints.leaf;
    decals.add(DECAL.sigil, x, ON_GROUND_M, z, radius, 0, timeS * 0.3).paint(colour, shown);
    hoops.curtain(x, z, radius, 1.5).paint(colour, 0.55 * shown);
    drawRising(brushes, field, SPRITE.heart, colour, shown, timeS);
  }
}

export function drawBraziers(brushes: Brushes, { state }: WorldView, life: Life, { tick, timeS }: FrameTime): void {
  const { decals, sprites, paints } = brushes;
  state.braziers.forEach(({ x, z, radiusM, lit, changedTick }, index) => {
    const changed = changedTick > 0 ? ramp(changedTick - 1, changedTick + 12, tick) : 1;
    const burning = lit ? changed : 1 - changed;
    decals.add(DECAL.circle, x, ON_GROUND_M, z, radiusM, 0.05).paint(paints.silver, 0.3 * (1 - burning));
    if (burning > 0) {
      decals
        .add(DECAL.lamp, x, ON_GROUND_M, z, radiusM)
        .paint(paints.frost, burning * (0.95 + Math.sin(timeS * 9 + index) * 0.05));
      life.drawFlame(sprites, [x, 1.15, z], 2 * burning, timeS + index, index, 1);
    } else
      for (let puff = 0; puff < 4; puff++) {
        const age = (timeS * 0.3 + puff / 4) % 1;
        sprites
          .add(SPRITE.puff, x + age * age * 0.5, 1.3 + age * 1.5, z, 0.1 + age * 0.2, puff)
          .paint(paints.silver, 0.4 * (1 - age));
      }
  });
}
