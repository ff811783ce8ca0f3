import { TAU } from "../../combat/exact-math.ts";
import type { BurstLayer } from "../../data/schemas/visual-effect.ts";
import { levelOf } from "../../world/level/level.ts";
import type { WorldView } from "../../world/state.ts";
import { toSeconds } from "../../world/time.ts";
import type { Actor } from "../fighters/actor.ts";
import { easeOut, hash, mix, ramp, type Triple } from "../maths.ts";
import type { Brushes } from "./brushes.ts";
import { colourOfPaint } from "./colours.ts";
import { DECAL } from "./decals.ts";
import { surfaceUnder } from "./drape.ts";
import type { Recipe, Spray } from "./recipes.ts";
import { SPRITE } from "./sprites.ts";

const BUSY_LAYERS = 90;

interface Burst {
  readonly layer: BurstLayer;
  readonly tick: number;
  readonly x: number;
  readonly y: number;
  readonly z: number;
  /** The height of the surface under it. */
  readonly floorM: number;
  readonly scale: number;
  readonly seed: number;
  readonly maker: Actor | undefined;
}

function drawSpray({ sprites }: Brushes, burst: Burst, spray: Spray, colour: Triple, age: number): void {
  const { scale, seed } = burst;
  const { count, reach_m: reachM = 0, rise_m: riseM = 0, stretch, falls } = spray;
  for (let piece = 0; piece < count; piece++) {
    const luck = mix(0.55, 1, hash(seed, piece));
    const angle = ((piece + hash(seed, piece + 99)) / count) * TAU;
    const out = reachM * scale * luck * (falls ? age : easeOut(age));
    const sprite = SPRITE[spray.sprite];
    let size = spray.size * scale;
    if (stretch) {
      // Sparks fly out across the screen, each along its own length.
      size *= 1 - age;
      sprites.add(sprite, burst.x, burst.y, burst.z, size, angle, stretch).slide(out);
    } else {
      const height = riseM * scale * mix(0.5, 1, hash(seed, piece + 50));
      const y = falls
        ? mix(burst.y, burst.floorM, age * age) + height * 4 * age * (1 - age) + size
        : burst.y + height * age;
      size *=
        count === 1
          ? mix(sprite === SPRITE.ring ? 0.3 : 0.7, 1, easeOut(age))
          : luck * Math.min(1, 0.5 + age * 4) * ramp(1, falls ? 0.85 : 0.35, age);
      const spin = sprite === SPRITE.coin ? 0.25 + Math.abs(Math.cos(age * 9 + piece)) * 0.75 : 1;
      sprites.add(
        sprite,
        burst.x + Math.sin(angle) * out,
        y,
        burst.z + Math.cos(angle) * out,
        size,
        sprite >= SPRITE.heart ? 0 : angle + (falls ? age * 5 : 0),
        spin,
      );
    }
    sprites.paint(colour, (spray.alpha ?? 1) * (count === 1 ? ramp(1, 0.5, age) : 1));
    if (sprite === SPRITE.ring) sprites.vary(0.14 * (1 - age) ** 2);
    if (spray.bright) sprites.light(1.6, 0.15);
  }
}

/** Short effects. Each is a function of its age in ticks, so a frame is right however many steps came before it. */
export class Bursts {
  private readonly live: Burst[] = [];
  private seed = 0;
  private readonly world: WorldView;

  constructor(world: WorldView) {
    this.world = world;
  }

  /** So many are in the air that one more would add nothing. */
  get busy(): boolean {
    return this.live.length > BUSY_LAYERS;
  }

  /** The paints `magic` and `weapon` are those of its `maker`. */
  start(recipe: Recipe, tick: number, x: number, y: number, z: number, scale = 1, maker?: Actor): void {
    const floorM = surfaceUnder(levelOf(this.world), { x, y, z }).y;
    for (const layer of recipe) this.live.push({ layer, tick, x, y, z, floorM, scale, maker, seed: this.seed++ });
  }

  forgetOld(tick: number): void {
    let kept = 0;
    for (const burst of this.live) if (toSeconds(tick - 1 - burst.tick) < burst.layer.life_s) this.live[kept++] = burst;
    this.live.length = kept;
  }

  draw(brushes: Brushes, tick: number): void {
    for (const burst of this.live) {
      const { layer } = burst;
      const age = toSeconds(tick - burst.tick) / layer.life_s;
      if (age <= -0.2 || age >= 1) continue;
      const colour = colourOfPaint(brushes.paints, layer.paint, burst.maker);
      if (layer.kind === "spray") drawSpray(brushes, burst, layer, colour, Math.max(0, age));
      else if (layer.kind === "wall")
        brushes.hoops
          .curtain(burst.x, burst.z, layer.size * burst.scale * easeOut(Math.max(0, age)), layer.height_m, burst.y)
          .paint(colour, (layer.alpha ?? 1) * ramp(1, 0.3, age));
      else {
        const radius = layer.size * burst.scale * (layer.mark === "cracks" ? 1 : easeOut(Math.max(0, age)));
        brushes.decals
          .drape(DECAL[layer.mark], burst, radius, 0.3 * (1 - age), burst.seed)
          .paint(colour, (layer.alpha ?? 1) * ramp(1, 0.5, age));
      }
    }
  }
}
