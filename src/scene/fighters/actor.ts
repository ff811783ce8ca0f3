import { Vector3 } from "three";
import { pressureOn } from "../../combat/hit.ts";
import type { EffectLook } from "../../data/visual-effects.ts";
import type { Attire } from "../../data/schemas/card.ts";
import type { Point } from "../../data/schemas/fields.ts";
import { distance } from "../../world/vectors.ts";
import type { Action, Fighter } from "../../world/state.ts";
import { STEP_S, toSeconds, toSteps } from "../../world/time.ts";
import { easeOut, mix, ramp, wrap } from "../maths.ts";
import type { Paints } from "../paints.ts";

/** The height of a chest, as a share of its owner's. */
export const CHEST = 0.64;
/** The world forgets the fallen after 3 s. */
const LIES_AT_MOST_S = 2.5;
const LONG_AGO = -1e6;

/** What the picture remembers of a fighter. It changes only with the world's steps. */
export class Actor {
  fighter: Fighter;
  /** Where the last frame drew its feet, and the way it faced, from +z toward +x. */
  readonly at = new Vector3();
  yaw = 0;
  /** Where the last frame drew its core. */
  readonly chest = new Vector3();
  /** Half a turn is one step of a foot. */
  stride = 0;
  footfall = false;
  // Each of these eases between 0 and 1; `charge` is 1 at the cap's threshold, and goes on to 2.
  running = 0;
  airborne = 0;
  climbing = 0;
  charge = 0;
  coreOpen = 0;
  shroud = 0;
  anger = 0;
  dazed = 0;
  barrier = 0;
  heeding = 0;
  /** Its latest action, kept after it ends. */
  swing: Action | null = null;
  /** What the cue of that action shows. */
  effect: EffectLook = {};
  /** That action got past its wind-up. */
  struck = false;
  backhand = false;
  landTick = LONG_AGO;
  hurtTick = LONG_AGO;
  hurtPaint: keyof Paints = "white";
  hurtForce = 0;
  deathTick = Infinity;
  vanishTick = Infinity;
  private frozenTick = LONG_AGO;
  private thawTick = LONG_AGO;
  private heldInPlace = false;
  private readonly liftM: number;
  private readonly now = { x: 0, y: 0, z: 0, yaw: 0, stride: 0 };
  private readonly before = { ...this.now };

  /** `liftM` is the height of the platform that it stands on. */
  constructor(fighter: Fighter, liftM: number) {
    this.fighter = fighter;
    this.liftM = liftM;
    Object.assign(this.now, {
      x: fighter.x,
      y: fighter.y,
      z: fighter.z,
      yaw: Math.atan2(fighter.faceX, fighter.faceZ),
    });
    Object.assign(this.before, this.now);
    if (fighter.hp <= 0) this.deathTick = this.vanishTick = LONG_AGO;
    this.place(1);
  }

  get weapon(): Attire | undefined {
    return this.fighter.body.attire?.find(({ on }) => on === "weapon");
  }

