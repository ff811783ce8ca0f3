import type { Position3 } from "../../data/schemas/fields.ts";
import type { ActionOf } from "../../data/schemas/trigger.ts";
import { isEngaged } from "../fighters/fighters.ts";
import { dealDamageOverTime } from "../fighters/hits.ts";
import type { Fighter, WorldView } from "../state.ts";
import { toSteps } from "../time.ts";
import type { World } from "../world.ts";
import { isInArea, placeArea } from "./areas.ts";
import { isMeant } from "./selection.ts";
import { actionOfKind, ownerNameOf, type ActionRef, type Zone } from "./state.ts";
import { slowTo } from "./statuses.ts";

/** No more are opened while this many are on the ground. */
export const MAX_ZONES = 48;

export interface ZoneWithAction {
  readonly zone: Zone;
  readonly action: ActionOf<"zone">;
}

export function openZones(world: World, ref: ActionRef, action: ActionOf<"zone">, subjects: readonly Fighter[]): void {
  const { tick, zones } = world.state;
  const startTick = tick + toSteps(action.warning_s);
  const endTick = action.for_s === undefined ? null : startTick + toSteps(action.for_s);
  for (const area of placeArea(world, action.area, subjects).slice(0, MAX_ZONES - zones.length))
    zones.push({ trigger: ref.trigger, action: ref.action, ...area, markTick: tick, startTick, endTick });
}

export function zonesOf({ setup, state }: WorldView): ZoneWithAction[] {
  return state.zones.flatMap((zone) => {
    const action = actionOfKind(setup, zone, "zone");
    return action ? { zone, action } : [];
  });
}

/** The zones, warnings included, that would slow or hurt this fighter if its feet were at `feet`. */
export function zonesAgainst(world: WorldView, fighter: Fighter, feet: Position3 = fighter): ZoneWithAction[] {
  return zonesOf(world).filter(
    ({ zone, action }) =>
      (action.speed_factor < 1 || action.hp_share_per_s > 0) &&
      isMeant(action.who, fighter) &&
      isInArea(world, zone, feet),
  );
}

/** Where zones overlap, a fighter suffers the worst damage and the worst slow, and not their sums. */
export function updateZones(world: World): void {
  const { setup, state } = world;
  state.zones = state.zones.filter(({ endTick }) => endTick === null || state.tick < endTick);
  if (state.zones.length === 0) return;
  for (const fighter of state.fighters.filter(isEngaged)) {
    const acting = zonesAgainst(world, fighter).filter(({ zone }) => state.tick >= zone.startTick);
    for (const { action } of acting) slowTo(fighter, action.speed_factor);
    const [worst] = acting.sort((a, b) => b.action.hp_share_per_s - a.action.hp_share_per_s);
    if (!worst || worst.action.hp_share_per_s === 0) continue;
    const name = worst.action.name ?? ownerNameOf(setup, worst.zone);
    dealDamageOverTime(world, fighter, "trigger", name, fighter.card.stats.hp_max * worst.action.hp_share_per_s);
  }
}
