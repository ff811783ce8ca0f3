// What height asks of the game's camera: it follows the hero up and down, rises over what is behind him, opens the
// picture toward enemies above and below, and stands back on a summit to show the view.
import { clamp } from "../../combat/exact-math.ts";
import type { Point } from "../../data/schemas/fields.ts";
import { isEngaged } from "../../world/fighters/fighters.ts";
import { levelOf } from "../../world/level/level.ts";
import type { Fighter, WorldView } from "../../world/state.ts";
import { distance } from "../../world/vectors.ts";
import { surfaceUnder } from "../effects/drape.ts";
import { mix, ramp, wrap } from "../maths.ts";
import { clearHeightAt } from "./clearance.ts";
import type { CameraShot } from "./lens.ts";

/** The camera takes half of a jump, and lags behind no more than this much of a fall. */
const JUMP_SLACK_M = 0.7;
/** An enemy counts when he is `apartM` above or below the hero, within `withinM` of him and `aheadRad` of the view. */
const OTHER_FLOOR = { apartM: 1.5, withinM: 18, aheadRad: 1 };
/** The picture opens by at most `mostRad` upward or downward, to keep him `marginRad` from its edge and the HUD. */
const OPENING = { mostRad: 0.42, marginRad: 0.14, share: 0.04 };
/** To see an enemy past a ledge, the camera rises by this share of the drop to him. */
const PEER = { share: 0.5, mostM: 2.5 };
/** The view is open when the terrain at these distances ahead lies from `fromM` to `fullM` below the hero. */
const VISTA = { aheadM: [20, 28, 36], fromM: 4, fullM: 12, back: 1.55, share: 0.012 };
const SLOPE_AHEAD_M = 14;

/** What the camera adds for height. `y` is the height that it follows, and `back` multiplies its distance. */
export interface HeightFraming {
  y: number;
  riseM: number;
  upRad: number;
  downRad: number;
  back: number;
}

export function newHeightFraming({ y }: Fighter): HeightFraming {
  return { y, riseM: 0, upRad: 0, downRad: 0, back: 1 };
}

/** Eases `framing` by one step. `plain` is the shot that the camera would have with no rise and no opening. */
export function stepHeightFraming(framing: HeightFraming, world: WorldView, hero: Fighter, plain: CameraShot): void {
  const level = levelOf(world);
  const { ground } = level;
  const airM = hero.climbing ? 0 : hero.y - surfaceUnder(level, hero).y;
  const wantedY = hero.y - Math.min(JUMP_SLACK_M, airM / 2);
  framing.y = mix(framing.y, wantedY, mix(0.09, 0.3, ramp(0.7, 2.5, Math.abs(wantedY - framing.y))));

  const groundAhead = (metres: number): number =>
    ground.heightAt(hero.x + Math.sin(plain.yaw) * metres, hero.z - Math.cos(plain.yaw) * metres);
  const eyeM = plain.y + framing.riseM;
  const downTo = (at: Point, y: number): number => Math.atan2(eyeM - y, distance(plain, at));
  const heroM = distance(plain, hero);
  // The rise has tipped the camera down already, by as much as keeps the hero in his place.
  const pitch = plain.pitch + downTo(hero, framing.y) - Math.atan2(plain.y - framing.y, heroM);
  const halfRad = Math.atan(plain.tanHalfHeight) - OPENING.marginRad;
  let [highest, lowest, dropM, fighting] = [pitch, pitch, 0, false];
  if (groundAhead(SLOPE_AHEAD_M) > framing.y + OTHER_FLOOR.apartM)
    highest = Math.atan2(eyeM - groundAhead(SLOPE_AHEAD_M) - hero.body.height_m, heroM + SLOPE_AHEAD_M);
  for (const other of world.state.fighters) {
    if (other.side === hero.side || other.aiState !== "chase" || !isEngaged(other)) continue;
    if (distance(hero, other) > OTHER_FLOOR.withinM) continue;
    fighting = true;
    const off = wrap(Math.atan2(other.x - plain.x, plain.z - other.z) - plain.yaw);
    const apartM = surfaceUnder(level, other).y - (hero.y - airM);
    if (Math.abs(apartM) < OTHER_FLOOR.apartM || Math.abs(off) > OTHER_FLOOR.aheadRad) continue;
    // A flat picture measures height against the distance straight ahead.
    const aheadM = distance(plain, other) * Math.cos(off);
    highest = Math.min(highest, Math.atan2(eyeM - other.y - other.body.height_m, aheadM));
    lowest = Math.max(lowest, Math.atan2(eyeM - other.y, aheadM));
    dropM = Math.max(dropM, -apartM);
  }
  framing.upRad = mix(framing.upRad, clamp(pitch - halfRad - highest, 0, OPENING.mostRad), OPENING.share);
  framing.downRad = mix(framing.downRad, clamp(lowest - pitch - halfRad, 0, OPENING.mostRad), OPENING.share);

  // Halfway to the hero, a brow of the hill could hide him from a camera that is itself clear.
  const browM = ground.heightAt((plain.x + hero.x) / 2, (plain.z + hero.z) / 2);
  const overM = Math.max(clearHeightAt(level, plain, 1), 2 * browM - hero.y) - plain.y;
  const riseM = Math.max(overM, Math.min(PEER.mostM, dropM * PEER.share));
  framing.riseM = mix(framing.riseM, riseM, overM > framing.riseM ? 0.12 : 0.03);

  const belowM = hero.y - Math.max(...VISTA.aheadM.map(groundAhead));
  const vista = fighting ? 0 : ramp(VISTA.fromM, VISTA.fullM, belowM);
  framing.back = mix(framing.back, mix(1, VISTA.back, vista), VISTA.share);
}

/** Widens a shot upward and downward, and leaves the opposite edge of the picture where it is. */
export function openShot(shot: CameraShot, upRad: number, downRad: number): void {
  shot.pitch += (downRad - upRad) / 2;
  shot.tanHalfHeight = Math.tan(Math.atan(shot.tanHalfHeight) + (upRad + downRad) / 2);
}
