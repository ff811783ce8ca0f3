import { clamp } from "../../combat/exact-math.ts";
import type { Point } from "../../data/schemas/fields.ts";
import type { RegionView } from "../../game/adventure/region-view.ts";
import { heroOf } from "../../world/fighters/fighters.ts";
import type { Fighter } from "../../world/state.ts";
import { distance } from "../../world/vectors.ts";
import { ramp, wrap } from "../maths.ts";

/** A hero who runs within `onCourseRad` of his trail is taken to be following it. */
const TRAIL = { onCourseRad: 0.25, radPerS: 1.5, nearestM: 1.5 };
/** Someone within `withinM` is hidden by the hero until he is `clearRad` off the line of sight. */
const PEEK = { withinM: 4, clearRad: 0.62, radPerS: 0.8 };
/**
 * A trail that ends at a friend is watched from the side for its last metres. A thumb steers by the camera, so that is
 * only for a hero who keeps to it within `exactRad`, as auto-walk does.
 */
const MEETING = { fromM: 15, byM: 9, asideRad: 0.85, exactRad: 0.06, radPerS: 2.4 };

function isFriend({ role }: Fighter): boolean {
  return role === "npc" || role === "ward";
}

function isFoe({ side, aiState }: Fighter): boolean {
  return side === "enemy" && aiState === "chase";
}

function nearestTo(at: Point, fighters: readonly Fighter[], counts: (each: Fighter) => boolean): Fighter | undefined {
  let nearest: Fighter | undefined;
  for (const each of fighters)
    if (each.hp > 0 && counts(each) && distance(at, each) < (nearest ? distance(at, nearest) : PEEK.withinM))
      nearest = each;
  return nearest;
}

function bearing(from: Point, to: Point): number {
  return Math.atan2(to.x - from.x, from.z - to.z);
}

/** The way to turn from something `offRad` to the right. What is dead ahead goes to the side of the camera's shoulder. */
function awayFrom(offRad: number): number {
  return offRad < -0.15 ? 1 : -1;
}

function trailTurn(world: RegionView, yaw: number): number {
  const { route } = world;
  const hero = heroOf(world);
  const corner = route.find((each) => distance(hero, each) > TRAIL.nearestM);
  if (!corner) return 0;
  const strayRad = Math.abs(wrap(bearing(hero, corner) - Math.atan2(hero.vx, -hero.vz)));
  if (strayRad > TRAIL.onCourseRad) return 0;
  const off = wrap(bearing(hero, corner) - yaw);
  const friend =
    strayRad < MEETING.exactRad ? nearestTo(route.at(-1) ?? corner, world.state.fighters, isFriend) : undefined;
  const nearness = friend ? ramp(MEETING.fromM, MEETING.byM, distance(hero, friend)) : 0;
  const asideRad = awayFrom(off) * MEETING.asideRad * nearness;
  return clamp(off + asideRad, -1, 1) * (nearness > 0 ? MEETING.radPerS : TRAIL.radPerS);
}

/**
 * How fast a camera that is left alone should turn in a region, in radians a second. It looks along the trail that the
 * hero follows, and edges round him while he stands, until his enemy or his friend shows beside him.
 */
export function roamingTurn(world: RegionView, yaw: number): number {
  const { fighters } = world.state;
  const hero = heroOf(world);
  if (Math.hypot(hero.vx, hero.vz) > 1 && !hero.action) return trailTurn(world, yaw);
  const other = nearestTo(hero, fighters, isFoe) ?? nearestTo(hero, fighters, isFriend);
  if (!other) return 0;
  const off = wrap(bearing(hero, other) - yaw);
  return awayFrom(off) * PEEK.radPerS * ramp(PEEK.clearRad, PEEK.clearRad - 0.3, Math.abs(off));
}
