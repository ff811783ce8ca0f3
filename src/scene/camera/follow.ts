// The cameras. Each only fills in a `CameraShot` (`lens.ts`). Start here, with the one that follows the hero;
// `elevation.ts` adds what height asks of it, and `clearance.ts` keeps every camera out of the level.
import { isRegion } from "../../game/adventure/region-view.ts";
import { heroOf } from "../../world/fighters/fighters.ts";
import { levelOf } from "../../world/level/level.ts";
import type { Fighter, WorldView } from "../../world/state.ts";
import { STEP_S } from "../../world/time.ts";
import { mix, ramp, wrap } from "../maths.ts";
import { isKeep } from "../scenery/plan.ts";
import { clearHeightAt } from "./clearance.ts";
import { newHeightFraming, openShot, stepHeightFraming, type HeightFraming } from "./elevation.ts";
import { lensOf, type CameraShot } from "./lens.ts";
import { roamingTurn } from "./roaming.ts";

/** The camera stands this far to the hero's right, so that he never hides what he faces. */
const SHOULDER_M = 0.55;
const DRIFT_RAD_PER_S = 0.6;
/** A sidestep shorter than this turns nothing. */
const DRIFT_AFTER_S = 0.6;
const HANDS_OFF_S = 2.5;
const BOSS_HANDS_OFF_S = 1;
const BOSS_RAD_PER_S = 2.6;
const BOSS_WIDEST_RAD = 0.6;
/** A giant's arms reach well past the body that he collides with. */
const BOSS_SPAN = 1.9;
/** In a keep enemies come from behind too, so the hero stands nearer the middle of the picture, and a tall screen stands back. */
const KEEP = { raised: 0.22, tallBack: 1.15 };
const FOLLOW_SHARE = 0.18;
/** Slower, so that the way from a fallen hero to his friend is a glide. */
const FRIEND_SHARE = 0.05;
const ROAMING_SHARE = 0.07;
/** After a boss has leapt, the camera takes this long to gather its speed, and turns at most this share of it. */
const LEAP = { gathersS: 0.8, lastsS: 3, share: 0.55 };
/** Among this many enemies within `nearM`, the camera stands `wider` times as far back. It gets there over seconds. */
const THRONG = { count: 14, nearM: 9, wider: 1.2, share: 0.006 };
/** An enemy farther to the side than this is out of the picture. */
const SEEN_RAD = 0.6;

/** One who roams a region counts only while he fights. */
export function livingBoss(world: WorldView): Fighter | undefined {
  for (const fighter of world.state.fighters)
    if (
      fighter.boss &&
      fighter.hp > 0 &&
      fighter.structure === null &&
      (fighter.aiState === "chase" || !isRegion(world))
    )
      return fighter;
  return undefined;
}

/** The hero, or a friend who fights on after he has fallen. */
function watched(world: WorldView): Fighter {
  const { fighters } = world.state;
  const hero = heroOf(world);
  if (hero.hp > 0 || isRegion(world)) return hero;
  return fighters.find(({ role, side, hp }) => role === "player" && side === hero.side && hp > 0) ?? hero;
}

/** The game's camera. It moves with the world's steps, so the same play gives the same view at any frame rate. */
export class FollowCamera {
  private readonly world: WorldView;
  /** `yaw` is clockwise from north. */
  private readonly now = { x: 0, z: 0, yaw: 0, back: 1 };
  private readonly before = { ...this.now };
  private readonly height: HeightFraming;
  private readonly heightBefore: HeightFraming;
  private readonly plain: CameraShot = { x: 0, y: 0, z: 0, yaw: 0, pitch: 0, tanHalfHeight: 1 };
  private lift = 1;
  private sinceLookS = Infinity;
  private veeringS = 0;
  private sinceLeapS = Infinity;
  private unseenS = 0;
  private roamingRadPerS = 0;

  constructor(world: WorldView) {
    this.world = world;
    const { x, z, faceX, faceZ } = heroOf(world);
    Object.assign(this.now, { x, z, yaw: isRegion(world) ? Math.atan2(faceX, -faceZ) : 0 });
    Object.assign(this.before, this.now);
    this.height = newHeightFraming(heroOf(world));
    this.heightBefore = { ...this.height };
  }

  forward(): { x: number; z: number } {
    return { x: Math.sin(this.now.yaw), z: -Math.cos(this.now.yaw) };
  }

  look(right: number, down: number): void {
    if (right === 0 && down === 0) return;
    this.now.yaw += right;
    this.before.yaw += right;
    this.lift = Math.min(1.7, Math.max(0.5, this.lift + down * 1.5));
    this.sinceLookS = 0;
  }

  /** `aspect` is the picture's width over its height. */
  step(aspect: number): void {
    const { now, world } = this;
    const hero = watched(world);
    const share = hero.role === "player" ? FRIEND_SHARE : FOLLOW_SHARE;
    Object.assign(this.before, now);
    now.x = mix(now.x, hero.x, share);
    now.z = mix(now.z, hero.z, share);
    this.sinceLookS += STEP_S;
    const boss = livingBoss(world);
    this.sinceLeapS = boss?.action?.move.dash_m ? 0 : this.sinceLeapS + STEP_S;
    this.heedEnemies(hero, !boss);
    const turn = isRegion(world) && !boss && this.sinceLookS > HANDS_OFF_S ? roamingTurn(world, now.yaw) : 0;
    this.roamingRadPerS = mix(this.roamingRadPerS, turn, ROAMING_SHARE);
    now.yaw += this.roamingRadPerS * STEP_S;
    if (!boss) this.drift(hero);
    else if (this.sinceLookS > BOSS_HANDS_OFF_S) this.keepInFrame(boss, aspect);
    Object.assign(this.heightBefore, this.height);
    this.frameFromBehind(1, aspect, 0, this.plain);
    stepHeightFraming(this.height, world, hero, this.plain);
  }