  /** It turns to the one that it `heeds`, whichever way the world has it face. */
  step(tick: number, heeds?: Point): void {
    const { fighter, now, before } = this;
    const { body, cap, action } = fighter;
    const alive = fighter.hp > 0;
    before.x = now.x;
    before.y = now.y;
    before.z = now.z;
    before.yaw = now.yaw;
    before.stride = now.stride;
    if (!this.heldInPlace || tick > this.thawTick) {
      const catchUp = this.heldInPlace && tick < this.thawTick + 5 ? 0.5 : 1;
      now.x = mix(now.x, fighter.x, catchUp);
      now.y = mix(now.y, fighter.y, catchUp);
      now.z = mix(now.z, fighter.z, catchUp);
    }
    const yaw = heeds ? Math.atan2(heeds.x - now.x, heeds.z - now.z) : Math.atan2(fighter.faceX, fighter.faceZ);
    now.yaw += wrap(yaw - now.yaw) * (action ? 0.55 : this.heeding > 0.01 ? 0.08 : 0.3);
    this.heeding = mix(this.heeding, heeds ? 1 : 0, 0.04);
    const speed = fighter.knock || fighter.climbing || !alive ? 0 : distance(now, before) / STEP_S;
    now.stride += (Math.sqrt(speed) * 12 * STEP_S) / Math.max(1, body.height_m);
    this.running = mix(this.running, Math.min(1, speed / (body.speed_mps || 3)), 0.25);
    this.footfall =
      fighter.grounded && this.running > 0.5 && Math.floor(now.stride / Math.PI) > Math.floor(before.stride / Math.PI);
    if (fighter.grounded && this.airborne > 0.6) this.landTick = tick;
    this.climbing = mix(this.climbing, fighter.climbing ? 1 : 0, 0.3);
    this.airborne = mix(this.airborne, fighter.grounded ? 0 : 1, 0.45);
    const charge = cap && alive ? Math.min(2, pressureOn(fighter, toSeconds(tick)) / cap.threshold) : 0;
    this.charge = mix(this.charge, charge, charge > this.charge ? 0.3 : 0.08);
    this.coreOpen = mix(this.coreOpen, fighter.core.open && alive ? 1 : 0, 0.22);
    this.shroud = mix(this.shroud, fighter.shroud > 0 && alive ? 1 : 0, 0.14);
    this.anger = mix(this.anger, fighter.phase > 0 ? 1 : 0, 0.06);
    this.dazed = mix(this.dazed, tick < fighter.staggeredUntilTick && alive ? 1 : 0, 0.25);
    this.barrier = mix(this.barrier, fighter.barrier > 0 && alive ? 1 : 0, 0.25);
    if (action && action.startTick !== this.swing?.startTick) {
      // One who has no chain of strikes still swings to and fro.
      const again = this.swing !== null && tick - this.swing.endTick < toSteps(0.4) && !fighter.card.kit;
      const { animation } = action.move;
      this.backhand = animation === "backhand" || (animation === "slash" && again && !this.backhand);
    }
    if (action) {
      this.swing = action;
      this.struck = tick >= action.strikeTick - 2;
    }
    if (!alive && this.deathTick === Infinity) {
      this.deathTick = tick;
      this.vanishTick =
        tick + toSteps(fighter.role === "hero" ? 1.6 : Math.min(LIES_AT_MOST_S, body.height_m * 0.3 + 0.3));
    }
  }

  flinch(tick: number, paint: keyof Paints, force: number): void {
    this.hurtTick = tick;
    this.hurtPaint = paint;
    this.hurtForce = force;
  }

  /** Holds the pose for a moment. The hero's place is never held, because that would feel like lag. */
  freeze(tick: number, steps: number, inPlace: boolean): void {
    this.frozenTick = tick;
    this.thawTick = tick + steps;
    this.heldInPlace = inPlace && this.fighter.role !== "hero";
  }

  /** The moment that the pose shows: it stands still during a freeze, then catches up. */
  poseTick(tick: number): number {
    if (tick <= this.frozenTick) return tick;
    return Math.min(tick, this.frozenTick + Math.max(0, tick - this.thawTick) * 2.5);
  }

  /** 0 before it has arrived, while it blinks and once it has vanished; else 1. */
  presence(tick: number): number {
    const { bornTick, action } = this.fighter;
    const arrived = bornTick > 0 ? easeOut(ramp(bornTick - 1, bornTick + 18, tick)) : 1;
    const blinking = action && this.effect.dash?.vanishes;
    const here = blinking
      ? ramp(action.strikeTick, action.strikeTick - 6, tick) + ramp(action.recoverTick, action.recoverTick + 6, tick)
      : 1;
    return arrived * here * ramp(0, 7, this.vanishTick - tick);
  }

  place(blend: number): void {
    const { before, now } = this;
    this.at.set(mix(before.x, now.x, blend), mix(before.y, now.y, blend) + this.liftM, mix(before.z, now.z, blend));
    this.yaw = mix(before.yaw, now.yaw, blend);
    this.stride = mix(before.stride, now.stride, blend);
  }
}
