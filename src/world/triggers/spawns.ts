import { floorHalfM } from "../../data/levels.ts";
import { need } from "../../data/lookup.ts";
import type { LevelRecord } from "../../data/schemas/level.ts";
import type { ActionOf, Trigger } from "../../data/schemas/trigger.ts";
import { fighterById, livingOfRole } from "../fighters/fighters.ts";
import { spawnFighter } from "../fighters/spawning.ts";
import type { Breach, Fighter } from "../state.ts";
import type { World } from "../world.ts";
import { placesOf } from "./areas.ts";
import type { PendingAction } from "./state.ts";

function breachesFor({ breaches = [] }: ActionOf<"spawn">, level: LevelRecord): Breach[] {
  const half = floorHalfM(level);
  return breaches.map(({ wall, along }) => {
    const out = wall === "north" || wall === "west" ? -half : half;
    return wall === "north" || wall === "south" ? { wall, x: along * half, z: out } : { wall, x: out, z: along * half };
  });
}

/** Every gap in the outer wall that these triggers bring fighters through. */
export function breachesOf(triggers: readonly Trigger[], level: LevelRecord): Breach[] {
  return triggers.flatMap(({ then }) =>
    then.flatMap((each) => (each.kind === "spawn" ? breachesFor(each, level) : [])),
  );
}

/** Each firing uses the next breach and starts at the next reserve. */
export function spawnByAction(
  world: World,
  { trigger, nth }: PendingAction,
  action: ActionOf<"spawn">,
  subjects: readonly Fighter[],
): void {
  const { setup, state } = world;
  const { card, role, side } = action;
  const own = state.triggers[trigger];
  const places = action.breaches ? breachesFor(action, setup.level) : placesOf(world, action, subjects);
  const at = places[nth % places.length];
  if (!own || !at) return;
  own.spawnedIds = own.spawnedIds.filter((id) => (fighterById(state, id)?.hp ?? 0) > 0);
  const alive = role === undefined ? own.spawnedIds : livingOfRole(state, role);
  const count = Math.min(
    nth === 0 ? (action.first_count ?? action.count) : action.count,
    action.max_alive - alive.length,
  );
  const members = card ? [{ card, side }] : setup.bundle.roster.filter((each) => each.role === role && !each.at);
  for (let index = 0; index < count; index++) {
    const member = members[(nth + index) % members.length];
    if (!member) return;
    const placing = { at, side: member.side, ...(role && { role }) };
    const fighter = spawnFighter(world, need(setup.cards, member.card), placing, index);
    if (fighter) own.spawnedIds.push(fighter.id);
  }
}