  frame(blend: number, aspect: number, shot: CameraShot): void {
    const { heightBefore: before, height: now } = this;
    const riseM = mix(before.riseM, now.riseM, blend);
    this.frameFromBehind(blend, aspect, riseM, shot);
    // After a quick turn of the camera, its eased rise may not be enough yet.
    const shortM = clearHeightAt(levelOf(this.world), shot) - shot.y;
    if (shortM > 0) this.frameFromBehind(blend, aspect, riseM + shortM, shot);
    openShot(shot, mix(before.upRad, now.upRad, blend), mix(before.downRad, now.downRad, blend));
  }

  /** However much it has risen, the hero's feet keep their place in the picture. */
  private frameFromBehind(blend: number, aspect: number, riseM: number, shot: CameraShot): void {
    const { before, now } = this;
    const { camera } = this.world.setup.mode;
    const keep = isKeep(this.world.setup.level);
    const raised = keep ? KEEP.raised : 0;
    const back =
      mix(before.back * this.heightBefore.back, now.back * this.height.back, blend) *
      (keep ? mix(1, KEEP.tallBack, ramp(1, 0.5, aspect)) : 1);
    const distance_m = camera.distance_m * back;
    const { tanHalfHeight, heroBelow } = lensOf(aspect);
    const yaw = mix(before.yaw, now.yaw, blend);
    const height = camera.height_m * this.lift * back + riseM;
    shot.x = mix(before.x, now.x, blend) - Math.sin(yaw) * distance_m + Math.cos(yaw) * SHOULDER_M;
    shot.y = mix(this.heightBefore.y, this.height.y, blend) + height;
    shot.z = mix(before.z, now.z, blend) + Math.cos(yaw) * distance_m + Math.sin(yaw) * SHOULDER_M;
    shot.yaw = yaw;
    shot.pitch = Math.atan2(height, distance_m) - Math.atan((heroBelow - raised) * tanHalfHeight);
    shot.tanHalfHeight = tanHalfHeight;
  }

  /** Stands back from a throng, and turns slowly to the nearest enemy when a standing hero can see none. */
  private heedEnemies(hero: Fighter, mayTurn: boolean): void {
    const { now } = this;
    let [near, nearestM, nearestOff, seen] = [0, Infinity, 0, false];
    for (const { side, hp, aiState, sway, structure, x, z } of this.world.state.fighters) {
      if (side !== "enemy" || hp <= 0 || aiState !== "chase" || sway || structure !== null) continue;
      const away = Math.hypot(x - hero.x, z - hero.z);
      const off = wrap(Math.atan2(x - hero.x, hero.z - z) - now.yaw);
      if (away < THRONG.nearM) near++;
      seen ||= Math.abs(off) < SEEN_RAD || away < 3;
      if (away < nearestM) [nearestM, nearestOff] = [away, off];
    }
    now.back = mix(now.back, mix(1, THRONG.wider, ramp(4, THRONG.count, near)), THRONG.share);
    const lost =
      mayTurn && !seen && nearestOff !== 0 && this.sinceLookS > HANDS_OFF_S && Math.hypot(hero.vx, hero.vz) < 1;
    this.unseenS = lost ? this.unseenS + STEP_S : 0;
    now.yaw +=
      Math.sign(nearestOff) *
      1.1 *
      ramp(0.4, 1.2, this.unseenS) *
      ramp(SEEN_RAD - 0.1, 1.1, Math.abs(nearestOff)) *
      STEP_S;
  }

  private drift(hero: Fighter): void {
    const off = wrap(Math.atan2(hero.faceX, -hero.faceZ) - this.now.yaw);
    const running = Math.hypot(hero.vx, hero.vz) > 1 && !hero.knock && !hero.action;
    const veering = running && Math.abs(off) > 0.08 && Math.abs(off) < 1.75;
    this.veeringS = veering ? this.veeringS + STEP_S : 0;
    const eagerness =
      ramp(DRIFT_AFTER_S, DRIFT_AFTER_S + 1, this.veeringS) * ramp(HANDS_OFF_S, HANDS_OFF_S + 1, this.sinceLookS);
    this.now.yaw += Math.sin(off) * DRIFT_RAD_PER_S * eagerness * STEP_S;
  }

  private keepInFrame(boss: Fighter, aspect: number): void {
    const { now } = this;
    const away = Math.max(0.1, Math.hypot(boss.x - now.x, boss.z - now.z));
    const off = wrap(Math.atan2(boss.x - now.x, now.z - boss.z) - now.yaw);
    // The widest bearing from the hero at which the boss's far side is still inside the edge of the picture.
    const edge = lensOf(aspect).tanHalfHeight * aspect * 0.8;
    const spare = edge * this.world.setup.mode.camera.distance_m - boss.body.radius_m * BOSS_SPAN - SHOULDER_M;
    const fits = Math.atan(edge) + Math.asin(Math.min(1, Math.max(-1, spare / (away * Math.hypot(1, edge)))));
    const excess = Math.abs(off) - Math.max(0, Math.min(BOSS_WIDEST_RAD, fits));
    const pace =
      LEAP.share * ramp(0, LEAP.gathersS, this.sinceLeapS) +
      (1 - LEAP.share) * ramp(LEAP.lastsS, LEAP.lastsS + 1, this.sinceLeapS);
    if (excess > 0) now.yaw += Math.sign(off) * Math.min(excess * 0.14, BOSS_RAD_PER_S * pace * STEP_S);
  }
}
