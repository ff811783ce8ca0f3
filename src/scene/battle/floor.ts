import { isDotOn, reachesSide } from "../../combat/environment.ts";
import { TAU } from "../../combat/exact-math.ts";
import { floorHalfM } from "../../data/levels.ts";
import type { ActionOf } from "../../data/schemas/trigger.ts";
import { levelOf, type Level } from "../../world/level/level.ts";
import { floorAt, onFloor } from "../../world/level/surface.ts";
import type { WorldView } from "../../world/state.ts";
import { toSeconds } from "../../world/time.ts";
import { isInArea } from "../../world/triggers/areas.ts";
import { zonesOf, type ZoneWithAction } from "../../world/triggers/zones.ts";
import type { Brushes } from "../effects/brushes.ts";
import { DECAL } from "../effects/decals.ts";
import { SPRITE } from "../effects/sprites.ts";
import type { FrameTime } from "../fighters/cast.ts";
import { hash, mix, ramp, rgb } from "../maths.ts";
import type { Paints } from "../paints.ts";
import type { Life } from "../scenery/life.ts";
import { drawMotes } from "./fields.ts";

const CENTRE = { x: 0, z: 0 };
/** A zone comes and goes over this many steps. */
const FADE_STEPS = 20;
/** A mark lies a little above its surface, and fades out toward the edge of its band of height. */
const BAND_MARGIN_M = 0.25;
const MOST_ZONE_MOTES = 60;

/** The usual colour of each style of zone, and what rises from it and how high. */
const ZONE_LOOKS: Readonly<
  Record<ActionOf<"zone">["style"], { paint: keyof Paints; sprite: number; size: number; riseM: number }>
> = {
  water: { paint: "frost", sprite: SPRITE.ring, size: 0.14, riseM: 0.3 },
  fire: { paint: "ember", sprite: SPRITE.shard, size: 0.24, riseM: 1.8 },
  poison: { paint: "leaf", sprite: SPRITE.ring, size: 0.18, riseM: 1.6 },
  frost: { paint: "silver", sprite: SPRITE.star, size: 0.18, riseM: 0.6 },
  sand: { paint: "clay", sprite: SPRITE.puff, size: 0.4, riseM: 0.9 },
  plain: { paint: "violet", sprite: SPRITE.glow, size: 0.18, riseM: 1 },
};

function drawCurse({ decals, sprites, paints }: Brushes, level: Level, curseM: number, timeS: number): void {
  const halfM = floorHalfM(level.record);
  const clearM = halfM - curseM;
  decals.cover(DECAL.curse, CENTRE, halfM, clearM).paint(paints.violet, ramp(0, 0.15, curseM));
  for (let wisp = 0; wisp < 72; wisp++) {
    const age = (timeS * 0.5 + hash(wisp)) % 1;
    const out = (clearM + hash(wisp, 1) ** 2 * curseM) * (wisp % 2 ? 1 : -1);
    const along = (hash(wisp, 2) * 2 - 1) * out;
    const [x, z] = wisp % 4 < 2 ? [along, out] : [out, along];
    sprites
      .add(SPRITE.shard, x, floorAt(level, x, z) + age * 1.1, z, 0.13 * Math.sin(age * Math.PI), 0, 2.4)
      .paint(paints.violet, ramp(0, 1, curseM))
      .light(0, 0.4);
  }
}

/** While the air itself hurts, a mist drifts over the floor. It is low and thin, so that marks show through. */
function drawMist({ decals, sprites, paints }: Brushes, level: Level, timeS: number): void {
  const halfM = floorHalfM(level.record);
  for (let wisp = 0; wisp < 130; wisp++) {
    const age = (timeS * mix(0.1, 0.2, hash(wisp, 5)) + hash(wisp, 6)) % 1;
    const [x, z] = [(hash(wisp, 7) * 2 - 1.1) * halfM + age * 3, (hash(wisp, 8) * 2 - 1) * halfM];
    const shown = Math.sin(age * Math.PI);
    const y = floorAt(level, x, z);
    if (wisp % 3 === 0) decals.add(DECAL.blot, x, y + 0.35, z, 4).paint(paints.violet, shown * 0.3);
    else
      sprites
        .add(SPRITE.ring, x, y + 0.2 + age * 2.4, z, 0.08 + age * 0.12)
        .paint(paints.violet, shown)
        .vary(0.35);
  }
}

function drawEnvironment(brushes: Brushes, world: WorldView, { tick, timeS }: FrameTime): void {
  const { setup } = world;
  const level = levelOf(world);
  const { decals, hoops, sprites, paints } = brushes;
  const { zone, global_dot: dot } = setup.config.environment;
  if (zone) {
    const colour = reachesSide(zone.penalty.target, "player") ? paints.frost : paints.turquoise;
    decals.cover(DECAL.zone, CENTRE, zone.radius_m, 0, timeS * 0.04).paint(colour, 1);
    hoops.curtain(0, 0, zone.radius_m, 0.9).paint(colour, 0.6);
  }
  if (dot && ["player", "enemy"].some((side) => isDotOn(dot, side, toSeconds(tick)))) drawMist(brushes, level, timeS);
  for (const { kind, at, width_m, depth_m, height_m } of setup.level.props) {
    if (kind !== "fountain") continue;
    const size = Math.min(width_m, depth_m);
    const rimM = onFloor(level, at).y + Math.min(height_m, 1) * 0.8;
    for (let drop = 0; drop < 32; drop++) {
      const age = (timeS * 0.8 + hash(drop)) % 1;
      const [angle, out] = [((drop % 8) / 8) * TAU, size * 0.36 * age];
      const y = rimM + size * (0.5 * (1 - age) + 0.7 * age * (1 - age));
      sprites
        .add(SPRITE.shard, at.x + Math.sin(angle) * out, y, at.z + Math.cos(angle) * out, 0.06, 0, 1.8)
        .paint(paints.white, 0.8);
    }
  }
}

