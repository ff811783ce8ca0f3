import type { Position3 } from "../../data/schemas/fields.ts";
import { guideFor, type Guide } from "../../world/ai/guide.ts";
import { fighterById, heroOf } from "../../world/fighters/fighters.ts";
import { nearestPartOf } from "../../world/fighters/structures.ts";
import type { WorldView } from "../../world/state.ts";
import { STEP_S, toSteps } from "../../world/time.ts";
import { distance } from "../../world/vectors.ts";
import type { Brushes } from "../effects/brushes.ts";
import { DECAL } from "../effects/decals.ts";
import { SPRITE } from "../effects/sprites.ts";
import { mix, ramp } from "../maths.ts";

const ASKS_EVERY_STEPS = toSteps(0.25);
/** The way must have been unclear for `fromS` before it starts to show, or it would flicker through a fight. */
const FADE = { fromS: 1, fullS: 1.6 };
const ARROWS = { gapM: 1.2, fromM: 1, toM: 9, speedMps: 1.3 };
/** A leg that rises more steeply than this is a ladder. */
const LADDER_SLOPE = 1.2;

/** Gold arrows on the floor toward an enemy who waits on another floor, and a mark on a structure that bars the way. */
export class GuideMarks {
  private readonly world: WorldView;
  private guide: Guide | null = null;
  private neededS = 0;

  constructor(world: WorldView) {
    this.world = world;
  }

  step(): void {
    const { world } = this;
    const { platforms, structures } = world.setup.level;
    if (world.state.region || platforms.length + structures.length === 0) return;
    if (world.state.tick % ASKS_EVERY_STEPS === 0) this.guide = guideFor(world, heroOf(world));
    this.neededS = this.guide ? this.neededS + STEP_S : 0;
  }

  /** `hero` is where his feet are drawn. */
  draw(brushes: Brushes, hero: Position3, timeS: number): void {
    const { world, guide } = this;
    const shown = ramp(FADE.fromS, FADE.fullS, this.neededS);
    if (!guide || shown === 0) return;
    this.drawArrows(brushes, hero, guide.route, shown, timeS);
    const barrier = guide.breakId === null ? undefined : fighterById(world.state, guide.breakId);
    if (!barrier) return;
    const { sprites, paints } = brushes;
    const { x, y, z, body } = nearestPartOf(world, barrier, hero);
    const [middleM, beat] = [y + body.height_m * 0.6, (timeS * 1.2) % 1];
    sprites
      .add(SPRITE.ring, x, middleM, z, mix(0.9, 0.35, beat))
      .paint(paints.gold, shown * beat)
      .light(1.5, 0)
      .vary(0.22);
    sprites.add(SPRITE.star, x, middleM, z, 0.45).paint(paints.gold, shown).light(1.5, 0);
  }

  private drawArrows(
    { decals, sprites, paints }: Brushes,
    hero: Position3,
    route: Guide["route"],
    shown: number,
    timeS: number,
  ): void {
    let [from, walkedM, nextM] = [hero, 0, (timeS * ARROWS.speedMps) % ARROWS.gapM];
    for (const to of route) {
      const [acrossM, riseM] = [distance(from, to), to.y - from.y];
      const lengthM = Math.hypot(acrossM, riseM);
      for (; nextM < Math.min(walkedM + lengthM, ARROWS.toM); nextM += ARROWS.gapM) {
        const share = (nextM - walkedM) / lengthM;
        const [x, y, z] = [mix(from.x, to.x, share), mix(from.y, to.y, share), mix(from.z, to.z, share)];
        const alpha = shown * ramp(ARROWS.fromM / 2, ARROWS.fromM, nextM) * ramp(ARROWS.toM, ARROWS.toM - 2, nextM);
        if (Math.abs(riseM) > acrossM * LADDER_SLOPE)
          sprites.add(SPRITE.star, x, y, z, 0.3).paint(paints.gold, alpha).light(1, 0);
        // A leg is straight while the floor under it may rise early, so the floor is looked for from a little above.
        else
          decals
            .drape(DECAL.arrow, { x, y: y + 1, z }, 0.5, 0, Math.atan2(to.x - from.x, to.z - from.z))
            .paint(paints.gold, alpha);
      }
      walkedM += lengthM;
      from = to;
    }
  }
}
