import { isEngaged, livingOfRole } from "../fighters/fighters.ts";
import { hasClearShot } from "../fighters/reach.ts";
import type { Fighter } from "../state.ts";
import { distance } from "../vectors.ts";
import type { World } from "../world.ts";

/** One who is resting or dazed counts as this much further away, and so gives up its turn to a fresh one. */
const TIRED_M = 6;

/**
 * Those who must wait, so that only a few press each hero at once. A boss waits for nobody, and a swarm has its own
 * limit in `M`.
 */
export function thoseWaiting(world: World): Set<Fighter> {
  const waiting = new Set<Fighter>();
  for (const hero of livingOfRole(world.state, "hero")) for (const each of waitingFor(world, hero)) waiting.add(each);
  return waiting;
}

function waitingFor(world: World, hero: Fighter): Fighter[] {
  const { setup, state } = world;
  const { pressers, shooters } = setup.difficulty;
  const crowd = state.fighters.filter(
    (fighter) => fighter.targetId === hero.id && isEngaged(fighter) && !fighter.boss && fighter.swarm === null,
  );
  if (crowd.length <= Math.min(pressers, shooters)) return [];
  const claimOf = (fighter: Fighter): number => {
    if (fighter.action) return -1;
    const tired = state.tick < Math.max(fighter.restsUntilTick, fighter.staggeredUntilTick);
    return distance(fighter, hero) + (tired ? TIRED_M : 0);
  };
  const melee = crowd.filter(({ card }) => card.ai.keep_m === 0).sort((a, b) => claimOf(a) - claimOf(b));
  const ranged = crowd.filter(({ card }) => card.ai.keep_m > 0);
  const aiming = ranged.filter(({ action }) => action !== null).length;
  // One who stands fast out of sight would hold its turn for ever.
  const canShoot = (fighter: Fighter): boolean =>
    fighter.body.speed_mps > 0 ||
    (distance(fighter, hero) <= fighter.card.stats.range_m && hasClearShot(world, fighter, hero));
  const ready = ranged.filter(
    (fighter) => !fighter.action && state.tick >= fighter.restsUntilTick && canShoot(fighter),
  );
  // Whoever has been ready longest shoots next.
  ready.sort((a, b) => a.restsUntilTick - b.restsUntilTick);
  const mayShoot = aiming >= shooters ? 0 : shooters - aiming;
  return [...melee.slice(pressers), ...ready.slice(mayShoot)];
}