/** A trigger's zone is striped and pulses while it warns, and is filled once it acts. */
function drawZone(
  brushes: Brushes,
  world: WorldView,
  { zone, action }: ZoneWithAction,
  { tick, timeS }: FrameTime,
): void {
  const { decals, sprites, paints } = brushes;
  const { x, y, z, radiusM, heightM, outside, markTick, startTick, endTick } = zone;
  const level = levelOf(world);
  const { paint, sprite, size, riseM } = ZONE_LOOKS[action.style];
  const colour = action.colour ? rgb(action.colour) : paints[paint];
  const acting = ramp(startTick - FADE_STEPS, startTick, tick);
  const left = endTick === null ? 1 : ramp(endTick, endTick - FADE_STEPS, tick);
  const shown =
    ramp(markTick - 1, markTick + FADE_STEPS, tick) * left * mix(0.8 + 0.2 * Math.sin(timeS * 8), 1, acting);
  const reachM = outside ? level.halfM + Math.max(Math.abs(x), Math.abs(z)) : radiusM;
  decals
    .flood(DECAL.hazard, zone, reachM, outside ? -radiusM : radiusM, heightM + BAND_MARGIN_M)
    .spread(acting)
    .paint(colour, shown);
  const motes = acting > 0 ? Math.min(MOST_ZONE_MOTES, 6 + 2 * reachM * reachM) : 0;
  for (let mote = 0; mote < motes; mote++) {
    const at = { x: x + (hash(mote, 1) * 2 - 1) * reachM, z: z + (hash(mote, 2) * 2 - 1) * reachM };
    const floorM = floorAt(level, at.x, at.z, (zone.onTerrain ? level.ground.heightAt(at.x, at.z) : y) + heightM);
    if (Math.max(Math.abs(at.x), Math.abs(at.z)) > level.halfM || !isInArea(world, zone, { ...at, y: floorM }))
      continue;
    const age = (timeS * 0.6 + hash(mote)) % 1;
    sprites
      .add(sprite, at.x, floorM + 0.1 + age * riseM, at.z, size)
      .paint(colour, Math.sin(age * Math.PI) * acting * left);
  }
}

/** Every part of the floor that has a rule of its own. */
export function drawFloor(brushes: Brushes, world: WorldView, frame: FrameTime): void {
  const { decals, hoops, paints } = brushes;
  const { state } = world;
  const level = levelOf(world);
  const { timeS } = frame;
  drawEnvironment(brushes, world, frame);
  if (state.curseM > 0) drawCurse(brushes, level, state.curseM, timeS);
  for (const zone of zonesOf(world)) drawZone(brushes, world, zone, frame);
  // Light is cool and has no rim: gold rings mean a wave to jump.
  for (const light of state.lights) {
    decals.cover(DECAL.lamp, light, light.radiusM).paint(paints.frost, 1.3);
    hoops.curtain(light.x, light.z, light.radiusM, 3.4).paint(paints.white, 0.16);
    drawMotes(brushes, { ...light, ...onFloor(level, light) }, SPRITE.star, paints.white, 1, timeS);
  }
}

export function drawBraziers(brushes: Brushes, world: WorldView, life: Life, { tick, timeS }: FrameTime): void {
  const { decals, sprites, paints } = brushes;
  world.state.braziers.forEach((brazier, index) => {
    const { x, z, radiusM, lit, changedTick } = brazier;
    const y = floorAt(levelOf(world), x, z);
    const changed = changedTick > 0 ? ramp(changedTick - 1, changedTick + 12, tick) : 1;
    const burning = lit ? changed : 1 - changed;
    decals.cover(DECAL.circle, brazier, radiusM, 0.05).paint(paints.silver, 0.3 * (1 - burning));
    if (burning > 0) {
      decals
        .cover(DECAL.lamp, brazier, radiusM)
        .paint(paints.frost, burning * (0.95 + Math.sin(timeS * 9 + index) * 0.05));
      life.drawFlame(sprites, [x, y + 1.15, z], 2 * burning, timeS + index, index, 1);
    } else
      for (let puff = 0; puff < 4; puff++) {
        const age = (timeS * 0.3 + puff / 4) % 1;
        sprites
          .add(SPRITE.puff, x + age * age * 0.5, y + 1.3 + age * 1.5, z, 0.1 + age * 0.2, puff)
          .paint(paints.silver, 0.4 * (1 - age));
      }
  });
}
