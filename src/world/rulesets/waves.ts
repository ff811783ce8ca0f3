import { isEngaged } from "../fighters/fighters.ts";
import { placeSpawn } from "../fighters/spawning.ts";
import type { WorldView } from "../state.ts";
import { toSteps } from "../time.ts";
import type { World } from "../world.ts";

/** On the field and waiting in swarms; one more for each swarm that still has arrivals to come. */
export function enemiesLeft({ state }: WorldView): number {
  const standing = state.fighters.filter((fighter) => fighter.side === "enemy" && isEngaged(fighter)).length;
  const swarms = state.swarms.filter(({ side }) => side === "enemy");
  return swarms.reduce((count, { waiting, arrivals }) => count + waiting + (arrivals.nextS === null ? 0 : 1), standing);
}

/** Calls the next wave when it is wanted, and tells whether its moment has come. */
export function isWaveDue({ setup, state, events }: World, wanted: boolean): boolean {
  if (state.nextWaveTick === null && wanted) state.nextWaveTick = state.tick + toSteps(setup.tuning.wave_pause_s);
  if (state.nextWaveTick === null || state.tick < state.nextWaveTick) return false;
  state.nextWaveTick = null;
  state.waveTick = state.tick;
  events.push({ type: "wave", wave: ++state.wave });
  return true;
}

export function sendWaves(world: World): void {
  const { setup, state } = world;
  const wave = setup.encounter.waves[state.wave];
  if (!wave || state.status !== "running") return;
  const late =
    wave.after_s !== undefined && state.tick >= state.waveTick + toSteps(wave.after_s - setup.tuning.wave_pause_s);
  if (!isWaveDue(world, late || enemiesLeft(world) <= wave.when_left)) return;
  for (const spawn of wave.enemies) placeSpawn(world, spawn, "enemy");
}
