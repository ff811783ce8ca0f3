import type { Point } from "../../data/schemas/fields.ts";
import type { RegionView } from "../../session/adventure/place.ts";
import { byDistance } from "../../world/fighters.ts";
import { distance } from "../../world/ground.ts";
import { clamp, ramp, wrap } from "../maths.ts";

/** A hero who runs within `onCourseRad` of his trail is taken to be following it. */
const TRAIL = { onCourseRad: 0.25, radPerS: 1.5, nearestM: 1.5 };
/** An enemy within `withinM` is hidden by the hero until he is `clearRad` off the line of sight. */
const PEEK = { withinM: 4, clearRad: 0.62, radPerS: 0.8 };

/**
 * How fast a camera that is left alone should turn in a region, in radians a second. It looks along the trail that the
 * hero follows, and edges round him while he stands and fights, until his enemy and his weapon show beside him.
 */
export function roamingTurn({ state, route }: RegionView, yaw: number): number {
  const [hero] = state.fighters;
  const bearingOf = ({ x, z }: Point): number => Math.atan2(x - hero.x, hero.z - z);
  if (Math.hypot(hero.vx, hero.vz) > 1 && !hero.action) {
    const corner = route.find((each) => distance(hero, each) > TRAIL.nearestM);
    if (!corner || Math.abs(wrap(bearingOf(corner) - Math.atan2(hero.vx, -hero.vz))) > TRAIL.onCourseRad) return 0;
    return clamp(wrap(bearingOf(corner) - yaw), -1, 1) * TRAIL.radPerS;
  }
  const near = state.fighters.filter(
    (each) => each.side === "enemy" && each.hp > 0 && each.mind === "chase" && distance(hero, each) < PEEK.withinM,
  );
  const [enemy] = byDistance(near, hero);
  if (!enemy) return 0;
  const off = wrap(bearingOf(enemy) - yaw);
  // One who is dead ahead goes to the side of the shoulder that the camera looks over.
  return (off < -0.15 ? 1 : -1) * PEEK.radPerS * ramp(PEEK.clearRad, PEEK.clearRad - 0.3, Math.abs(off));
}
