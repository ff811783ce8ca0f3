import { TAU } from "../../combat/exact-math.ts";
import { heroOf } from "../../world/fighters/fighters.ts";
import { levelOf } from "../../world/level/level.ts";
import type { WorldView } from "../../world/state.ts";
import { toSeconds } from "../../world/time.ts";
import type { Cheer } from "../contract.ts";
import type { Brushes } from "../effects/brushes.ts";
import type { Bursts } from "../effects/bursts.ts";
import { surfaceUnder } from "../effects/drape.ts";
import { flash, halo, RECIPES, sparks, type Recipe } from "../effects/recipes.ts";
import { SPRITE } from "../effects/sprites.ts";
import type { Cast } from "../fighters/cast.ts";
import { hash, mix, rgb, smooth, type Triple } from "../maths.ts";

const BURSTS: Readonly<Record<Cheer["kind"], Recipe>> = {
  level: [
    { kind: "mark", mark: "sigil", paint: "gold", size: 2.6, life_s: 1.6 },
    { kind: "wall", height_m: 7, paint: "gold", size: 1.1, life_s: 1.4 },
    { kind: "wall", height_m: 1, paint: "white", size: 4.5, life_s: 0.7 },
    {
      kind: "spray",
      sprite: "star",
      paint: "gold",
      count: 22,
      reach_m: 1.8,
      rise_m: 4.5,
      size: 0.34,
      life_s: 1.6,
      bright: true,
    },
    { ...sparks("white", 16, 3), life_s: 0.6 },
  ],
  quest: [
    { kind: "mark", mark: "sigil", paint: "turquoise", size: 1.9, life_s: 1.1 },
    ...(["turquoise", "gold", "danger"] as const).map(
      (paint) =>
        ({
          kind: "spray",
          sprite: "chip",
          paint,
          count: 9,
          reach_m: 2.6,
          rise_m: 3,
          falls: true,
          size: 0.12,
          life_s: 1.4,
        }) as const,
    ),
  ],
  chest: [
    { kind: "wall", height_m: 4, paint: "gold", size: 0.9, life_s: 0.9 },
    flash("gold", 2.4),
    halo("gold", 2.4),
    ...RECIPES.coins,
  ],
  loot: [],
};

/** Each piece leaves `gapS` after the one before. */
const FLIGHT = { pieces: 5, lastsS: 0.75, gapS: 0.06, most: 24 };

interface Flight {
  readonly x: number;
  readonly y: number;
  readonly z: number;
  readonly tick: number;
  /** Coins have none. */
  readonly colour: Triple | undefined;
  readonly seed: number;
}

/** The picture of a reward. */
export class Cheers {
  private flights: Flight[] = [];
  private seed = 0;
  private readonly world: WorldView;
  private readonly cast: Cast;
  private readonly bursts: Bursts;

  constructor(world: WorldView, cast: Cast, bursts: Bursts) {
    this.world = world;
    this.cast = cast;
    this.bursts = bursts;
  }

  start({ kind, at, colour }: Cheer): void {
    const { tick } = this.world.state;
    const { x, y, z } = surfaceUnder(levelOf(this.world), at ?? heroOf(this.world));
    this.bursts.start(BURSTS[kind], tick, x, y + 0.8, z);
    if (kind !== "loot") return;
    const flight = { x, y, z, tick, colour: colour === undefined ? undefined : rgb(colour), seed: this.seed++ };
    this.flights = [...this.flights.slice(1 - FLIGHT.most), flight];
  }

  draw({ sprites, paints }: Brushes, now: number): void {
    const hero = this.cast.actorOf(heroOf(this.world)).chest;
    for (const { x, y: floorM, z, tick, colour, seed } of this.flights)
      for (let piece = 0; piece < FLIGHT.pieces; piece++) {
        const age = (toSeconds(now - tick) - piece * FLIGHT.gapS) / FLIGHT.lastsS;
        if (age <= 0 || age >= 1) continue;
        const [angle, arc, home] = [hash(seed, piece) * TAU, Math.sin(age * Math.PI), smooth(0.3, 1, age)];
        const [atX, atZ] = [mix(x, hero.x, home) + Math.sin(angle) * arc, mix(z, hero.z, home) + Math.cos(angle) * arc];
        const y = mix(floorM + 0.6, hero.y, age) + arc * 1.7;
        sprites
          .add(SPRITE.glow, atX, y, atZ, 0.6)
          .paint(colour ?? paints.gold, 0.6)
          .light();
        sprites
          .add(colour ? SPRITE.shard : SPRITE.coin, atX, y, atZ, 0.12 + arc * 0.1, 0, colour ? 1.4 : 1)
          .paint(colour ?? paints.gold, 1);
      }
  }
}
