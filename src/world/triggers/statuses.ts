import type { StatChange } from "../../data/schemas/effect.ts";
import { fighterById } from "../fighters/fighters.ts";
import type { Fighter, WorldView } from "../state.ts";
import { toSteps } from "../time.ts";
import type { World } from "../world.ts";
import { actionOfKind, isSameAction, type ActionRef } from "./state.ts";

/** The same action on the same fighter starts its time again, and does not stack. */
export function giveStatus({ state }: World, ref: ActionRef, { id }: Fighter, forS: number): void {
  state.statuses = state.statuses.filter((status) => status.fighterId !== id || !isSameAction(status, ref));
  state.statuses.push({ trigger: ref.trigger, action: ref.action, fighterId: id, endTick: state.tick + toSteps(forS) });
}

/** Of several slows only the strongest counts. */
export function slowTo(fighter: Fighter, speedFactor: number): void {
  fighter.slow = Math.max(fighter.slow, 1 - speedFactor);
}

/** Ends those whose time is up, and sets each fighter's `slow` afresh from the rest. */
export function updateStatuses({ setup, state }: World): void {
  for (const fighter of state.fighters) fighter.slow = 0;
  state.statuses = state.statuses.filter(({ endTick }) => state.tick < endTick);
  for (const status of state.statuses) {
    const slow = actionOfKind(setup, status, "slow");
    const fighter = fighterById(state, status.fighterId);
    if (slow && fighter) slowTo(fighter, slow.speed_factor);
  }
}

export function statusChangesOn({ setup, state }: WorldView, { id }: Fighter): StatChange[] {
  return state.statuses.flatMap((status) =>
    status.fighterId === id ? (actionOfKind(setup, status, "effect")?.changes ?? []) : [],
  );
}

/** Between steering and motion, so that it slows legs and leaves dashes and knock-backs alone. */
export function applySlows({ state }: World): void {
  for (const fighter of state.fighters) {
    if (fighter.slow === 0) continue;
    fighter.vx *= 1 - fighter.slow;
    fighter.vz *= 1 - fighter.slow;
  }
}
