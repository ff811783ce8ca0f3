import { toSeconds } from "../../world/time.ts";
import { easeOut, hash, mix, ramp, TAU } from "../maths.ts";
import type { Paints } from "../paints.ts";
import type { Brushes } from "./brushes.ts";
import { DECAL, ON_GROUND_M } from "./decals.ts";
import { SPRITE } from "./sprites.ts";

interface Lasting {
  readonly paint: keyof Paints;
  readonly lifeS: number;
  readonly size: number;
  readonly alpha?: number;
}

interface Spray extends Lasting {
  readonly sprite: keyof typeof SPRITE;
  readonly count: number;
  /** How far its pieces fly, and how high. */
  readonly reachM?: number;
  readonly riseM?: number;
  /** Its pieces are tossed up, and come down. */
  readonly falls?: boolean;
  readonly stretch?: number;
  /** It shows through the body that it is on. */
  readonly bright?: boolean;
}

interface Stain extends Lasting {
  readonly decal: "circle" | "cracks";
}

const flash = (paint: keyof Paints, size: number): Spray => ({
  sprite: "star",
  paint,
  size,
  count: 1,
  lifeS: 0.18,
  bright: true,
});
const halo = (paint: keyof Paints, size: number): Spray => ({
  sprite: "ring",
  paint,
  size,
  count: 1,
  lifeS: 0.26,
  bright: true,
});
const sparks = (paint: keyof Paints, count: number, reachM: number): Spray => ({
  sprite: "shard",
  paint,
  count,
  reachM,
  size: 0.1,
  stretch: 4.5,
  lifeS: 0.36,
  bright: true,
});
const dust = (count: number, reachM: number, size: number, lifeS: number): Spray => ({
  sprite: "puff",
  paint: "plaster",
  count,
  reachM,
  size,
  lifeS,
  riseM: size * 1.5,
  alpha: 0.85,
});
const chips = (paint: keyof Paints, count: number, reachM: number, size: number): Spray => ({
  sprite: "chip",
  paint,
  count,
  reachM,
  size,
  riseM: reachM * 0.8,
  falls: true,
  lifeS: 0.7,
});

const RECIPES = {
  hit: [flash("white", 1), sparks("gold", 8, 1.7), sparks("white", 4, 1.2)],
  critical: [halo("fire", 1.7), flash("fire", 2), sparks("fire", 16, 2.4)],
  weakPoint: [
    halo("gold", 2.4),
    halo("white", 1.5),
    flash("gold", 2.4),
    sparks("gold", 14, 2.8),
    sparks("turquoise", 8, 2),
  ],
  capped: [
    { ...chips("silver", 6, 1.5, 0.14), bright: true },
    { ...sparks("white", 7, 1.3), size: 0.055 },
  ],
  shrouded: [{ ...dust(7, 0.9, 0.36, 0.5), paint: "shadow", bright: true }, halo("violet", 1.1)],
  wound: [flash("danger", 1.4), sparks("danger", 10, 1.6)],
  step: [dust(2, 0.22, 0.14, 0.42)],
  land: [dust(8, 0.85, 0.19, 0.45)],
  crash: [
    { decal: "cracks", paint: "wood", size: 1.1, lifeS: 1.8 },
    { decal: "circle", paint: "white", size: 1.3, lifeS: 0.22, alpha: 0.7 },
    dust(9, 1.2, 0.36, 0.65),
    chips("stone_dark", 7, 1.3, 0.11),
  ],
  death: [{ ...dust(10, 1, 0.34, 0.6), paint: "white", riseM: 1 }, chips("stone", 6, 1.2, 0.09)],
  coins: [{ sprite: "coin", paint: "gold", count: 12, reachM: 2.4, riseM: 2, falls: true, size: 0.26, lifeS: 0.95 }],
  roar: [
    { decal: "circle", paint: "fire", size: 7, lifeS: 0.6 },
    { ...halo("fire", 5), lifeS: 0.5 },
    sparks("fire", 20, 5),
  ],
  unseal: [{ ...halo("gold", 3.4), lifeS: 0.45 }, sparks("gold", 12, 3)],
  kindle: [
    { ...halo("turquoise", 3), lifeS: 0.6 },
    { ...sparks("turquoise", 22, 3.2), lifeS: 0.8 },
  ],
} satisfies Record<string, readonly (Spray | Stain)[]>;

export type BurstName = keyof typeof RECIPES;

interface Burst {
  readonly layer: Spray | Stain;
  readonly tick: number;
  readonly x: number;
  readonly y: number;
  readonly z: number;
  readonly scale: number;
  readonly seed: number;
}

function drawSpray({ sprites, paints }: Brushes, burst: Burst, spray: Spray, age: number): void {
  const { scale, seed } = burst;
  const { count, reachM = 0, riseM = 0, stretch, falls } = spray;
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
      const y = falls ? burst.y * (1 - age * age) + height * 4 * age * (1 - age) + size : burst.y + height * age;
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
        angle + (falls ? age * 5 : 0),
        spin,
      );
    }
    sprites.paint(paints[spray.paint], (spray.alpha ?? 1) * (count === 1 ? ramp(1, 0.5, age) : 1));
    if (sprite === SPRITE.ring) sprites.vary(0.14 * (1 - age) ** 2);
    if (spray.bright) sprites.light(1.6, 0.15);
  }
}

/** Short effects. Each is a function of its age in ticks, so a frame is right however many steps came before it. */
export class Bursts {
  private readonly live: Burst[] = [];
  private seed = 0;

  start(name: BurstName, tick: number, x: number, y: number, z: number, scale = 1): void {
    for (const layer of RECIPES[name]) this.live.push({ layer, tick, x, y, z, scale, seed: this.seed++ });
  }

  forgetOld(tick: number): void {
    let kept = 0;
    for (const burst of this.live) if (toSeconds(tick - 1 - burst.tick) < burst.layer.lifeS) this.live[kept++] = burst;
    this.live.length = kept;
  }

  draw(brushes: Brushes, tick: number): void {
    for (const burst of this.live) {
      const { layer } = burst;
      const age = toSeconds(tick - burst.tick) / layer.lifeS;
      if (age <= -0.2 || age >= 1) continue;
      if ("sprite" in layer) drawSpray(brushes, burst, layer, Math.max(0, age));
      else {
        const radius = layer.size * burst.scale * (layer.decal === "circle" ? easeOut(Math.max(0, age)) : 1);
        brushes.decals
          .add(DECAL[layer.decal], burst.x, ON_GROUND_M, burst.z, radius, 0.3 * (1 - age), burst.seed)
          .paint(brushes.paints[layer.paint], (layer.alpha ?? 1) * ramp(1, 0.5, age));
      }
    }
  }
}
