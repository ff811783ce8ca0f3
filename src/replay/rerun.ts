import { applyEdit } from "../game/world-edits.ts";
import { heroOf } from "../world/fighters/fighters.ts";
import { createWorld, worldOn } from "../world/create.ts";
import type { WorldEvent } from "../world/events.ts";
import type { WorldView } from "../world/state.ts";
import { stepWorld } from "../world/step.ts";
import { commandAt } from "./commands.ts";
import { copyOfWorld, HASH_EVERY_TICKS } from "./recorder.ts";
import { hashState } from "../snapshot/state-hash.ts";
import type { InputLog } from "./input-log.ts";

/** Where a fight, run again, stops being the one recorded. */
export interface Divergence {
  /** The first tick that is known to differ. */
  readonly tick: number;
  /** The last tick before it whose whole hash was the same, or −1. */
  readonly sameUntilTick: number;
}

/** Two hex digits of a state's hash: one for every tick places a difference between two whole hashes. */
export function markOf(hash: number): string {
  return (hash & 0xff).toString(16).padStart(2, "0");
}

/**
 * Runs the input log's commands on its setup, up to the first difference. `onTick` is called for every tick from the first, and says
 * whether it finds the state as it should be.
 */
export function rerun(
  inputLog: InputLog,
  onTick: (world: WorldView, events: readonly WorldEvent[], hash: number) => boolean,
): Divergence | null {
  const start = inputLog.start && copyOfWorld({ setup: inputLog.setup, state: inputLog.start });
  const world = start ? worldOn(start.setup, start.state) : createWorld(inputLog.setup);
  let nextEdit = 0;
  let sameUntilTick = -1;
  for (let tick = 0; tick <= inputLog.ticks; tick++) {
    const events = tick === 0 ? [] : stepWorld(world, commandAt(inputLog.commands, tick));
    const hash = hashState(world.state);
    const recorded = tick % HASH_EVERY_TICKS === 0 ? inputLog.hashes[tick / HASH_EVERY_TICKS] : undefined;
    if ((recorded ?? hash) !== hash || !onTick(world, events, hash)) return { tick, sameUntilTick };
    if (recorded !== undefined) sameUntilTick = tick;
    for (let edit = inputLog.edits[nextEdit]; edit?.tick === tick; edit = inputLog.edits[++nextEdit])
      applyEdit(world, heroOf(world), edit);
  }
  if (inputLog.endHash === null || inputLog.endHash === hashState(world.state)) return null;
  return { tick: inputLog.ticks, sameUntilTick: Math.min(sameUntilTick, inputLog.ticks - 1) };
}
