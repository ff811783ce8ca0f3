import { effectOf, USUAL_LOOK } from "../../data/visual-effects.ts";
import type { Position3 } from "../../data/schemas/fields.ts";
import type { WorldView } from "../../world/state.ts";
import type { Brushes } from "../effects/brushes.ts";
import { colourOfPaint } from "../effects/colours.ts";
import { DECAL } from "../effects/decals.ts";
import { SPRITE } from "../effects/sprites.ts";
import type { Cast, FrameTime } from "../fighters/cast.ts";
import { easeOut, hash, mix, ramp, type Triple } from "../maths.ts";

/** Sprites that rise from a circle on the floor. */
export function drawMotes(
  { sprites }: Brushes,
  { x, y, z, radiusM }: Position3 & { readonly radiusM: number },
  sprite: number,
  colour: Triple,
  alpha: number,
  timeS: number,
): void {
  for (let mote = 0; mote < 6 + radiusM * 3; mote++) {
    const age = (timeS * 0.35 + hash(mote)) % 1;
    const reach = radiusM * mix(0.4, 1, hash(mote, 1));
    sprites
      .add(sprite, x + Math.sin(mote * 2.4) * reach, y + age * 3.2, z + Math.cos(mote * 2.4) * reach, 0.2)
      .paint(colour, Math.sin(age * Math.PI) * alpha)
      .light(0, 0.5);
  }
}

/** The circles that moves have left, each as its cue's effect has it. */
export function drawFields(brushes: Brushes, { state }: WorldView, cast: Cast, { tick, timeS }: FrameTime): void {
  const { decals, hoops, paints } = brushes;
  for (const field of state.fields) {
    const { x, y, z, startTick, endTick } = field;
    const {
      paint,
      enemy_paint = paint,
      mark,
      wall_m,
      sprite,
    } = effectOf(cast.effects, field.cue).field ?? USUAL_LOOK.field;
    const radius = field.radiusM * easeOut(ramp(startTick - 1, startTick + 12, tick));
    const shown = ramp(endTick, endTick - 20, tick);
    const colour = colourOfPaint(
      paints,
      field.side === "player" ? paint : enemy_paint,
      cast.actors.get(field.sourceId),
    );
    decals.drape(DECAL[mark], field, radius, 0.2, timeS * 0.3).paint(colour, shown);
    hoops.curtain(x, z, radius, wall_m, y).paint(colour, 0.55 * shown);
    drawMotes(brushes, field, SPRITE[sprite], colour, shown, timeS);
  }
}
