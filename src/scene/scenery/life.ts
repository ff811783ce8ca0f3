import type { Vector3 } from "three";
import { TAU } from "../../combat/exact-math.ts";
import type { Look } from "../../data/schemas/look.ts";
import { SPRITE, type Sprites } from "../effects/sprites.ts";
import { blend, hash, mix, ramp, rgb, type Triple } from "../maths.ts";
import type { Paints } from "../paints.ts";
import type { Fire, Plan } from "./plan.ts";

const MOST_WRECKS = 7;
/** A bird fades as it nears the camera, where it would fill the picture. */
const BIRD = { goneM: 10, wholeM: 15 };

export function firesOf(plan: Plan, look: Look): Fire[] {
  const every = Math.ceil(plan.wrecks.length / MOST_WRECKS);
  return [...plan.fires, ...(look.smoke ? plan.wrecks.filter((_, index) => index % every === 0) : [])];
}

/** Fire, smoke, embers and birds. Each is a function of the time, and keeps no state. */
export class Life {
  private readonly fires: readonly Fire[];
  private readonly motes: Triple | undefined;
  private readonly smoke: Triple;
  private readonly plan: Plan;
  private readonly look: Look;
  private readonly paints: Paints;

  constructor(plan: Plan, look: Look, paints: Paints) {
    this.plan = plan;
    this.look = look;
    this.paints = paints;
    this.fires = firesOf(plan, look);
    this.motes = look.motes === undefined ? undefined : rgb(look.motes);
    this.smoke = blend(paints.iron, rgb(look.sky), 0.3);
  }

  draw(sprites: Sprites, timeS: number, fades: Float32Array, eye: Vector3): void {
    let seed = 0;
    for (const fire of this.fires) {
      const shown = 1 - (fades[fire.group] ?? 0);
      seed++;
      if (shown > 0) this.drawFire(sprites, fire, timeS + seed * 1.37, seed, shown);
    }
    if (this.look.birds) this.drawBirds(sprites, timeS, eye);
    if (this.motes) this.drawMotes(sprites, timeS, this.motes);
  }

  private drawFire(sprites: Sprites, { at, size }: Fire, timeS: number, seed: number, shown: number): void {
    const [x, y, z] = at;
    for (let puff = 0; size > 1 && puff < 10; puff++) {
      const age = (timeS * 0.13 + puff / 10) % 1;
      sprites
        .add(SPRITE.puff, x + age * age * 5 + Math.sin(puff * 5) * 0.4, y + 1 + age * 9, z, 0.7 + age * 1.9, puff + age)
        .paint(this.smoke, Math.min(age * 8, 1 - age) * 0.8 * shown)
        .vary(0.35);
    }
    this.drawFlame(sprites, at, size, timeS, seed, shown);
  }

  drawFlame(sprites: Sprites, [x, y, z]: Triple, size: number, timeS: number, seed: number, shown: number): void {
    const { fire, gold } = this.paints;
    sprites
      .add(SPRITE.glow, x, y + 0.2 * size, z, size * (0.95 + Math.sin(timeS * 11) * 0.05))
      .paint(fire, (0.2 + this.look.firelight * 0.4) * shown)
      .light(0.5);
    for (let tongue = 0; tongue < 6; tongue++) {
      const age = (timeS * 1.5 + tongue / 6) % 1;
      const sway = (hash(seed, tongue) - 0.5) * 0.34 * (1 - age) + Math.sin(timeS * 6 + tongue) * 0.04;
      const width = size * 0.24 * Math.sin(Math.PI * Math.sqrt(age));
      sprites
        .add(SPRITE.shard, x + sway * size, y + (0.05 + age * 0.6) * size, z, width, -sway, 1.7)
        .paint(fire, shown);
    }
    sprites
      .add(
        SPRITE.shard,
        x,
        y + 0.16 * size,
        z,
        0.13 * size,
        Math.sin(timeS * 9) * 0.15,
        1.8 + Math.sin(timeS * 14) * 0.4,
      )
      .paint(gold, shown);
  }

  private drawBirds(sprites: Sprites, timeS: number, eye: Vector3): void {
    for (let bird = 0; bird < 7; bird++) {
      const angle = timeS * 0.11 + (bird < 4 ? 2.7 : 0) + bird * 0.13;
      const radius = this.plan.islandM * mix(0.6, 0.8, hash(bird));
      const flap = Math.sin(timeS * 7 + bird * 2) * Math.max(0.25, Math.sin(timeS * 0.8 + bird));
      const [x, y, z] = [Math.sin(angle) * radius, 6.8 + hash(bird, 1) * 1.2, Math.cos(angle) * radius];
      sprites
        .add(SPRITE.bird, x, y, z, 0.32, 0.15)
        .paint(this.paints.white, ramp(BIRD.goneM, BIRD.wholeM, Math.hypot(x - eye.x, y - eye.y, z - eye.z)))
        .vary(flap);
    }
  }

  private drawMotes(sprites: Sprites, timeS: number, colour: Triple): void {
    const span = this.plan.floorM * 2.4;
    for (let mote = 0; mote < 70; mote++) {
      const age = (timeS * mix(0.08, 0.16, hash(mote, 1)) + hash(mote, 2)) % 1;
      const x = (hash(mote, 3) - 0.6) * span + age * 4 + Math.sin(age * TAU * 2 + mote) * 0.3;
      sprites
        .add(SPRITE.shard, x, age * 4.5, (hash(mote, 4) - 0.5) * span, 0.06, mote + timeS)
        .paint(colour, Math.sin(age * Math.PI))
        .light();
    }
  }
}
