import type { Vector3 } from "three";
import { TAU } from "../../../combat/exact-math.ts";
import type { Brushes } from "../../effects/brushes.ts";
import { DECAL } from "../../effects/decals.ts";
import { SPRITE } from "../../effects/sprites.ts";
import { blend, hash, mix, ramp, rgb, type Triple } from "../../maths.ts";
import type { LevelPlan } from "../level/plan.ts";
import { BLOSSOMS } from "../level/styles.ts";

/** What drifts in the air repeats in squares of this side, and is drawn in the one round the hero. */
const AROUND_M = 36;

function near(heroM: number, placeM: number): number {
  return placeM - AROUND_M * Math.round((placeM - heroM) / AROUND_M);
}

/** Ash, mist, petals, gulls, fountains and the lighthouse. Each is a function of the time. */
export class Weather {
  private readonly plan: LevelPlan;
  private readonly mist: Triple | undefined;
  private readonly flakes: Triple | undefined;

  constructor(plan: LevelPlan) {
    const { paints } = plan;
    const haunted = plan.theme === "keep" && plan.atWar;
    this.plan = plan;
    this.mist = haunted ? blend(rgb(plan.look.fog), paints.white, 0.3) : undefined;
    this.flakes =
      plan.stage === "liberated"
        ? blend(BLOSSOMS[0], paints.white, 0.6)
        : haunted
          ? paints.silver
          : plan.stage === "besieged"
            ? paints.fire
            : undefined;
  }

  draw(brushes: Brushes, hero: Vector3, eye: Vector3, timeS: number): void {
    const { sprites, paints } = brushes;
    if (this.mist) this.drawMist(brushes, hero, this.mist, timeS);
    if (this.flakes) this.drawFlakes(brushes, hero, this.flakes, timeS);
    if (this.plan.look.birds) this.drawBirds(brushes, eye, timeS);
    for (const at of this.plan.lamps)
      sprites
        .add(SPRITE.glow, at[0], at[1], at[2], 3.4 + Math.sin(timeS * 2) * 0.5)
        .paint(paints.gold, 0.7)
        .light(2);
    for (const at of this.plan.jets)
      for (let drop = 0; drop < 32; drop++) {
        const age = (timeS * 0.8 + hash(drop)) % 1;
        const angle = ((drop % 8) / 8) * TAU;
        sprites
          .add(
            SPRITE.shard,
            at[0] + Math.sin(angle) * age * 0.85,
            at[1] + age * (1.5 - age * 2.6),
            at[2] + Math.cos(angle) * age * 0.85,
            0.055,
            0,
            1.8,
          )
          .paint(paints.white, 0.8);
      }
  }

  private drawMist({ decals }: Brushes, hero: Vector3, colour: Triple, timeS: number): void {
    for (let bank = 0; bank < 14; bank++) {
      const x = near(hero.x, hash(bank, 1) * AROUND_M + timeS * mix(0.2, 0.5, hash(bank)));
      const z = near(hero.z, hash(bank, 2) * AROUND_M);
      const away = Math.max(Math.abs(x - hero.x), Math.abs(z - hero.z));
      decals
        .add(DECAL.blot, x, this.plan.heightAt(x, z) + 0.3, z, 4.5)
        .paint(colour, 0.18 * ramp(AROUND_M / 2, AROUND_M / 3, away) * ramp(2, 7, away));
    }
  }

  private drawFlakes({ sprites }: Brushes, hero: Vector3, colour: Triple, timeS: number): void {
    for (let flake = 0; flake < 90; flake++) {
      const age = (timeS * mix(0.07, 0.13, hash(flake, 1)) + hash(flake, 2)) % 1;
      const x = near(hero.x, hash(flake, 3) * AROUND_M + age * 5 + Math.sin(age * 14 + flake) * 0.3);
      sprites
        .add(
          SPRITE.shard,
          x,
          hero.y + 4 - age * 4,
          near(hero.z, hash(flake, 4) * AROUND_M),
          0.06,
          flake + timeS * 2,
          1.4,
        )
        .paint(colour, Math.min(1, Math.sin(age * Math.PI) * 2));
    }
  }

  private drawBirds({ sprites, paints }: Brushes, eye: Vector3, timeS: number): void {
    const { outline, theme } = this.plan;
    const colour = theme === "town" || !this.plan.atWar ? paints.white : paints.iron;
    for (let bird = 0; bird < 12; bird++) {
      const flock = bird % 3;
      const angle = timeS * 0.3 + bird * 0.23 + flock * 2;
      const x = Math.sin(flock * 2.1 + 2.4) * outline.halfM * 0.6 + Math.sin(angle) * (4 + hash(bird) * 4);
      const z = Math.cos(flock * 2.1 + 2.4) * outline.halfM * 0.6 + Math.cos(angle) * (4 + hash(bird) * 4);
      sprites
        .add(SPRITE.bird, x, this.plan.heights.highestM + 5.2 + hash(bird, 1) * 1.5, z, 0.36, 0.15)
        .paint(colour, ramp(7, 12, Math.abs(x - eye.x) + Math.abs(z - eye.z)))
        .vary(Math.sin(timeS * 7 + bird * 2) * Math.max(0.25, Math.sin(timeS * 0.8 + bird)));
    }
  }
}
